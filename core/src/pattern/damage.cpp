#include "hopfield/damage.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "pattern/bit_plane.hpp"

namespace hopfield {
namespace {

/// Marks `count` distinct cells outside `excluded`, which leaves `available` cells or is empty.
BitPlane chosen_cells(Shape shape, std::span<const Word> excluded, std::size_t available, std::size_t count,
                      Random& random) {
  count = std::min(count, available);
  // Drawing the smaller side keeps repeated draws few.
  const bool draw_the_rest = count > available / 2;
  BitPlane taken = excluded.empty() ? blank_plane(shape) : copy_of(excluded);
  for (std::size_t left = draw_the_rest ? available - count : count; left > 0;) {
    const std::size_t cell = random.below(shape.cells());
    left -= 1 - bit_at(taken, cell);
    set_bit(taken, cell);
  }
  for (std::size_t word = 0; word < taken.size(); ++word) {
    if (draw_the_rest) taken[word] = ~taken[word];
    if (!excluded.empty()) taken[word] &= ~excluded[word];
  }
  return taken;
}

int part_of(int length, double share) { return static_cast<int>(std::lround(length * std::clamp(share, 0.0, 1.0))); }

}  // namespace

std::size_t share_of(Shape shape, double share) { return part_of(static_cast<int>(shape.cells()), share); }

Pattern flipped(const Pattern& pattern, std::size_t count, Random& random) {
  const std::size_t known = pattern.size() - pattern.unknown_count();
  BitPlane ink = chosen_cells(pattern.shape(), pattern.unknown(), known, count, random);
  for (std::size_t word = 0; word < ink.size(); ++word) ink[word] ^= pattern.ink()[word];
  return Pattern::from_planes(pattern.shape(), std::move(ink), copy_of(pattern.unknown()));
}

Pattern redrawn(const Pattern& pattern, std::size_t count, Random& random) {
  const BitPlane chosen = chosen_cells(pattern.shape(), {}, pattern.size(), count, random);
  BitPlane ink = copy_of(pattern.ink());
  BitPlane unknown = copy_of(pattern.unknown());
  for (std::size_t word = 0; word < ink.size(); ++word) {
    ink[word] ^= random.bits() & chosen[word];
    if (!unknown.empty()) unknown[word] &= ~chosen[word];
  }
  return Pattern::from_planes(pattern.shape(), std::move(ink), std::move(unknown));
}

Pattern hidden(const Pattern& pattern, Region region, double share) {
  const Shape shape = pattern.shape();
  const bool upright = region == Region::left || region == Region::right;
  const double side = std::sqrt(std::max(share, 0.0));
  const int width = part_of(shape.width, region == Region::centre ? side : upright ? share : 1);
  const int height = part_of(shape.height, region == Region::centre ? side : upright ? 1 : share);
  const int halves = region == Region::centre ? 1 : region == Region::right || region == Region::bottom ? 2 : 0;
  const int left = (shape.width - width) * halves / 2;
  const int top = (shape.height - height) * halves / 2;

  BitPlane unknown = pattern.unknown().empty() ? blank_plane(shape) : copy_of(pattern.unknown());
  for (int row = top; row < top + height; ++row)
    set_bits(unknown, shape.index(left, row), shape.index(left + width, row));
  return Pattern::from_planes(shape, copy_of(pattern.ink()), std::move(unknown));
}

Pattern mixed(std::span<const SharedPattern> patterns) {
  assert(!patterns.empty());
  const Shape shape = patterns.front()->shape();
  assert(std::ranges::all_of(patterns, [&](const SharedPattern& pattern) { return pattern->shape() == shape; }));
  BitPlane ink = blank_plane(shape);
  BitPlane unknown = ink;
  // The sums of 64 cells at once, in two's complement: digits[d] holds bit d of each.
  std::vector<Word> digits(std::bit_width(patterns.size()) + 1);
  for (std::size_t word = 0; word < ink.size(); ++word) {
    std::ranges::fill(digits, 0);
    for (const SharedPattern& pattern : patterns) {
      const Word subtract = ~pattern->ink()[word];
      Word carry = pattern->unknown().empty() ? ~Word{0} : ~pattern->unknown()[word];
      for (Word& digit : digits) {
        const Word next = carry & (digit ^ subtract);
        digit ^= carry;
        carry = next;
      }
    }
    ink[word] = ~digits.back();
    unknown[word] = ~Word{0};
    for (const Word digit : digits) unknown[word] &= ~digit;
  }
  return Pattern::from_planes(shape, std::move(ink), std::move(unknown));
}

}  // namespace hopfield
