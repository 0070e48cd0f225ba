#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hopfield/network.hpp"

// States of up to 20 neurons, one bit a neuron.
namespace hopfield {

/// The synchronous update of a network with weights. Its fields are linear in the state, so they are
/// tabulated for each half of the state's bits, and a state's fields are the sum of two rows.
class SplitFields {
 public:
  explicit SplitFields(const Network& network);
  /// Writes the successors of the states from `first` on.
  void update(std::uint32_t first, std::span<std::uint32_t> successors) const;

 private:
  std::size_t stride_;
  std::size_t low_bits_;

  std::vector<double> low_;
  /// Negated, so that a sum is positive where the low part is the greater.
  std::vector<double> high_;
};

/// Updates one neuron in each of `states`, given every state's synchronous successor.
void update_neuron(std::span<const std::uint32_t> synchronous, std::size_t neuron, std::span<std::uint32_t> states);

}  // namespace hopfield
