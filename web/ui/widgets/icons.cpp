#include "ui/widgets/icons.hpp"

#include <array>

namespace hopfield::ui {
namespace {

/// Strokes on a 16x16 grid, set off by commas; a lone point is a dot. Each point is two hexadecimal digits, x then y.
constexpr auto outlines = std::to_array<std::string_view>({
    "",                                  // none
    "2D 3A B2 D4 5C 2D,94 B6",           // pen
    "5D 19 82 E8 9D 5D DD,46 AC",        // eraser
    "33,B2,77,D8,2A,8D",                 // noise
    "52 25 58,25 A5 C6 D8 DA CC AD 6D",  // undo
    "A2 D5 A8,D5 55 36 28 2A 3C 5D 9D",  // redo
    "47 42 D7 4C 47",                    // play
    "42 62 6D 4D 42,92 B2 BD 9D 92",     // pause
    "33 3C,C3 67 68 CC",                 // to_start
    "C3 CC,33 97 98 3C",                 // to_end
    "93 57 9B",                          // left
    "63 A7 6B",                          // right
    "35 79 B5",                          // down
    "33 BB,B3 3B",                       // close
    "72 7C,27 C7",                       // plus
    "38 6B C4",                          // check
    "7D 1D 72 DD 7D,76 79,7B",           // warning
    "13 E3,17 E7,1B EB",                 // menu
    "27,77,C7",                          // dots
});

float coordinate(char digit) { return static_cast<float>(digit <= '9' ? digit - '0' : digit - 'A' + 10) - 7; }

}  // namespace

void draw_icon(Ui& ui, Icon icon, Point centre, Colour colour) {
  for (const std::string_view stroke : split(outlines[static_cast<std::size_t>(icon)], ',')) {
    std::vector<Point> points;
    for (std::size_t i = 0; i + 1 < stroke.size(); i += 3) {
      points.push_back({centre.x + coordinate(stroke[i]), centre.y + coordinate(stroke[i + 1])});
    }
    ui.paint.polyline(points, colour, 1.5F);
    if (points.size() == 1) ui.paint.disc(points[0], icon == Icon::warning ? 0.9F : 1.7F, colour);
  }
}

}  // namespace hopfield::ui
