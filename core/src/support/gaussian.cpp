#include "hopfield/gaussian.hpp"

namespace hopfield {
namespace {

/// Where the tail starts, and the area of each layer, for 256 layers.
constexpr double tail_start = 3.6541528853610088;
constexpr double layer_area = 4.92867323399e-3;

double bell(double x) { return std::exp(-0.5 * x * x); }

/// Maths libraries differ in the last bit; dropping it keeps a seed's numbers the same everywhere.
double portable(double x) { return static_cast<float>(x); }

double tail(Random& random) {
  while (true) {
    const double beyond = -std::log(1 - random.uniform()) / tail_start;
    if (-2 * std::log(1 - random.uniform()) > beyond * beyond) return portable(tail_start + beyond);
  }
}

}  // namespace

Gaussian::Gaussian() {
  edges_[0] = portable(layer_area / bell(tail_start));
  double edge = tail_start;
  for (std::size_t layer = 1; layer < layers; ++layer) {
    edges_[layer] = portable(edge);
    if (layer + 1 < layers) edge = std::sqrt(-2 * std::log(layer_area / edge + bell(edge)));
  }
}

double Gaussian::near_the_curve(double x, std::size_t layer, Random& random) const {
  if (layer == 0) return std::copysign(tail(random), x);
  const double bottom = bell(edges_[layer]);
  const double height = bottom + random.uniform() * (bell(edges_[layer + 1]) - bottom);
  return height < bell(x) ? x : (*this)(random);
}

}  // namespace hopfield
