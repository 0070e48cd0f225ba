#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hopfield/options.hpp"
#include "hopfield/pattern.hpp"
#include "hopfield/random.hpp"

namespace hopfield {

/// Glauber dynamics of a Hebb network without a diagonal. It keeps 16-bit overlaps up to date, so
/// that they can be averaged over millions of updates.
class HeatBath {
 public:
  static constexpr std::size_t most_neurons = 20'000;
  /// Memories times neurons. A cell takes 2 bytes, and a field fits 32 bits.
  static constexpr std::size_t most_cells = std::size_t{1} << 24;

  HeatBath(std::size_t neurons, std::size_t memories);

  void store(std::size_t index, const Pattern& memory);
  /// The start has no unknown cells.
  void restart(const Pattern& start, std::span<const SharedPattern> memories, double temperature);
  void sweep(Update update, Random& random);
  [[nodiscard]] int overlap(std::size_t memory) const { return overlaps_[memory]; }

 private:
  std::size_t neurons_;
  int memories_;
  std::size_t stride_;
  /// For each neuron, its value in every memory, padded with zeros to whole vectors.
  std::vector<std::int16_t> columns_;
  std::vector<std::int16_t> overlaps_;
  std::vector<std::int16_t> frozen_;
  std::vector<Cell> state_;
  std::vector<std::uint32_t> order_;
  /// The chance, out of 2^32, that a neuron goes against a field of each size. The last is 0.
  std::vector<std::uint32_t> chances_against_field_;
};

}  // namespace hopfield
