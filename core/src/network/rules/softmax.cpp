// The softmax memory: the next state is the memories' average, weighted by softmax(beta X s).
#include <algorithm>
#include <cmath>

#include "network/rules/real_fields.hpp"

namespace hopfield {
namespace {

/// Weights below e^-60 of the largest are dropped: ten thousand of them would not move a double.
constexpr double least_exponent = -60;

class SoftmaxFields final : public RealFields {
 public:
  SoftmaxFields(const Model& rule, const State& state) : RealFields(rule, state, 0), beta_(rule.options().beta) {}

 private:
  void refresh() override {
    const std::size_t count = overlaps().size();
    if (count == 0) return;
    largest_ = *std::max_element(products.data(), products.data() + count);
    total_ = 0;
    for (std::size_t k = 0; k < count; ++k) {
      const double exponent = beta_ * (products[k] - largest_);
      total_ += factors[k] = exponent < least_exponent ? 0 : std::exp(exponent);
    }
    for (double& factor : factors) factor /= total_;
  }

  [[nodiscard]] std::vector<double> count_votes(std::size_t neuron) const override {
    return cast_votes(neuron, factors);
  }

  [[nodiscard]] double total_energy() const override {
    if (overlaps().empty()) return 0;
    const double log_mean = std::log(total_ / static_cast<double>(overlaps().size()));
    return (squares() + static_cast<double>(state().values.size())) / 2 - largest_ - log_mean / beta_;
  }

  double beta_;
  double largest_ = 0;
  double total_ = 0;
};

class Softmax final : public Model {
 public:
  explicit Softmax(Definition definition) : Model(std::move(definition)) {
    set_costs({.field = memories().size() / 4, .change = 0, .summarises = true});
  }

  [[nodiscard]] std::unique_ptr<Fields> follow(const State& state) const override {
    return std::make_unique<SoftmaxFields>(*this, state);
  }
};

}  // namespace

std::shared_ptr<Model> create_softmax(Definition definition) {
  return std::make_shared<Softmax>(std::move(definition));
}

}  // namespace hopfield
