#pragma once

#include <span>

#include "network/model.hpp"

namespace hopfield {

/// The conventions of a rule with weights, with defaults for those that the rule does not take.
/// A cell s counts as the activity u = gain s + offset, and the field is W u + b - threshold.
struct Conventions {
  explicit Conventions(const NetworkOptions& options);

  [[nodiscard]] double activity(Cell cell) const { return gain * cell + offset; }
  /// sum_i u_i
  [[nodiscard]] double total_activity(const Pattern& state) const;
  /// sum_i u_i^2
  [[nodiscard]] double total_squares(const Pattern& state) const;
  /// sum_i weights[i] u_i^2, given the sum of the weights.
  [[nodiscard]] double weighted_squares(const Pattern& state, std::span<const double> weights, double total) const;
  /// The energy, from u.W u and b.u.
  [[nodiscard]] double energy(const Pattern& state, double quadratic, double biased = 0) const;

  bool diagonal = false;
  double gain = 1;
  double offset = 0;
  double threshold = 0;
  double energy_scale = 1;
};

/// The sum of each memory's cells, padded as Columns needs.
std::vector<int> cell_sums(const Model& model);

}  // namespace hopfield
