#pragma once

#include <span>
#include <vector>

#include "pattern/bit_plane.hpp"

namespace hopfield {

/// The columns or rows [from, to).
struct Interval {
  int from = 0;
  int to = 0;

  [[nodiscard]] int length() const { return to - from; }
  auto operator<=>(const Interval&) const = default;
};

/// For each column or row of a new grid, those of the old grid that it shows.
using AxisMap = std::vector<Interval>;

/// A map of `length` places that stretches `source` over `target` and leaves the rest empty.
AxisMap stretch(Interval source, Interval target, int length);

/// A plane whose cells are set where the first or last of the cells that they show is set.
BitPlane sampled(std::span<const Word> plane, Shape shape, const AxisMap& columns, const AxisMap& rows);
/// As `sampled` for mild shrinking. Beyond that, cells are set by a majority or by a thin stroke.
BitPlane resampled(std::span<const Word> plane, Shape shape, const AxisMap& columns, const AxisMap& rows);

}  // namespace hopfield
