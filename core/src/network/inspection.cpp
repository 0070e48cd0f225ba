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

WeightHistogram::WeightHistogram(SharedNetwork network)
    : network_(std::move(network)), least_(HUGE_VAL), most_(-HUGE_VAL) {
  assert(rule_info(network_->options().rule).has_weights);
  const std::size_t size = network_->shape().cells();
  neurons_ = sampled() ? sample_neurons(size) : first_neurons(size);
  chart_.title = sampled() ? "A sample of the weights" : "The weights";
  chart_.x.label = "Weight";
  chart_.y.label = "Connections";
  chart_.y.min = 0;
  chart_.series.push_back({.name = "Connections", .style = Series::Style::bars});
}

bool WeightHistogram::sampled() const { return network_->shape().cells() > limits::matrix_neurons; }

void WeightHistogram::advance() {
  const Model& model = Model::of(*network_);
  std::vector<double>& counts = chart_.series.front().y;
  std::vector<double> row(neurons_.size());
  for (std::size_t work = 0; work < slice_work && !done();
       work += row.size() * weight_cost(model) + model.costs().change) {
    model.weights_into(neurons_[row_], neurons_, row.data());
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (column == row_) continue;
      if (passes_ == 0) {
        survey(row[column]);
      } else {
        ++counts[std::min(static_cast<std::size_t>((row[column] - bin_start_) / bin_width_), counts.size() - 1)];
      }
    }
    row_ = (row_ + 1) % neurons_.size();
    if (row_ == 0 && ++passes_ == 1) lay_out_bins();
  }
}

void WeightHistogram::survey(double weight) {
  least_ = std::min(least_, weight);
  most_ = std::max(most_, weight);
}

void WeightHistogram::lay_out_bins() {
  if (least_ > most_) return;
  double bins = 1;
  bin_start_ = least_ - bin_width_ / 2;
  if (const double spacing = Model::of(*network_).weight_spacing(); spacing > 0) {
    // A whole number of possible values in each bin, or the bars would alternate in height.
    const double values = std::round((most_ - least_) / spacing) + 1;
    const double in_each = std::ceil(values / most_bins);
    bins = std::ceil(values / in_each);
    bin_width_ = in_each * spacing;
    bin_start_ = least_ - spacing / 2;
  } else if (most_ - least_ > 1e-12 * std::max(1.0, std::abs(most_))) {
    bins = most_bins;
    bin_width_ = (most_ - least_) / (bins - 1);
    bin_start_ = least_ - bin_width_ / 2;
  }
  Series& bars = chart_.series.front();
  bars.y.resize(static_cast<std::size_t>(bins));
  for (std::size_t bin = 0; bin < bars.y.size(); ++bin) {
    const double centre = bin_start_ + (static_cast<double>(bin) + 0.5) * bin_width_;
    bars.x.push_back(std::abs(centre) < 1e-9 * bin_width_ ? 0 : centre);
  }
}

double WeightHistogram::progress() const { return share_done(passes_ * neurons_.size() + row_, 2 * neurons_.size()); }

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
