#include "hopfield/neuron.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "network/rules/conventions.hpp"

namespace hopfield {
namespace {

/// Sums of weights that cancel leave about this much behind.
double without_residue(double value) { return std::abs(value) < 1e-12 ? 0 : value; }

Routine read_in_slices(const Model& model, Fields& fields) {
  fields.forget();
  while (!fields.ready()) {
    fields.read_slice();
    co_yield model.slice_effort();
  }
}

/// The state in which no neuron sends anything, so that a field is only its bias and threshold.
Pattern silent_state(Shape shape, const Conventions& conventions) {
  if (conventions.activity(-1) == 0) return Pattern(shape);
  const std::size_t words = (shape.cells() + word_bits - 1) / word_bits;
  return Pattern::from_planes(shape, std::vector<Word>(words), std::vector<Word>(words, ~Word{0}));
}

/// In single precision, so that weights which differ only by rounding are equal.
float strength(Connection connection) { return static_cast<float>(std::abs(connection.weight)); }

bool comes_first(Connection a, Connection b) {
  // Multiples of the golden ratio fall evenly, however many are taken.
  const auto scattered = [](Connection connection) {
    return static_cast<std::uint32_t>(connection.from * 0x9E3779B9U);
  };
  return strength(a) != strength(b) ? strength(a) > strength(b) : scattered(a) < scattered(b);
}

}  // namespace

double activity_of(Cell cell, const NetworkOptions& options) { return Conventions(options).activity(cell); }

Cell response_to(const NeuronSum& sum, const NetworkOptions& options) {
  return after_update(sum.field, sum.cell, options.tie, 0);
}

double chance_of_ink(const NeuronSum& sum, double temperature) {
  return 1 / (1 + odds_of_paper(sum.field, temperature));
}

NeuronSumming::NeuronSumming(SharedNetwork network, Pattern state, std::span<const double> values, std::size_t neuron)
    : network_(std::move(network)),
      state_(std::move(state)),
      values_(values.begin(), values.end()),
      sum_{.neuron = neuron, .cell = state_[neuron]} {
  assert(state_.shape() == network_->shape());
}

bool NeuronSumming::is_for(const Pattern& state, std::span<const double> values, std::size_t neuron) const {
  return neuron == sum_.neuron && state == state_ && std::ranges::equal(values, values_);
}

Routine NeuronSumming::run() {
  const Model& model = Model::of(*network_);
  State state{Pattern()};
  assign_state(model, state_, values_, state);
  const std::unique_ptr<Fields> fields = model.follow(state);
  co_await read_in_slices(model, *fields);
  const double field = fields->at(sum_.neuron);
  sum_.field = sum_.inputs = std::abs(field) > model.tie_width() ? field : 0;
  if (!rule_info(model.options().rule).has_weights) {
    sum_.votes = fields->votes_on(sum_.neuron);
    co_return;
  }

  const Conventions conventions(model.options());
  assign_state(model, silent_state(model.shape(), conventions), {}, state);
  co_await read_in_slices(model, *fields);
  sum_.threshold = conventions.threshold;
  sum_.bias = without_residue(fields->at(sum_.neuron) + sum_.threshold);
  sum_.inputs = without_residue(sum_.field - sum_.bias + sum_.threshold);
}

StrongestConnections::StrongestConnections(SharedNetwork network, std::size_t neuron, std::size_t most)
    : network_(std::move(network)), neuron_(neuron), most_(most) {
  assert(rule_info(network_->options().rule).has_weights && neuron < network_->shape().cells() && most > 0);
}

Routine StrongestConnections::run() {
  const Model& model = Model::of(*network_);
  const std::size_t cost = 2 * model.memories().size() + visit_cost;
  std::vector<std::uint32_t> sources;
  std::vector<double> weights;
  for (std::size_t first = 0; first < model.neurons(); first += sources.size()) {
    sources.resize(std::min(model.neurons() - first, slice_work / cost));
    std::iota(sources.begin(), sources.end(), static_cast<std::uint32_t>(first));
    weights.resize(sources.size());
    model.weights_into(neuron_, sources, weights.data());
    for (std::size_t j = 0; j < weights.size(); ++j) consider({first + j, without_residue(weights[j])});
    co_yield effort_of(sources.size() * cost + model.costs().change);
  }
}

void StrongestConnections::consider(Connection connection) {
  if (connection.weight == 0) return;
  if (connections_.size() < most_ || comes_first(connection, connections_.back())) {
    connections_.insert(std::ranges::upper_bound(connections_, connection, comes_first), connection);
    if (connections_.size() <= most_) return;
    connection = connections_.back();
    connections_.pop_back();
    if (strength(connection) < strength(connections_.back())) equals_left_out_ = 0;
  }
  if (strength(connection) == strength(connections_.back())) ++equals_left_out_;
}

}  // namespace hopfield
