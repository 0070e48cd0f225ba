#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hopfield::ui {

enum class Font : std::uint8_t { small, body, strong, lead, title };

struct FontStyle {
  float size;  ///< the em, in CSS pixels
  float line;
  bool bold;
};
FontStyle style_of(Font font);

/// The typeface at each size, in the atlas of ImGui's context. Measures are in CSS pixels.
class Fonts {
 public:
  Fonts(std::vector<std::uint8_t> regular, std::vector<std::uint8_t> bold)
      : regular_(std::move(regular)), bold_(std::move(bold)) {}

  /// Rasterises for a pixel ratio, between frames. Without `smooth`, glyphs sit on whole pixels, for a
  /// renderer that cannot interpolate.
  void build(float ratio, bool smooth);
  [[nodiscard]] float ratio() const { return ratio_; }
  [[nodiscard]] ImFont* operator[](Font font) const { return built_[static_cast<std::size_t>(font)]; }

  /// Whether the subset has every character of `text`.
  [[nodiscard]] bool covers(std::string_view text) const;
  /// Characters outside the subset count as one em, enough for any script.
  [[nodiscard]] float width(std::string_view text, Font font) const;
  /// `text`, or as much of it as fits with an ellipsis.
  [[nodiscard]] std::string shortened(std::string_view text, Font font, float width) const;
  /// How many lines `wrappable(text)` takes.
  [[nodiscard]] int line_count(std::string_view text, Font font, float width) const;

 private:
  ImFont* add(FontStyle style, bool smooth);

  std::vector<std::uint8_t> regular_;
  std::vector<std::uint8_t> bold_;
  std::array<ImFont*, 5> built_{};
  float ratio_ = 0;
};

/// ImGui may end a line after any punctuation, even within "0.138". This text looks the same, and
/// breaks only at spaces.
std::string wrappable(std::string_view text);

}  // namespace hopfield::ui
