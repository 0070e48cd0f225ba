#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

struct ImFont;
struct ImFontAtlas;

namespace hopfield::ui {

enum class Font : std::uint8_t { small, body, strong, lead, title };

struct FontStyle {
  float size;  ///< the em, in CSS pixels
  float line;
  bool bold;
};
FontStyle style_of(Font font);

/// The typeface at each size, in ImGui's atlas. Measures are in CSS pixels.
class Fonts {
 public:
  Fonts(std::vector<std::uint8_t> regular, std::vector<std::uint8_t> bold);
  Fonts(Fonts&&) noexcept;
  Fonts& operator=(Fonts&&) noexcept;
  ~Fonts();

  /// Rasterises for a pixel ratio. Without `smooth`, glyphs sit on whole pixels, for a renderer
  /// that cannot interpolate.
  void build(float ratio, bool smooth);
  [[nodiscard]] ImFontAtlas& atlas() const { return *atlas_; }
  [[nodiscard]] float ratio() const { return ratio_; }
  [[nodiscard]] ImFont* operator[](Font font) const { return built_[static_cast<std::size_t>(font)]; }

  /// Whether the subset has every character of `text`.
  [[nodiscard]] bool covers(std::string_view text) const;
  /// Characters outside the subset count as one em, enough for any script.
  [[nodiscard]] float width(std::string_view text, Font font) const;
  /// The longest start of `text` that fits.
  [[nodiscard]] std::string_view fitting(std::string_view text, Font font, float width) const;
  /// Lines broken at spaces and newlines, and within a word only if it is too long for a line.
  [[nodiscard]] std::vector<std::string_view> wrapped(std::string_view text, Font font, float width) const;

 private:
  std::vector<std::uint8_t> regular_;
  std::vector<std::uint8_t> bold_;
  std::unique_ptr<ImFontAtlas> atlas_;
  std::array<ImFont*, 5> built_{};
  float ratio_ = 0;
};

}  // namespace hopfield::ui
