#include "ui/toolkit/style.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield::ui {

ImGuiStyle theme(const Palette& colours, float ratio) {
  ImGuiStyle style;
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.ButtonTextAlign = {0, 0};
  style.FrameRounding = std::ceil(8 * ratio);
  style.FrameBorderSize = std::max(1.0F, std::floor(ratio));
  style.DisabledAlpha = 0.55F;
  style.CircleTessellationMaxError = 0.2F;
  const auto set = [&style](ImGuiCol part, Colour colour) { style.Colors[part] = ImColor(colour); };
  set(ImGuiCol_Text, colours.text);
  set(ImGuiCol_Border, blend(colours.rule, colours.outline, 0.3F));
  set(ImGuiCol_Button, colours.card);
  set(ImGuiCol_ButtonHovered, colours.hover);
  set(ImGuiCol_FrameBg, colours.rule);
  set(ImGuiCol_CheckMark, colours.on_accent);
  set(ImGuiCol_PlotHistogram, colours.accent);
  return style;
}

}  // namespace hopfield::ui
