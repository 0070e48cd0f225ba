#include "ui/toolkit/fonts.hpp"

#include <bit>
#include <cmath>

#include "hopfield/text.hpp"

namespace hopfield::ui {
namespace {

constexpr auto styles =
    std::to_array<FontStyle>({{12.5F, 18, false}, {14, 21, false}, {14, 21, true}, {16, 23, false}, {17, 24, true}});

/// ImGui sizes a font by ascent plus descent. In Inter that is 1.21 ems, four fifths of it above the baseline.
constexpr float height_per_em = 1.21F;
constexpr float ascent_share = 0.8007F;

/// Measured in place of any character that the subset lacks.
constexpr ImWchar missing_glyph = u'□';
/// Each is also drawn for the control character that is its place here, counted from 1.
constexpr std::string_view breaking_marks = ".,;!?\"";

/// Removes the first character of UTF-8 text, and returns its code.
unsigned take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  const int length = std::countl_one(first);
  const std::string_view bytes = text.substr(0, std::max(length, 1));
  unsigned code = first & (0x7FU >> length);
  for (const char byte : bytes.substr(1)) code = code << 6U | (byte & 0x3FU);
  text.remove_prefix(bytes.size());
  return code;
}

}  // namespace

FontStyle style_of(Font font) { return styles[static_cast<std::size_t>(font)]; }

ImFont* Fonts::add(FontStyle style, bool smooth) {
  static constexpr auto only_missing = std::to_array<ImWchar>({missing_glyph, missing_glyph, 0});
  static constexpr auto up_to_the_symbols = std::to_array<ImWchar>({0x20, 0x3FF, 0x1D00, 0x22FF, 0});
  std::vector<std::uint8_t>& file = style.bold ? bold_ : regular_;
  const auto add_source = [&](ImFontConfig config, float height, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = smooth && ratio_ < 2 ? 3 : 1;
    config.PixelSnapH = config.OversampleH == 1;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), height, &config,
                                                      ranges);
  };

  // A font's first source sets its line height, so the letters come from a second, smaller one.
  const float line = std::round(style.line * ratio_);
  ImFontConfig spacing;
  spacing.GlyphMinAdvanceX = spacing.GlyphMaxAdvanceX = style.size * ratio_;
  add_source(spacing, line, only_missing.data())->FallbackChar = missing_glyph;

  const float height = std::round(style.size * height_per_em * ratio_);
  ImFontConfig letters;
  letters.MergeMode = true;
  letters.GlyphOffset.y =
      std::ceil((line - height) / 2) + std::floor(height * ascent_share) - std::floor(line * ascent_share);
  return add_source(letters, height, up_to_the_symbols.data());
}

void Fonts::build(float ratio, bool smooth) {
  ratio_ = ratio;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
  for (std::size_t i = 0; i < styles.size(); ++i) built_[i] = add(styles[i], smooth);
  atlas.Build();
  for (ImFont* font : built_) {
    for (std::size_t i = 0; i < breaking_marks.size(); ++i) font->AddRemapChar(i + 1, breaking_marks[i]);
  }
}

bool Fonts::covers(std::string_view text) const {
  while (!text.empty()) {
    const unsigned code = take_character(text);
    if (code == '\n') continue;
    if (code < ' ' || code >= missing_glyph || built_[0]->FindGlyphNoFallback(code) == nullptr) return false;
  }
  return true;
}

float Fonts::width(std::string_view text, Font font) const {
  if (text.empty()) return 0;
  const ImFont& face = *(*this)[font];
  return face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x / ratio_;
}

std::string Fonts::shortened(std::string_view text, Font font, float width) const {
  if (text.empty() || this->width(text, font) <= width + 0.5F) return std::string(text);
  const ImFont& face = *(*this)[font];
  const char* end = nullptr;
  const std::string whole(text);
  face.CalcTextSizeA(face.FontSize, (width + 0.5F - this->width("…", font)) * ratio_, 0, whole.c_str(), nullptr, &end);
  return join(std::string_view(whole.c_str(), end), "…");
}

int Fonts::line_count(std::string_view text, Font font, float width) const {
  const ImFont& face = *(*this)[font];
  const float height = face.CalcTextSizeA(face.FontSize, FLT_MAX, width * ratio_, wrappable(text).c_str()).y;
  return static_cast<int>(std::round(height / face.FontSize));
}

std::string wrappable(std::string_view text) {
  std::string marked(text);
  for (char& character : marked) {
    const std::size_t mark = breaking_marks.find(character);
    if (mark != std::string_view::npos) character = static_cast<char>(mark + 1);
  }
  return marked;
}

}  // namespace hopfield::ui
