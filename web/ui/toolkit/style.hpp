#pragma once

#include <imgui.h>

#include "ui/toolkit/palette.hpp"

namespace hopfield::ui {

/// ImGui's style for a palette, in device pixels.
ImGuiStyle theme(const Palette& colours, float ratio);

/// Changes to the style, and a font, that last as long as this does.
class Restyle {
 public:
  explicit Restyle(ImFont* font) { ImGui::PushFont(font); }
  Restyle(const Restyle&) = delete;
  Restyle& operator=(const Restyle&) = delete;
  ~Restyle() {
    ImGui::PopStyleVar(variables_);
    ImGui::PopStyleColor(colours_);
    ImGui::PopFont();
  }

  void colour(ImGuiCol part, Colour colour) {
    ImGui::PushStyleColor(part, colour);
    ++colours_;
  }
  template <class Value>
  void set(ImGuiStyleVar variable, Value value) {
    ImGui::PushStyleVar(variable, value);
    ++variables_;
  }
  /// Undoes the fading of a disabled scope, for what must still be read there.
  void keep_legible() { set(ImGuiStyleVar_Alpha, 1.0F); }

 private:
  int colours_ = 0;
  int variables_ = 0;
};

}  // namespace hopfield::ui
