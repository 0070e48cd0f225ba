#pragma once

#include "hopfield/pattern.hpp"
#include "hopfield/random.hpp"

namespace hopfield {

/// Ink in the top left corner.
Pattern checkerboard(Shape shape);
/// Each cell is ink by a fair coin.
Pattern random_pattern(Shape shape, Random& random);
/// Each cell is ink with the given probability.
Pattern biased_pattern(Shape shape, double ink_probability, Random& random);
/// Exactly `activity` of the cells are ink, to the nearest whole cell.
Pattern sparse_pattern(Shape shape, double activity, Random& random);

}  // namespace hopfield
