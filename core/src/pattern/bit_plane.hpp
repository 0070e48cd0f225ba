#pragma once

#include <bit>
#include <span>
#include <vector>

#include "hopfield/pattern.hpp"

// One bit a cell, laid out as in Pattern, worked on a word at a time.
namespace hopfield {

using BitPlane = std::vector<Word>;

inline BitPlane blank_plane(Shape shape) { return BitPlane((shape.cells() + word_bits - 1) / word_bits); }
inline BitPlane copy_of(std::span<const Word> plane) { return {plane.begin(), plane.end()}; }

inline Word bit_at(std::span<const Word> plane, std::size_t i) {
  return (plane[i / word_bits] >> (i % word_bits)) & 1U;
}
inline void set_bit(std::span<Word> plane, std::size_t i) { plane[i / word_bits] |= Word{1} << (i % word_bits); }

/// Calls `visit(word, mask)` for each word that holds some of the cells [from, to).
template <class Visit>
void for_words(std::size_t from, std::size_t to, Visit visit) {
  if (from >= to) return;
  const std::size_t last = (to - 1) / word_bits;
  Word mask = ~Word{0} << (from % word_bits);
  for (std::size_t word = from / word_bits; word < last; ++word, mask = ~Word{0}) visit(word, mask);
  visit(last, mask & (~Word{0} >> (word_bits - 1 - (to - 1) % word_bits)));
}

inline void set_bits(std::span<Word> plane, std::size_t from, std::size_t to) {
  for_words(from, to, [&](std::size_t word, Word mask) { plane[word] |= mask; });
}

inline int count_bits(std::span<const Word> plane, std::size_t from, std::size_t to) {
  int count = 0;
  for_words(from, to, [&](std::size_t word, Word mask) { count += std::popcount(plane[word] & mask); });
  return count;
}

/// The 64 cells from `first` on, with zeros past the plane's end.
inline Word word_from(std::span<const Word> plane, std::size_t first) {
  const std::size_t word = first / word_bits;
  const std::size_t offset = first % word_bits;
  if (word >= plane.size()) return 0;
  const Word high = offset != 0 && word + 1 < plane.size() ? plane[word + 1] << (word_bits - offset) : 0;
  return plane[word] >> offset | high;
}

/// Adds `count` cells of `source` from `from` on to those of `target` from `to` on.
inline void merge_bits(std::span<const Word> source, std::size_t from, std::span<Word> target, std::size_t to,
                       std::size_t count) {
  for_words(to, to + count, [&](std::size_t word, Word mask) {
    const std::size_t start = word * word_bits;
    target[word] |=
        mask & (start < to ? word_from(source, from) << (to - start) : word_from(source, from + start - to));
  });
}

}  // namespace hopfield
