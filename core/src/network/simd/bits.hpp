#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "hopfield/pattern.hpp"

// Loops over whole bit planes.
namespace hopfield::simd {

/// The ink planes of patterns that have no unknown cells.
using Rows = std::span<const Word* const>;

enum class Packed : std::uint8_t { only_signs, has_zeros, out_of_range };

/// Writes the plane of the cells that equal `wanted`, and reports which values it met.
Packed pack(std::span<const Cell> cells, Cell wanted, Word* plane);
void unpack(const Pattern& pattern, Cell* cells);
/// values[i] = gain cell + offset
void unpack(const Pattern& pattern, double gain, double offset, double* values);

template <class Visit>
void for_each_bit(std::span<const Word> plane, Visit visit) {
  for (std::size_t word = 0; word < plane.size(); ++word) {
    for (Word bits = plane[word]; bits != 0; bits &= bits - 1) visit(word * word_bits + std::countr_zero(bits));
  }
}

std::size_t count_bits(std::span<const Word> plane);
/// The sum of the values whose bits are set.
double sum_where(std::span<const Word> plane, const double* values);
bool same_words(std::span<const Word> a, const Word* b);
std::size_t distance(const Pattern& a, const Pattern& b);
/// For two patterns that both have an unknown plane.
int overlap_of_partial(const Pattern& a, const Pattern& b);
/// The state's overlap with each row.
void overlaps(Rows rows, const Pattern& state, int* sums);

/// Whether there is a cell at which both a ^ invert_a and b ^ invert_b differ from the state.
bool both_differ(const Pattern& state, const Word* a, Word invert_a, const Word* b, Word invert_b);

}  // namespace hopfield::simd
