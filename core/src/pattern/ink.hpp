#pragma once

#include "pattern/resample.hpp"

// Measures of where a pattern's ink lies.
namespace hopfield {

struct Box {
  Interval columns;
  Interval rows;

  [[nodiscard]] int area() const { return columns.length() * rows.length(); }
  auto operator<=>(const Box&) const = default;
};

/// A cell with its neighbours.
Box around(int column, int row, Shape shape);
/// The smallest box around the ink; empty if there is none.
Box ink_box(const Pattern& pattern);
int ink_within(const Pattern& pattern, Box box);
/// Whether some of the ink is lone cells, as noise leaves and a pen does not.
bool is_speckled(const Pattern& pattern);
/// The memory's ink on the cells that the cue knows.
Pattern known_part(const Pattern& memory, const Pattern& cue);
/// The cosine between the two patterns' ink, over the cells that the cue knows. From 0 to 1.
double likeness(const Pattern& cue, const Pattern& memory);

}  // namespace hopfield
