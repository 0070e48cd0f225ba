#include "ui/toolkit/fonts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>

#include "hopfield/text.hpp"

namespace hopfield::ui {
namespace {

constexpr auto styles =
    std::to_array<FontStyle>({{12.5F, 18, false}, {14, 21, false}, {14, 21, true}, {16, 23, false}, {17, 24, true}});

/// ImGui sizes a font by ascent plus descent, which in Inter is this many ems.
constexpr float height_per_em = 1.21F;

/// Removes the first character of `text` and returns its glyph, or null if the font lacks it.
const ImFontGlyph* take_glyph(const ImFont& font, std::string_view& text) {
  unsigned code = 0;
  text.remove_prefix(ImTextCharFromUtf8(&code, text.data(), text.data() + text.size()));
  return font.FindGlyphNoFallback(static_cast<ImWchar>(code));
}

}  // namespace

FontStyle style_of(Font font) { return styles[static_cast<std::size_t>(font)]; }

Fonts::Fonts(std::vector<std::uint8_t> regular, std::vector<std::uint8_t> bold)
    : regular_(std::move(regular)), bold_(std::move(bold)), atlas_(std::make_unique<ImFontAtlas>()) {}
Fonts::Fonts(Fonts&&) noexcept = default;
Fonts& Fonts::operator=(Fonts&&) noexcept = default;
Fonts::~Fonts() = default;

void Fonts::build(float ratio, bool smooth) {
  static constexpr auto up_to_the_symbols = std::to_array<ImWchar>({0x20, 0x3FF, 0x1D00, 0x22FF, 0});
  ratio_ = ratio;
  ImFontAtlas& atlas = *atlas_;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoPowerOfTwoHeight;
  for (std::size_t i = 0; i < styles.size(); ++i) {
    auto& file = styles[i].bold ? bold_ : regular_;
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = smooth && ratio < 2 ? 3 : 1;
    config.PixelSnapH = config.OversampleH == 1;
    built_[i] = atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                           std::round(styles[i].size * height_per_em * ratio), &config,
                                           up_to_the_symbols.data());
  }
  // ImFontAtlas::Build would link in ImGui's default font.
  ImFontAtlasGetBuilderForStbTruetype()->FontBuilder_Build(&atlas);
}

bool Fonts::covers(std::string_view text) const {
  while (!text.empty()) {
    if (take_glyph(*built_[0], text) == nullptr) return false;
  }
  return true;
}

float Fonts::width(std::string_view text, Font font) const {
  float total = 0;
  while (!text.empty()) {
    const ImFontGlyph* glyph = take_glyph(*(*this)[font], text);
    total += glyph != nullptr ? glyph->AdvanceX / ratio_ : style_of(font).size;
  }
  return total;
}

std::string_view Fonts::fitting(std::string_view text, Font font, float width) const {
  std::string_view rest = text;
  while (!rest.empty()) {
    const std::size_t start = text.size() - rest.size();
    take_glyph(*(*this)[font], rest);
    width -= this->width(text.substr(start, text.size() - rest.size() - start), font);
    if (width < -0.5F && start > 0) return text.substr(0, start);
  }
  return text;
}

std::vector<std::string_view> Fonts::wrapped(std::string_view text, Font font, float width) const {
  std::vector<std::string_view> lines;
  for (std::string_view rest : split(text, '\n')) {
    do {
      std::string_view line = fitting(rest, font, width);
      const std::size_t space = rest.rfind(' ', line.size());
      const bool at_space = line.size() < rest.size() && space != std::string_view::npos;
      if (at_space) line = rest.substr(0, space);
      lines.push_back(line);
      rest.remove_prefix(line.size() + (at_space ? 1 : 0));
    } while (!rest.empty());
  }
  return lines;
}

}  // namespace hopfield::ui
