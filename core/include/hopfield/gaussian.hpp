#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "hopfield/random.hpp"

namespace hopfield {

/// Standard normal numbers by Marsaglia and Tsang's ziggurat. Make one outside the loop that draws.
class Gaussian {
 public:
  Gaussian();

  double operator()(Random& random) const {
    const std::uint64_t bits = random.bits();
    const std::size_t layer = bits % layers;
    const double x = static_cast<std::int32_t>(bits >> 32U) * 0x1p-31 * edges_[layer];
    if (std::abs(x) < edges_[layer + 1]) [[likely]] {
      return x;
    }
    return near_the_curve(x, layer, random);
  }

 private:
  static constexpr std::size_t layers = 256;

  double near_the_curve(double x, std::size_t layer, Random& random) const;

  /// Layer k is a box of half-width edges_[k], wholly under the curve as far as edges_[k + 1].
  std::array<double, layers + 1> edges_{};
};

}  // namespace hopfield
