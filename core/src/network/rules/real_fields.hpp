#pragma once

#include <vector>

#include "network/model.hpp"
#include "network/simd/algebra.hpp"

namespace hopfield {

/// The fields of a real-valued rule: sum_k factors[k] x^k_i + persistence s_i, where the rule makes
/// the factors from the values' dot products with the memories.
class RealFields : public Fields {
 public:
  /// With nothing stored, the values stay as they are.
  RealFields(const Model& model, const State& state, double persistence)
      : Fields(model, state),
        products(model.columns().padded()),
        factors(products.size()),
        persistence_(products.empty() ? 1 : persistence) {}

 protected:
  /// s . s
  [[nodiscard]] double squares() const { return simd::dot(state().values, state().values.data()); }

  /// x^k . s
  std::vector<double> products;
  std::vector<double> factors;

 private:
  void summarise(Range neurons) final {
    if (neurons.first == 0) {
      // Cues and saturated states are their own signs, whose overlaps are already counted.
      saturated_ = simd::all_whole(state().values);
      for (std::size_t k = 0; k < overlaps().size(); ++k) products[k] = saturated_ ? overlaps()[k] : 0;
    }
    if (!saturated_) columns().correlate(neurons, &state().values[neurons.first], products.data());
  }

  [[nodiscard]] double field(std::size_t neuron) const final {
    return columns().dot(neuron, factors.data()) + persistence_ * state().values[neuron];
  }

  void fields(Range neurons, double* out) const final {
    columns().combine(neurons, factors.data(), overlaps().size(), out);
    if (persistence_ != 0)
      simd::add_scaled(std::span(&state().values[neurons.first], neurons.size()), persistence_, out);
  }

  double persistence_;
  bool saturated_ = false;
};

}  // namespace hopfield
