#include "studies/salesman/tour_network.hpp"

#include <hwy/highway.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hopfield {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
// Four lanes everywhere, so that sums are added in the same order natively and in wasm.
constexpr std::size_t lanes = 4;
constexpr hn::FixedTag<float, lanes> floats;
using Vector = hn::Vec<decltype(floats)>;

constexpr std::size_t block = 3 * lanes;
constexpr double u0 = 0.02;

Vector load(const float* from) { return hn::LoadU(floats, from); }
void store(Vector value, float* to) { hn::StoreU(value, floats, to); }
Vector all(float value) { return hn::Set(floats, value); }

/// 2^x to three parts in a million, for |x| under 100. Highway's Exp, which takes any argument, would
/// be the larger part of a step in wasm.
Vector power_of_two(Vector x) {
  const hn::RebindToSigned<decltype(floats)> ints;
  // Adding this rounds to a whole number, and leaves that in the lowest bits.
  const Vector rounder = all(0x1.8p23F);
  const Vector rounded = x + rounder;
  const Vector f = x - (rounded - rounder);
  const Vector square = f * f;
  const Vector rest = (all(0.99999928F) + all(0.69312179F) * f) +
                      square * (all(0.24024745F) + all(0.05591786F) * f + all(0.00957010F) * square);
  return hn::BitCast(floats, hn::BitCast(ints, rest) + hn::ShiftLeft<23>(hn::BitCast(ints, rounded)));
}

/// `top` times (1 + tanh(u / u0)) / 2. The bound keeps outputs clear of subnormal numbers, which are slow.
Vector logistic(Vector input, Vector top) {
  const Vector exponent = input * all(static_cast<float>(-2 / u0 / std::numbers::ln2));
  return top / (all(1) + power_of_two(hn::Clamp(exponent, all(-40), all(40))));
}

}  // namespace

TourNetwork::TourNetwork(std::span<const double> distances, std::size_t n, Random random)
    : n_(n),
      stride_((n + block - 1) / block * block),
      distances_(stride_ * stride_),
      inputs_(distances_),
      outputs_(distances_),
      reach_(distances_),
      present_(stride_),
      city_sums_(stride_),
      position_sums_(stride_) {
  std::fill_n(present_.begin(), n, 1.0F);
  const double even = -0.5 * u0 * std::log(static_cast<double>(n - 1));
  for (std::size_t i = 0; i < n * n; ++i) {
    distances_[i / n * stride_ + i % n] = static_cast<float>(distances[i]);
    inputs_[i / n * stride_ + i % n] = static_cast<float>(even + 0.1 * u0 * (2 * random.uniform() - 1));
  }
  activate();
}

// The loops below work on local copies, since a vector store could change any member.
void TourNetwork::step(const TourEnergy& terms, float dt) {
  const std::size_t n = n_;
  const std::size_t stride = stride_;
  const float common = terms.count * (total_ - terms.target) - 2 * terms.lines * terms.goal + terms.push / 2;
  const Vector lines = all(dt * terms.lines);
  const Vector distance = all(dt * terms.distance);
  const Vector own = all(dt * (terms.push + terms.self));
  const Vector leak = all(dt);
  const float* city_sums = city_sums_.data();
  for (std::size_t position = 0; position < n; ++position) {
    float* inputs = &inputs_[position * stride];
    const float* outputs = &outputs_[position * stride];
    const float* before = &reach_[(position == 0 ? n - 1 : position - 1) * stride];
    const float* after = &reach_[(position + 1 == n ? 0 : position + 1) * stride];
    const Vector shared = all(dt * (common + terms.lines * position_sums_[position]));
    for (std::size_t city = 0; city < n; city += lanes) {
      const Vector input = load(inputs + city);
      const Vector legs = load(before + city) + load(after + city);
      store(input -
                (leak * input + shared + lines * load(city_sums + city) + distance * legs - own * load(outputs + city)),
            inputs + city);
    }
  }
  activate();
}

void TourNetwork::activate() {
  const std::size_t n = n_;
  const std::size_t stride = stride_;
  const float* inputs = inputs_.data();
  float* outputs = outputs_.data();
  Vector total = all(0);
  for (std::size_t city = 0; city < n; city += lanes) {
    const Vector top = load(&present_[city]);
    Vector sum = all(0);
    for (std::size_t at = city; at < n * stride; at += stride) {
      const Vector output = logistic(load(inputs + at), top);
      store(output, outputs + at);
      sum += output;
    }
    store(sum, &city_sums_[city]);
    total += sum;
  }
  total_ = hn::ReduceSum(floats, total);
  for (std::size_t position = 0; position < n; ++position) {
    Vector sum = all(0);
    for (std::size_t city = 0; city < n; city += lanes) sum += load(outputs + position * stride + city);
    position_sums_[position] = hn::ReduceSum(floats, sum);
  }
  weigh_distances();
}

// outputs x distances, two rows by one block at a time.
void TourNetwork::weigh_distances() {
  const std::size_t n = n_;
  const std::size_t stride = stride_;
  for (std::size_t position = 0; position < n; position += 2) {
    const float* outputs = &outputs_[position * stride];
    for (std::size_t city = 0; city < n; city += block) {
      const float* columns = &distances_[city];
      Vector sums[2][block / lanes] = {{all(0), all(0), all(0)}, {all(0), all(0), all(0)}};
      for (std::size_t other = 0; other < n; ++other) {
        const float* distances = columns + other * stride;
        const Vector first = all(outputs[other]);
        const Vector second = all(outputs[stride + other]);
        for (std::size_t k = 0; k < block / lanes; ++k) {
          sums[0][k] += first * load(distances + k * lanes);
          sums[1][k] += second * load(distances + k * lanes);
        }
      }
      float* reach = &reach_[position * stride + city];
      for (std::size_t k = 0; k < block / lanes; ++k) {
        store(sums[0][k], reach + k * lanes);
        store(sums[1][k], reach + stride + k * lanes);
      }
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
