#pragma once

#include <cstdint>
#include <span>

#include "hopfield/pattern.hpp"
#include "hopfield/random.hpp"

namespace hopfield {

/// `share` of the shape's cells, to the nearest whole cell.
std::size_t share_of(Shape shape, double share);
/// Exactly `count` distinct cells inverted, or all that are known if there are fewer.
Pattern flipped(const Pattern& pattern, std::size_t count, Random& random);
/// Exactly `count` distinct cells set by a fair coin, which flips about half of them.
Pattern redrawn(const Pattern& pattern, std::size_t count, Random& random);

enum class Region : std::uint8_t { bottom, top, left, right, centre };
/// That `share` of the grid made unknown.
Pattern hidden(const Pattern& pattern, Region region, double share);

/// The sign of the patterns' sum; unknown where it is 0. Needs at least one.
Pattern mixed(std::span<const SharedPattern> patterns);

}  // namespace hopfield
