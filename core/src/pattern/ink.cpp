#include "pattern/ink.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield {

Box around(int column, int row, Shape shape) {
  return {{std::max(column - 1, 0), std::min(column + 2, shape.width)},
          {std::max(row - 1, 0), std::min(row + 2, shape.height)}};
}

Box ink_box(const Pattern& pattern) {
  const Shape shape = pattern.shape();
  Box box{{.from = shape.width}, {.from = shape.height}};
  for (int row = 0; row < shape.height; ++row) {
    const std::size_t start = shape.index(0, row);
    for_words(start, start + shape.width, [&](std::size_t word, Word mask) {
      const Word ink = pattern.ink()[word] & mask;
      if (ink == 0) return;
      const int offset = static_cast<int>(word * word_bits) - static_cast<int>(start);
      box.columns = {std::min(box.columns.from, offset + std::countr_zero(ink)),
                     std::max(box.columns.to, offset + static_cast<int>(std::bit_width(ink)))};
      box.rows = {std::min(box.rows.from, row), row + 1};
    });
  }
  return box.rows.to == 0 ? Box{} : box;
}

int ink_within(const Pattern& pattern, Box box) {
  const Shape shape = pattern.shape();
  int count = 0;
  for (int row = box.rows.from; row < box.rows.to; ++row)
    count += count_bits(pattern.ink(), shape.index(box.columns.from, row), shape.index(box.columns.to, row));
  return count;
}

bool is_speckled(const Pattern& pattern) {
  const Shape shape = pattern.shape();
  // Noise is everywhere, so a large grid is judged by a sample.
  const std::size_t step = pattern.size() / 8192 * 2 + 1;
  int ink = 0;
  int lone = 0;
  for (std::size_t i = 0; i < pattern.size(); i += step) {
    if (bit_at(pattern.ink(), i) == 0) continue;
    const int column = static_cast<int>(i % shape.width);
    const int row = static_cast<int>(i / shape.width);
    ++ink;
    lone += ink_within(pattern, around(column, row, shape)) == 1 ? 1 : 0;
  }
  return lone >= 2 && lone * 50 >= ink;
}

Pattern known_part(const Pattern& memory, const Pattern& cue) {
  BitPlane ink = copy_of(memory.ink());
  for (std::size_t word = 0; word < cue.unknown().size(); ++word) ink[word] &= ~cue.unknown()[word];
  return Pattern::from_planes(memory.shape(), std::move(ink));
}

double likeness(const Pattern& cue, const Pattern& memory) {
  int common = 0;
  int in_cue = 0;
  int in_memory = 0;
  for (std::size_t word = 0; word < cue.ink().size(); ++word) {
    common += std::popcount(cue.ink()[word] & memory.ink()[word]);
    in_cue += std::popcount(cue.ink()[word]);
    in_memory += std::popcount(memory.ink()[word] & ~(cue.unknown().empty() ? 0 : cue.unknown()[word]));
  }
  return common == 0 ? 0 : common / std::sqrt(static_cast<double>(in_cue) * in_memory);
}

}  // namespace hopfield
