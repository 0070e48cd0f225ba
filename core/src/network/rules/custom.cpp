// A weight matrix that is given, or drawn from the standard normal distribution. Nothing is learned.
#include <algorithm>
#include <cmath>

#include "hopfield/gaussian.hpp"
#include "hopfield/limits.hpp"
#include "network/rules/conventions.hpp"
#include "network/simd/algebra.hpp"

namespace hopfield {
namespace {

/// Far past any use, and low enough that no sum of weights overflows.
constexpr double largest_weight = 1e100;

class Custom final : public Model {
 public:
  explicit Custom(Definition definition)
      : Model(std::move(definition)), conventions(options()), random_(options().weight_seed, 0xC0FFEE) {
    const std::size_t size = neurons();
    connections_left_ = size * (size - 1) / (options().symmetric ? 2 : 1);
    cuts_left_ = static_cast<std::size_t>(std::round(options().cut * static_cast<double>(connections_left_)));
    as_given_ = options().weights && !options().symmetric && cuts_left_ == 0;
    if (!as_given_) own_.reserve(size * size);
    set_costs({.field = size, .change = memories().size(), .summarises = true});
  }

  [[nodiscard]] std::unique_ptr<Fields> follow(const State& state) const override;

  void weights_into(std::size_t neuron, std::span<const std::uint32_t> sources, double* weights) const override {
    for (const std::uint32_t source : sources)
      *weights++ = row(neuron)[source] - (source == neuron ? removed(neuron) : 0);
  }

  [[nodiscard]] const double* row(std::size_t neuron) const {
    return &(as_given_ ? *options().weights : own_)[neuron * neurons()];
  }
  [[nodiscard]] double removed(std::size_t neuron) const { return conventions.diagonal ? 0 : row(neuron)[neuron]; }

  Conventions conventions;

 private:
  Routine learn() override {
    if (as_given_) co_return;
    const Gaussian gaussian;
    const std::size_t size = neurons();
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < size; ++j)
        own_.push_back(options().weights ? (*options().weights)[i * size + j] : gaussian(random_));
      for (std::size_t j = 0; j < i; ++j) shape_pair(own_[i * size + j], own_[j * size + i]);
      co_yield effort_of(30 * size);
    }
  }

  void shape_pair(double& forward, double& back) {
    if (options().symmetric) {
      forward = back = next_is_cut() ? 0 : (forward + back) / 2;
      return;
    }
    if (next_is_cut()) forward = 0;
    if (next_is_cut()) back = 0;
  }

  /// Selection sampling cuts the exact share. Its own stream leaves the weights the same at any share.
  bool next_is_cut() {
    const bool cut = cuts_left_ > 0 && cutter_.below(connections_left_) < cuts_left_;
    --connections_left_;
    if (cut) --cuts_left_;
    return cut;
  }

  [[nodiscard]] double learned_share() const override {
    return static_cast<double>(own_.size()) / static_cast<double>(neurons() * neurons());
  }

  Random random_;
  Random cutter_{random_.bits()};
  std::size_t connections_left_;
  std::size_t cuts_left_;
  bool as_given_;
  std::vector<double> own_;
};

class CustomFields final : public Fields {
 public:
  CustomFields(const Custom& rule, const State& state)
      : Fields(rule, state), rule_(rule), units_(rule.conventions), activities_(rule.neurons()) {}

 private:
  void summarise(Range neurons) override {
    if (neurons.first == 0) simd::unpack(state().cells, units_.gain, units_.offset, activities_.data());
  }
  void changed(std::size_t neuron, int amount) override { activities_[neuron] += units_.gain * amount; }

  [[nodiscard]] double weighted_sum(std::size_t neuron) const {
    return simd::dot(activities_, rule_.row(neuron)) - rule_.removed(neuron) * activities_[neuron];
  }
  [[nodiscard]] double field(std::size_t neuron) const override { return weighted_sum(neuron) - units_.threshold; }

  void fields(Range neurons, double* out) const override {
    for (std::size_t i = neurons.first; i < neurons.last; ++i)
      out[i - neurons.first] = -rule_.removed(i) * activities_[i] - units_.threshold;
    simd::add_product({rule_.row(neurons.first), neurons.size(), rule_.neurons(), rule_.neurons()}, activities_.data(),
                      1, out);
  }

  [[nodiscard]] double total_energy() const override {
    double quadratic = 0;
    for (std::size_t i = 0; i < activities_.size(); ++i) quadratic += activities_[i] * weighted_sum(i);
    return units_.energy(state().cells, quadratic);
  }

  const Custom& rule_;
  const Conventions& units_;
  std::vector<double> activities_;
};

std::unique_ptr<Fields> Custom::follow(const State& state) const {
  return std::make_unique<CustomFields>(*this, state);
}

}  // namespace

Result<double> custom_bytes(double neurons, double /*memories*/, const NetworkOptions& options) {
  const auto size = static_cast<std::size_t>(neurons);
  if (size > limits::matrix_neurons) {
    return failure("Custom weights are limited to ", format_count(limits::matrix_neurons), " neurons; this grid has ",
                   format_count(size), ".");
  }
  if (options.weights) {
    const std::vector<double>& weights = *options.weights;
    if (weights.size() != size * size) {
      return failure("A grid of ", counted(size, "neuron"), " takes ", size, "x", size, " weights, not ",
                     format_count(weights.size()), ".");
    }
    const auto wrong =
        std::ranges::find_if_not(weights, [](double weight) { return std::abs(weight) <= largest_weight; });
    const auto place = static_cast<std::size_t>(wrong - weights.begin());
    if (wrong != weights.end())
      return failure("The weight in row ", place / size + 1, ", column ", place % size + 1,
                     " is too large or not a number.");
  }
  return sizeof(double) * neurons * neurons;
}

std::shared_ptr<Model> create_custom(Definition definition) { return std::make_shared<Custom>(std::move(definition)); }

}  // namespace hopfield
