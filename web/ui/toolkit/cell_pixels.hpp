#pragma once

#include <span>

#include "hopfield/pattern.hpp"
#include "ui/toolkit/palette.hpp"

namespace hopfield::ui {

/// The colours for values from -1 to 1.
struct Ramp {
  Colour low;
  Colour middle;
  Colour high;

  [[nodiscard]] Colour at(double value) const;
};

double largest_size(std::span<const double> values);

/// Writes a grid as `size` pixels, no more than it has cells; a pixel averages the cells it covers.
void pattern_pixels(const Pattern& pattern, const Ramp& ramp, Shape size, std::span<Colour> pixels);
/// The same for real values, where `largest` is the end of the ramp.
void value_pixels(std::span<const double> values, Shape shape, double largest, const Ramp& ramp, Shape size,
                  std::span<Colour> pixels);

}  // namespace hopfield::ui
