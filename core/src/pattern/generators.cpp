#include "hopfield/generators.hpp"

#include <algorithm>

#include "hopfield/damage.hpp"
#include "pattern/bit_plane.hpp"

namespace hopfield {

Pattern checkerboard(Shape shape) {
  constexpr Word even_cells = 0x5555555555555555U;
  BitPlane ink = blank_plane(shape);
  for (int row = 0; row < shape.height; ++row) {
    const std::size_t start = shape.index(0, row);
    const Word cells = (start + row) % 2 == 0 ? even_cells : ~even_cells;
    for_words(start, start + shape.width, [&](std::size_t word, Word mask) { ink[word] |= cells & mask; });
  }
  return Pattern::from_planes(shape, std::move(ink));
}

Pattern random_pattern(Shape shape, Random& random) {
  BitPlane ink = blank_plane(shape);
  for (Word& word : ink) word = random.bits();
  return Pattern::from_planes(shape, std::move(ink));
}

Pattern biased_pattern(Shape shape, double ink_probability, Random& random) {
  BitPlane ink = blank_plane(shape);
  for (Word& word : ink) {
    // Compares 64 uniform numbers with the probability at once, a binary digit at a time.
    double rest = std::clamp(ink_probability, 0.0, 1.0);
    for (Word tied = ~Word{0}; tied != 0 && rest > 0;) {
      const Word differing = tied & random.bits();
      tied &= ~differing;
      rest *= 2;
      if (rest < 1) continue;
      rest -= 1;
      word |= differing;
    }
  }
  return Pattern::from_planes(shape, std::move(ink));
}

Pattern sparse_pattern(Shape shape, double activity, Random& random) {
  return flipped(Pattern(shape), share_of(shape, activity), random);
}

}  // namespace hopfield
