#pragma once

#include <array>
#include <span>
#include <vector>

#include "network/simd/columns.hpp"

namespace hopfield {

/// Sums, at each neuron, the squares of up to eight combinations of the memories. One look-up gives
/// eight memories' part in all eight, which makes it several times quicker than taking them singly.
class SquareTables {
 public:
  static constexpr std::size_t width = 8;

  /// Each combination is a padded list of factors on the memories.
  void prepare(std::span<const std::vector<double>> combinations);
  /// sums[i] += the squares at neuron i
  void add_squares(const Columns& columns, Range neurons, double* sums) const;

 private:
  /// One cache line.
  struct alignas(64) Entry {
    std::array<double, width> sums;
  };
  using Table = std::array<Entry, 256>;

  /// The groups of eight memories that have any factor, and the table of each.
  std::vector<std::size_t> groups_;
  std::vector<Table> tables_;
};

}  // namespace hopfield
