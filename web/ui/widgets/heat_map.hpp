#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "hopfield/pattern.hpp"
#include "ui/toolkit/cell_pixels.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

struct HeatMap {
  std::string_view title;
  /// What runs along each side.
  std::string_view across;
  std::string_view down;
  Shape shape;
  /// Row by row.
  std::span<const double> values;
  /// The names of a column and of a row. Absent, they count from 1.
  std::function<std::string(int)> column_name = {};
  std::function<std::string(int)> row_name = {};
  float most_size = 360;
  /// Fixes the scale from 0 to this. With 0 it is symmetric and follows the values.
  double fixed_largest = 0;
  /// How many significant digits the values have.
  int digits = 15;
};

/// Signed values in two colours, written out where the cells are large enough, with a scale, the
/// value under the pointer, and a table.
void heat_map(Ui& ui, std::string_view key, const HeatMap& map);

/// Only the colours; `largest` is the end of the ramp.
void draw_values(Ui& ui, Rect rect, std::span<const double> values, Shape shape, double largest, const Ramp& ramp);
/// One pixel a cell, or fewer where `rect` has fewer.
Shape texture_size(const Ui& ui, Rect rect, Shape shape);

}  // namespace hopfield::ui
