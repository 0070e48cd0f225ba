#include "hopfield/neuron.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "network/rules/conventions.hpp"

namespace hopfield {
namespace {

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

/// The strongest connections of one sign that have been seen so far. GCC lets no coroutine hold an anonymous type.
struct ConnectionShortlist {
  void consider(Connection connection, std::size_t most) {
    if (kept.size() < most || comes_first(connection, kept.back())) {
      kept.insert(std::ranges::upper_bound(kept, connection, comes_first), connection);
      if (kept.size() <= most) return;
      connection = kept.back();
      kept.pop_back();
      if (strength(connection) < strength(kept.back())) equals_dropped = 0;
    }
    if (strength(connection) == strength(kept.back())) ++equals_dropped;
  }

  [[nodiscard]] float next_strength() const { return taken < kept.size() ? strength(kept[taken]) : -1; }

  [[nodiscard]] std::size_t count_not_taken(float as_strong_as) const {
    std::size_t count = !kept.empty() && strength(kept.back()) == as_strong_as ? equals_dropped : 0;
    for (std::size_t i = taken; i < kept.size(); ++i) count += strength(kept[i]) == as_strong_as ? 1 : 0;
    return count;
  }

  std::vector<Connection> kept;
  /// As strong as the last one kept.
  std::size_t equals_dropped = 0;
  std::size_t taken = 0;
};

double activity_of(Cell cell, const NetworkOptions& options) { return Conventions(options).activity(cell); }

Cell response_to(const NeuronSum& sum, const NetworkOptions& options) {
  return after_update(sum.field, sum.cell, options.tie, 0);
}

double chance_of_ink(const NeuronSum& sum, double temperature) {
  return 1 / (1 + odds_of_paper(sum.field, temperature));
}

NeuronSumming::NeuronSumming(SharedNetwork network, Pattern state, std::span<const double> values, std::size_t neuron,
                             double cue)
    : network_(std::move(network)),
      state_(std::move(state)),
      values_(values.begin(), values.end()),
      sum_{.neuron = neuron, .cell = state_[neuron], .cue = cue} {
  assert(state_.shape() == network_->shape());
}

bool NeuronSumming::is_for(const Pattern& state, std::span<const double> values, std::size_t neuron, double cue) const {
  return neuron == sum_.neuron && cue == sum_.cue && state == state_ && std::ranges::equal(values, values_);
}

Routine NeuronSumming::run() {
  const Model& model = Model::of(*network_);
  State state{Pattern()};
  assign_state(model, state_, values_, state);
  const std::unique_ptr<Fields> fields = model.follow(state);
  co_await read_in_slices(model, *fields);
  const double field = fields->at(sum_.neuron) + sum_.cue;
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
  sum_.inputs = without_residue(sum_.field - sum_.bias - sum_.cue + sum_.threshold);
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
  ConnectionShortlist positive;
  ConnectionShortlist negative;
  for (std::size_t first = 0; first < model.neurons(); first += sources.size()) {
    sources.resize(std::min(model.neurons() - first, slice_work / cost));
    std::iota(sources.begin(), sources.end(), static_cast<std::uint32_t>(first));
    weights.resize(sources.size());
    model.weights_into(neuron_, sources, weights.data());
    for (std::size_t j = 0; j < weights.size(); ++j) {
      if (without_residue(weights[j]) != 0)
        (weights[j] > 0 ? positive : negative).consider({first + j, weights[j]}, most_);
    }
    co_yield effort_of(sources.size() * cost + model.costs().change);
  }
  while (connections_.size() < std::min(most_, positive.kept.size() + negative.kept.size())) {
    const float lead = positive.next_strength() - negative.next_strength();
    ConnectionShortlist& list = lead > 0 || (lead == 0 && positive.taken <= negative.taken) ? positive : negative;
    connections_.push_back(list.kept[list.taken++]);
  }
  if (connections_.empty()) co_return;
  const float weakest = strength(connections_.back());
  equals_left_out_ = positive.count_not_taken(weakest) + negative.count_not_taken(weakest);
}

WholeNetwork::WholeNetwork(const SharedNetwork& network) {
  const Conventions conventions(network->options());
  biases = network->fields(silent_state(network->shape(), conventions));
  for (double& bias : biases) bias = without_residue(bias + conventions.threshold);
  std::vector<std::uint32_t> all(size());
  std::iota(all.begin(), all.end(), 0U);
  weights = network->weights(all, all);
  for (double& each : weights) {
    each = without_residue(each);
    largest = std::max(largest, std::abs(each));
  }
  for (std::size_t i = 0; i < size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) symmetric = symmetric && without_residue(weight(i, j) - weight(j, i)) == 0;
  }
}

}  // namespace hopfield
