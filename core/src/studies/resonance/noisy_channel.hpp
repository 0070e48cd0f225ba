#pragma once

#include <span>
#include <vector>

#include "hopfield/gaussian.hpp"
#include "hopfield/studies/resonance.hpp"

namespace hopfield {

/// The running network of a Channel. Each output is held times its bit of the memory, which leaves
/// every weight 2/N and makes the memory all ones.
class NoisyChannel {
 public:
  NoisyChannel(const Channel& channel, Random random);
  /// Holds one pulse, and returns whether it reads as paper. Writes the output after each update to `trace`.
  bool send(bool paper, std::span<double> trace);

 private:
  Channel channel_;
  Random random_;
  Gaussian gaussian_;
  std::vector<double> outputs_;
  double total_;
};

}  // namespace hopfield
