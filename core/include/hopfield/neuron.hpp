#pragma once

#include <cassert>
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "hopfield/network.hpp"

// One neuron seen closely: what reaches it, and what it does with that.
namespace hopfield {

/// A neuron's field in one state, taken apart: field = inputs + bias + cue - threshold.
struct NeuronSum {
  std::size_t neuron = 0;
  Cell cell = 0;
  /// What the weights bring, or the sum of `votes`.
  double inputs = 0;
  /// Learned and given together.
  double bias = 0;
  /// From a cue that is held as input.
  double cue = 0;
  double threshold = 0;
  /// Exactly 0 on a tie.
  double field = 0;
  /// Under a rule without weights, each memory's part of the field. Their sizes add up to 1, unless all are 0.
  std::vector<double> votes = {};
};

/// Sums of weights that cancel leave a rounding error behind. This makes it 0.
inline double without_residue(double value) { return std::abs(value) < 1e-12 ? 0 : value; }
/// What a cell counts as in a sum of weights: itself, or from 0 to 1 under 0/1 units.
double activity_of(Cell cell, const NetworkOptions& options);
/// What an update at zero temperature makes of a two-valued neuron.
Cell response_to(const NeuronSum& sum, const NetworkOptions& options);
/// The chance that an update at a temperature above 0 makes it ink.
double chance_of_ink(const NeuronSum& sum, double temperature);

/// Works out a NeuronSum, which on a large grid means reading the whole state.
class NeuronSumming : public RoutineJob {
 public:
  /// `values` is as for Network::field, and `cue` is what `input_field` gives.
  NeuronSumming(SharedNetwork network, Pattern state, std::span<const double> values, std::size_t neuron,
                double cue = 0);

  [[nodiscard]] bool is_for(const Pattern& state, std::span<const double> values, std::size_t neuron, double cue) const;
  [[nodiscard]] const NeuronSum& sum() const {
    assert(done());
    return sum_;
  }

 private:
  Routine run() override;

  SharedNetwork network_;
  Pattern state_;
  std::vector<double> values_;
  NeuronSum sum_;
};

struct Connection {
  std::size_t from = 0;
  double weight = 0;
};

/// Finds the largest weights into one neuron. Only where rule_info says has_weights.
class StrongestConnections : public RoutineJob {
 public:
  StrongestConnections(SharedNetwork network, std::size_t neuron, std::size_t most);

  [[nodiscard]] std::size_t neuron() const { return neuron_; }
  /// Once done. The strongest first, and none of weight 0. Among equals, the two signs take turns, and those
  /// taken are scattered over the grid.
  [[nodiscard]] const std::vector<Connection>& connections() const { return connections_; }
  /// Once done: how many of those left out are as strong as the last one taken.
  [[nodiscard]] std::size_t equals_left_out() const { return equals_left_out_; }

 private:
  Routine run() override;

  SharedNetwork network_;
  std::size_t neuron_;
  std::size_t most_;
  std::vector<Connection> connections_;
  std::size_t equals_left_out_ = 0;
};

/// Every weight and bias of a network with weights, worked out at once. For a few dozen neurons.
struct WholeNetwork {
  explicit WholeNetwork(const SharedNetwork& network);

  [[nodiscard]] std::size_t size() const { return biases.size(); }
  [[nodiscard]] double weight(std::size_t into, std::size_t from) const { return weights[into * size() + from]; }

  std::vector<double> weights;
  /// As in NeuronSum.
  std::vector<double> biases;
  /// The size of the strongest weight.
  double largest = 0;
  /// To within rounding.
  bool symmetric = true;
};

/// What `formulas_of` leaves out: the field or energy of a rule that it gives only one line, and the update.
std::vector<std::string> update_formulas(const NetworkOptions& network, const RecallOptions& recall);

}  // namespace hopfield
