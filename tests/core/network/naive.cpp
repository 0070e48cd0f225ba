#include "core/network/naive.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "hopfield/random.hpp"

namespace hopfield::naive {
namespace {

constexpr double tie = 1e-9;

double dot(const Vector& a, const Vector& b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

void add_outer(Matrix& matrix, const Vector& a, const Vector& b, double factor) {
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) matrix[i][j] += factor * a[i] * b[j];
  }
}

void scale(Matrix& matrix, double factor) {
  for (Vector& row : matrix) {
    for (double& entry : row) entry *= factor;
  }
}

void clear_diagonal(Matrix& matrix) {
  for (std::size_t i = 0; i < matrix.size(); ++i) matrix[i][i] = 0;
}

/// By Gram-Schmidt, applied twice.
Matrix projector(const Matrix& vectors, std::size_t size) {
  Matrix basis;
  Matrix result(size, Vector(size));
  for (Vector vector : vectors) {
    for (int pass = 0; pass < 2; ++pass) {
      for (const Vector& unit : basis) {
        const double along = dot(unit, vector);
        for (std::size_t i = 0; i < size; ++i) vector[i] -= along * unit[i];
      }
    }
    const double norm = std::sqrt(dot(vector, vector));
    if (norm <= 1e-6) continue;
    for (double& entry : vector) entry /= norm;
    add_outer(result, vector, vector, 1);
    basis.push_back(vector);
  }
  return result;
}

Vector overlaps_of(const Matrix& memories, const Vector& state) {
  Vector overlaps;
  for (const Vector& memory : memories) overlaps.push_back(dot(memory, state));
  return overlaps;
}

double log_sum_exp(const Vector& overlaps, double beta) {
  const double largest = std::ranges::max(overlaps);
  double sum = 0;
  for (const double overlap : overlaps) sum += std::exp(beta * (overlap - largest));
  return beta * largest + std::log(sum);
}

}  // namespace

