#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "hopfield/gallery.hpp"
#include "hopfield/random.hpp"

namespace hopfield {

/// `count` different built-in letters and digits.
inline std::vector<SharedPattern> some_glyphs(std::size_t count, Random& random) {
  std::string names(glyph_names);
  random.shuffle(std::span<char>(names));
  std::vector<SharedPattern> glyphs;
  for (const char name : names.substr(0, count)) glyphs.push_back(share(*glyph(name)));
  return glyphs;
}

/// A letter as a hand might redraw it: moved, scaled, slanted, bent, and sometimes with a thick pen.
inline Pattern freehand(const Pattern& letter, Random& random) {
  const auto within = [&](double most) { return most * (2 * random.uniform() - 1); };
  const double scale_x = 0.95 + within(0.22), scale_y = 0.95 + within(0.22);
  const double right = within(1.5), down = within(1), slant = within(0.12), bend = within(0.5), phase = within(3);
  const double pen = random.below(4) == 0 ? 0.8 : 0;
  Pattern drawn;
  const auto dot = [&](double x, double y) {
    const double column = 4.5 + (x - 4) * scale_x + right + slant * (y - 4.5) + bend * std::sin(y * 0.6 + phase);
    const double row = 5 + (y - 4.5) * scale_y + down + bend * std::sin(x * 0.6 - phase);
    for (const double extra : {0.0, pen})
      drawn.set(drawn.shape().index(std::clamp(static_cast<int>(column + extra), 0, 9),
                                    std::clamp(static_cast<int>(row), 0, 9)),
                1);
  };
  for (int i = 0; i < 100; ++i) {
    const int x = i % 10, y = i / 10;
    if (letter[i] < 0) continue;
    dot(x, y);
    if (letter[i + 1] > 0) dot(x + 0.5, y);
    if (letter[i + 10] > 0) dot(x, y + 0.5);
  }
  return drawn;
}

}  // namespace hopfield
