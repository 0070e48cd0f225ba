#include "hopfield/inspection.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "hopfield/limits.hpp"
#include "hopfield/random.hpp"
#include "network/model.hpp"

namespace hopfield {
namespace {

constexpr std::size_t sampled_neurons = 700;
constexpr double most_bins = 41;

std::vector<std::uint32_t> first_neurons(std::size_t count) {
  std::vector<std::uint32_t> neurons(count);
  std::iota(neurons.begin(), neurons.end(), 0U);
  return neurons;
}

/// One neuron from each of so many equal stretches of the grid.
std::vector<std::uint32_t> sample_neurons(std::size_t size) {
  Random random(1);
  std::vector<std::uint32_t> neurons(sampled_neurons);
  for (std::size_t k = 0; k < sampled_neurons; ++k) {
    const std::size_t first = k * size / sampled_neurons;
    neurons[k] = first + random.below((k + 1) * size / sampled_neurons - first);
  }
  return neurons;
}

std::size_t weight_cost(const Model& model) { return 2 * model.memories().size() + 30; }
double share_done(std::size_t done, std::size_t all) {
  return done == all ? 1 : static_cast<double>(done) / static_cast<double>(all);
}

/// The weights into `neurons[k]` from the rest of `neurons`.
void weights_from_others(const Model& model, std::span<const std::uint32_t> neurons, std::size_t k,
                         std::vector<double>& row) {
  row.resize(neurons.size());
  model.weights_into(neurons[k], neurons, row.data());
  row.erase(row.begin() + static_cast<std::ptrdiff_t>(k));
}

/// Gives `bars` an empty bin for each stretch of the weights. Returns where the first starts, and their width.
std::pair<double, double> lay_out_bins(double least, double most, double spacing, Series& bars) {
  double bins = 1;
  double width = 1;
  if (spacing > 0) {
    // A whole number of possible values in each bin, or the bars would alternate in height.
    const double values = std::round((most - least) / spacing) + 1;
    const double in_each = std::ceil(values / most_bins);
    bins = std::ceil(values / in_each);
    width = in_each * spacing;
  } else if (most - least > 1e-12 * std::max(1.0, std::abs(most))) {
    bins = most_bins;
    width = (most - least) / (bins - 1);
  }
  const double start = least - (spacing > 0 ? spacing : width) / 2;
  bars.y.resize(static_cast<std::size_t>(bins));
  for (std::size_t bin = 0; bin < bars.y.size(); ++bin) {
    const double centre = start + (static_cast<double>(bin) + 0.5) * width;
    bars.x.push_back(std::abs(centre) < 1e-9 * width ? 0 : centre);
  }
  return {start, width};
}

}  // namespace

WeightTile::WeightTile(SharedNetwork network, std::vector<std::uint32_t> rows, std::vector<std::uint32_t> columns)
    : network_(std::move(network)), rows_(std::move(rows)), columns_(std::move(columns)) {
  assert(Model::of(*network_).has_weights_between(rows_, columns_));
  weights_.reserve(rows_.size() * columns_.size());
}

WeightTile::WeightTile(const SharedNetwork& network, std::size_t neuron)
    : WeightTile(network, {static_cast<std::uint32_t>(neuron)}, first_neurons(network->shape().cells())) {}

void WeightTile::advance() {
  const Model& model = Model::of(*network_);
  std::vector<double> part;
  for (std::size_t work = 0; work < slice_work && !done();
       work += part.size() * weight_cost(model) + model.costs().change) {
    const std::size_t column = weights_.size() % columns_.size();
    part.resize(std::min(columns_.size() - column, slice_work / weight_cost(model)));
    model.weights_into(rows_[weights_.size() / columns_.size()], {&columns_[column], part.size()}, part.data());
    weights_.insert(weights_.end(), part.begin(), part.end());
  }
}

double WeightTile::progress() const { return share_done(weights_.size(), rows_.size() * columns_.size()); }

WeightHistogram::WeightHistogram(SharedNetwork network) : network_(std::move(network)) {
  assert(rule_info(network_->options().rule).has_weights);
}

bool WeightHistogram::sampled() const { return network_->shape().cells() > limits::matrix_neurons; }

Routine WeightHistogram::run() {
  const Model& model = Model::of(*network_);
  const std::vector<std::uint32_t> neurons =
      sampled() ? sample_neurons(model.neurons()) : first_neurons(model.neurons());
  chart_ = {.title = sampled() ? "A sample of the weights" : "The weights",
            .x = {.label = "Weight"},
            .y = {.label = "Connections", .min = 0}};
  Series& bars = chart_.series.emplace_back(Series{.name = "Connections", .style = Series::Style::bars});
  if (neurons.size() < 2) co_return;

  std::vector<double> row;
  const Effort row_effort = effort_of(neurons.size() * weight_cost(model) + model.costs().change);
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  for (std::size_t k = 0; k < neurons.size(); ++k) {
    weights_from_others(model, neurons, k, row);
    for (const double weight : row) {
      least = std::min(least, weight);
      most = std::max(most, weight);
    }
    set_progress(share_done(k, 2 * neurons.size()));
    co_yield row_effort;
  }
  const auto [start, width] = lay_out_bins(least, most, model.weight_spacing(), bars);
  for (std::size_t k = 0; k < neurons.size(); ++k) {
    weights_from_others(model, neurons, k, row);
    for (const double weight : row)
      ++bars.y[std::min(static_cast<std::size_t>((weight - start) / width), bars.y.size() - 1)];
    set_progress(share_done(neurons.size() + k, 2 * neurons.size()));
    co_yield row_effort;
  }
}

OverlapMatrix::OverlapMatrix(std::span<const SharedPattern> rows, std::span<const SharedPattern> columns)
    : rows_(rows.begin(), rows.end()), columns_(columns.begin(), columns.end()) {
  shares_.reserve(rows_.size() * columns_.size());
}

void OverlapMatrix::advance() {
  for (std::size_t work = 0; work < slice_work && !done(); work += rows_.front()->ink().size() + visit_cost) {
    const Pattern& row = *rows_[shares_.size() / columns_.size()];
    shares_.push_back(overlap(row, *columns_[shares_.size() % columns_.size()]) / static_cast<double>(row.size()));
  }
}

double OverlapMatrix::progress() const { return share_done(shares_.size(), rows_.size() * columns_.size()); }

}  // namespace hopfield