Vector values_of(const Pattern& pattern) {
  Vector values(pattern.size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = pattern[i];
  return values;
}

Network::Network(Shape shape, NetworkOptions options, std::span<const SharedPattern> memories)
    : size_(shape.cells()), options_(std::move(options)), bias_(size_) {
  for (const SharedPattern& memory : memories) memories_.push_back(values_of(*memory));
  if (rule_info(options_.rule).has_weights) weights_.assign(size_, Vector(size_));
  learn();
  if (!options_.diagonal && !rule_info(options_.rule).implies.has(RuleOption::diagonal)) clear_diagonal(weights_);
  for (double& bias : bias_) bias -= options_.threshold;
  for (std::size_t i = 0; options_.bias && i < size_; ++i) bias_[i] += (*options_.bias)[i];
}

Network Network::holding(const Vector& cue, double input) const {
  Network held = *this;
  for (std::size_t i = 0; i < size_; ++i) held.bias_[i] += input * activity(cue[i]);
  return held;
}

void Network::cut_as(const Vector& kept) {
  for (std::size_t i = 0; i < size_; ++i) {
    for (std::size_t j = 0; j < size_; ++j) {
      if (i != j && kept[i * size_ + j] == 0) bias_[i] += centre_ * std::exchange(weights_[i][j], 0);
    }
  }
}

// A rule without a formula must not compile, whatever the build's warnings.
#pragma GCC diagnostic error "-Wswitch"

void Network::learn() {
  switch (options_.rule) {
    case Rule::hebb:
      return learn_hebb();
    case Rule::centred:
      return learn_centred();
    case Rule::storkey:
      return learn_storkey();
    case Rule::projection:
      return learn_projection();
    case Rule::perceptron:
      return learn_perceptron();
    case Rule::newhop:
      return learn_newhop();
    case Rule::custom:
      return copy_weights();
    // These have no weights. Their formulas are in `field` and `energy`.
    case Rule::exponential:
    case Rule::polynomial:
    case Rule::softmax:
      return;
  }
}

void Network::copy_weights() {
  for (std::size_t i = 0; i < size_; ++i) {
    for (std::size_t j = 0; j < size_; ++j) {
      const double weight = (*options_.weights)[i * size_ + j];
      weights_[i][j] = options_.symmetric ? (weight + (*options_.weights)[j * size_ + i]) / 2 : weight;
    }
  }
}

void Network::learn_projection() { weights_ = projector(memories_, size_); }

void Network::learn_hebb() {
  for (const Vector& memory : memories_) add_outer(weights_, memory, memory, 1);
  if (options_.scale == Scale::per_neuron) scale(weights_, 1.0 / size_);
}

void Network::learn_centred() {
  double total = 0;
  for (const Vector& memory : memories_) total += std::accumulate(memory.begin(), memory.end(), 0.0);
  const double mean = total / (size_ * memories_.size());
  for (Vector centred : memories_) {
    for (double& cell : centred) cell -= mean;
    add_outer(weights_, centred, centred, 1 / (size_ * std::max(1 - mean * mean, 1e-9)));
  }
  if (!options_.diagonal) clear_diagonal(weights_);
  if (options_.units == Units::binary) return;
  centre_ = mean;
  for (std::size_t i = 0; i < size_; ++i)
    bias_[i] = mean * (1 - std::accumulate(weights_[i].begin(), weights_[i].end(), 0.0));
}

void Network::learn_storkey() {
  for (const Vector& x : memories_) {
    const Matrix old = weights_;
    const Vector fields = overlaps_of(old, x);
    const auto local = [&](std::size_t i, std::size_t j) { return fields[i] - old[i][j] * x[j]; };
    for (std::size_t i = 0; i < size_; ++i) {
      for (std::size_t j = 0; j < size_; ++j)
        weights_[i][j] += (x[i] * x[j] - x[i] * local(j, i) - local(i, j) * x[j]) / size_;
    }
    clear_diagonal(weights_);
  }
}

void Network::learn_perceptron() {
  const double margin = options_.margin * static_cast<double>(size_);
  bool corrected = true;
  for (int epoch = 0; epoch < 2000 && corrected; ++epoch) {
    corrected = false;
    for (const Vector& x : memories_) {
      Vector push(size_);
      for (std::size_t i = 0; i < size_; ++i) push[i] = x[i] * (dot(weights_[i], x) + bias_[i]) < margin ? x[i] : 0;
      if (dot(push, push) == 0) continue;
      corrected = true;
      add_outer(weights_, push, x, 1);
      add_outer(weights_, x, push, 1);
      clear_diagonal(weights_);
      for (std::size_t i = 0; i < size_; ++i) bias_[i] += push[i];
    }
  }
  scale(weights_, 1 / margin);
  for (double& bias : bias_) bias /= margin;
}

void Network::learn_newhop() {
  const double tau = 10;
  const double step = 0.15;
  const Vector& anchor = memories_.back();
  Matrix differences = memories_;
  for (Vector& difference : differences) {
    for (std::size_t i = 0; i < size_; ++i) difference[i] -= anchor[i];
  }
  const Matrix inside = projector(differences, size_);
  for (std::size_t i = 0; i < size_; ++i) {
    for (std::size_t j = 0; j < size_; ++j) {
      const double outside = (i == j ? 1 : 0) - inside[i][j];
      weights_[i][j] = std::exp(step) * inside[i][j] + std::exp(-tau * step) * outside;
      bias_[i] += (1 + tau) * (1 - std::exp(-tau * step)) / tau * outside * anchor[j];
    }
  }
}

double Network::activity(double cell) const { return options_.units == Units::binary ? (cell + 1) / 2 : cell; }

double Network::interaction(double overlap, double largest) const {
  if (options_.rule == Rule::exponential) return std::exp(options_.beta * (overlap - largest));
  return std::pow((options_.rectified ? std::max(overlap, 0.0) : overlap) / size_, options_.degree);
}

double Network::field(const Vector& state, std::size_t i) const {
  double sum = bias_[i];
  if (!weights_.empty()) {
    for (std::size_t j = 0; j < size_; ++j) sum += weights_[i][j] * activity(state[j]);
    return sum;
  }
  const Vector overlaps = overlaps_of(memories_, state);
  if (options_.rule == Rule::softmax) {
    const double normaliser = log_sum_exp(overlaps, options_.beta);
    for (std::size_t k = 0; k < overlaps.size(); ++k)
      sum += memories_[k][i] * std::exp(options_.beta * overlaps[k] - normaliser);
    return sum;
  }
  const double largest = std::ranges::max(overlaps);
  double total = 0;
  for (std::size_t k = 0; k < overlaps.size(); ++k) {
    const double rest = overlaps[k] - memories_[k][i] * state[i];
    const double gain = interaction(rest + 1, largest) - interaction(rest - 1, largest);
    sum += memories_[k][i] * gain;
    total += std::abs(gain);
  }
  return total > 0 ? sum / total : 0;
}

double Network::energy(const Vector& state) const {
  const Vector overlaps = overlaps_of(memories_, state);
  if (options_.rule == Rule::exponential) return -log_sum_exp(overlaps, options_.beta) / options_.beta;
  if (options_.rule == Rule::softmax) {
    return (std::log(overlaps.size()) - log_sum_exp(overlaps, options_.beta)) / options_.beta +
           (dot(state, state) + size_) / 2;
  }
  double sum = 0;
  if (options_.rule == Rule::polynomial) {
    for (const double overlap : overlaps) sum -= interaction(overlap, 0);
    return sum;
  }
  for (std::size_t i = 0; i < size_; ++i) sum -= activity(state[i]) * (field(state, i) + bias_[i]) / 2;
  if (options_.rule == Rule::newhop) return sum + dot(state, state) / 2;
  return options_.half_energy ? sum : 2 * sum;
}

double Network::respond(const Vector& state, std::size_t i) const {
  const double h = field(state, i);
  if (rule_info(options_.rule).real_valued) return std::clamp(h, -1.0, 1.0);
  if (std::abs(h) > tie) return h > 0 ? 1 : -1;
  if (options_.tie == Tie::keep) return state[i];
  return options_.tie == Tie::plus ? 1 : 0;
}

Vector Network::all_at_once(const Vector& state) const {
  Vector next(size_);
  for (std::size_t i = 0; i < size_; ++i) next[i] = respond(state, i);
  return next;
}

Run Network::recall(const Vector& cue, const RecallOptions& options, bool keep_steps) const {
  if (options.input != 0) {
    RecallOptions without = options;
    without.input = 0;
    return holding(cue, options.input).recall(cue, without, keep_steps);
  }
  const bool real = rule_info(options_.rule).real_valued;
  const Update update = real ? Update::synchronous : options.order.empty() ? options.update : Update::sequential;
  const int limit = options.max_sweeps > 0 ? options.max_sweeps : usual_sweep_limit(options_.rule, update);
  const double last_temperature = options.anneal ? options.final_temperature : options.temperature;
  const int last_sweeps = std::min(limit / 2, std::max(10, limit / 10));
  const auto same = [](const Vector& a, const Vector& b) {
    return std::ranges::equal(a, b, [](double x, double y) { return std::abs(x - y) < tie; });
  };
  Run run = {.state = cue, .steps = {cue}};
  Matrix visited = {cue};
  while (run.sweeps < limit) {
    const double cooled = std::min(1.0, run.sweeps / static_cast<double>(limit - last_sweeps));
    const double temperature = (1 - cooled) * options.temperature + cooled * last_temperature;
    const bool heated = temperature > 0;
    // The draws are part of what a seed promises, so they are made here just as in the product.
    Random random(options.seed, (std::uint64_t{0x5EED} << 40U) + run.sweeps++);
    const Vector& before = visited.back();
    std::vector<std::size_t> order(size_);
    std::iota(order.begin(), order.end(), 0);
    if (!real && !options.order.empty()) order.assign(options.order.begin(), options.order.end());
    bool moved = false;
    for (std::size_t step = 0; step < order.size(); ++step) {
      if (update == Update::shuffled) std::swap(order[step], order[step + random.below(size_ - step)]);
      const std::size_t i = update == Update::random ? random.below(size_) : order[step];
      const Vector& seen = update == Update::synchronous ? before : run.state;
      const double old = run.state[i];
      if (heated) {
        run.state[i] = random.uniform() < (1 + std::tanh(field(seen, i) / temperature)) / 2 ? 1 : -1;
      } else {
        run.state[i] = respond(seen, i);
      }
      moved = moved || std::abs(run.state[i] - old) >= tie;
      if (keep_steps && (update != Update::synchronous || step + 1 == size_)) run.steps.push_back(run.state);
    }
    if (heated || last_temperature > 0) {
      visited = {run.state};
      continue;
    }
    const bool repeatable = !real && (update == Update::synchronous || update == Update::sequential);
    if (update == Update::random ? same(all_at_once(before), before) : !moved) {
      run.stop = Stop::fixed_point;
      const Vector next = all_at_once(run.state);
      for (std::size_t i = 0; i < size_ && !real; ++i) run.held_back += next[i] != run.state[i] ? 1 : 0;
      break;
    }
    if (repeatable && std::ranges::find(visited, run.state) != visited.end()) {
      run.stop = Stop::cycle;
      break;
    }
    visited.push_back(run.state);
  }
  return run;
}

}  // namespace hopfield::naive
