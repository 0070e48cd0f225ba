#include "views/kernels/tour_network.hpp"

#include <hwy/highway.h>

#include <algorithm>
#include <cmath>

// This must follow highway.h.
#include <hwy/contrib/math/math-inl.h>

namespace hopfield {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
// Four lanes everywhere, so that sums are added in the same order natively and in wasm.
constexpr std::size_t lanes = 4;
constexpr hn::FixedTag<float, lanes> floats;
using Vector = hn::Vec<decltype(floats)>;

constexpr double u0 = 0.02;

Vector load(const std::vector<float>& from, std::size_t at) { return hn::LoadU(floats, from.data() + at); }
void store(Vector value, std::vector<float>& to, std::size_t at) { hn::StoreU(value, floats, to.data() + at); }
Vector all(float value) { return hn::Set(floats, value); }

/// (1 + tanh(u / u0)) / 2. The bound keeps outputs clear of subnormal numbers, which are slow.
Vector logistic(Vector input) {
  const Vector exponent = hn::Clamp(input * all(static_cast<float>(-2 / u0)), all(-30), all(30));
  return all(1) / (all(1) + hn::Exp(floats, exponent));
}

}  // namespace

TourNetwork::TourNetwork(std::span<const double> distances, std::size_t n, Random random)
    : n_(n),
      stride_((n + lanes - 1) / lanes * lanes),
      distances_(stride_ * stride_),
      inputs_(distances_),
      outputs_(distances_),
      reach_(distances_),
      city_sums_(stride_),
      position_sums_(stride_) {
  const double even = -0.5 * u0 * std::log(static_cast<double>(n - 1));
  for (std::size_t i = 0; i < n * n; ++i) {
    distances_[i / n * stride_ + i % n] = static_cast<float>(distances[i]);
    inputs_[i / n * stride_ + i % n] = static_cast<float>(even + 0.1 * u0 * (2 * random.uniform() - 1));
  }
  activate();
}

void TourNetwork::step(const TourEnergy& terms, float dt) {
  const float common = terms.count * (total_ - terms.target) - 2 * terms.lines * terms.goal + terms.push / 2;
  const Vector lines = all(terms.lines);
  const Vector distance = all(terms.distance);
  const Vector own = all(terms.push + terms.self);
  for (std::size_t position = 0; position < n_; ++position) {
    const std::size_t row = position * stride_;
    const std::size_t before = (position == 0 ? n_ - 1 : position - 1) * stride_;
    const std::size_t after = (position + 1 == n_ ? 0 : position + 1) * stride_;
    const Vector shared = all(common + terms.lines * position_sums_[position]);
    for (std::size_t city = 0; city < n_; city += lanes) {
      const Vector legs = load(reach_, before + city) + load(reach_, after + city);
      const Vector gradient =
          shared + lines * load(city_sums_, city) + distance * legs - own * load(outputs_, row + city);
      const Vector input = load(inputs_, row + city);
      store(input - all(dt) * (input + gradient), inputs_, row + city);
    }
  }
  activate();
}

void TourNetwork::activate() {
  std::ranges::fill(city_sums_, 0.0F);
  total_ = 0;
  for (std::size_t position = 0; position < n_; ++position) {
    Vector sum = all(0);
    for (std::size_t city = 0; city < n_; city += lanes) {
      const std::size_t at = position * stride_ + city;
      const Vector output = hn::IfThenElseZero(hn::FirstN(floats, n_ - city), logistic(load(inputs_, at)));
      store(output, outputs_, at);
      store(load(city_sums_, city) + output, city_sums_, city);
      sum += output;
    }
    position_sums_[position] = hn::ReduceSum(floats, sum);
    total_ += position_sums_[position];
  }
  weigh_distances();
}

// outputs x distances, four rows at a time. Eigen has no WebAssembly vectors.
void TourNetwork::weigh_distances() {
  for (std::size_t position = 0; position < n_; position += lanes) {
    const float* outputs = &outputs_[position * stride_];
    for (std::size_t city = 0; city < n_; city += lanes) {
      Vector sums[lanes] = {all(0), all(0), all(0), all(0)};
      for (std::size_t other = 0; other < n_; ++other) {
        const Vector distance = load(distances_, other * stride_ + city);
        for (std::size_t k = 0; k < lanes; ++k) sums[k] += distance * all(outputs[k * stride_ + other]);
      }
      for (std::size_t k = 0; k < lanes; ++k) store(sums[k], reach_, (position + k) * stride_ + city);
    }
  }
}

double TourNetwork::energy(const TourEnergy& terms) const {
  const auto square = [](double x) { return x * x; };
  double twice = terms.count * square(total_ - terms.target);
  for (std::size_t i = 0; i < n_; ++i) {
    twice += terms.lines * (square(city_sums_[i] - terms.goal) + square(position_sums_[i] - terms.goal));
    for (std::size_t city = 0; city < n_; ++city) {
      const double output = outputs_[i * stride_ + city];
      const double legs = 2 * reach_[(i + 1) % n_ * stride_ + city];
      twice += output * (terms.distance * legs + terms.push * (1 - output) - terms.self * output);
    }
  }
  return twice / 2;
}

std::vector<double> TourNetwork::outputs() const {
  std::vector<double> by_city(n_ * n_);
  for (std::size_t i = 0; i < n_ * n_; ++i) by_city[i] = outputs_[i % n_ * stride_ + i / n_];
  return by_city;
}

}  // namespace hopfield
