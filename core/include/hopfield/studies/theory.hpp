#pragma once

#include <optional>
#include <string>

#include "hopfield/options.hpp"

// What the rules do with independent, fair patterns.
namespace hopfield {

/// The most memories per neuron that a large network recalls (Amit, Gutfreund and Sompolinsky 1985).
inline constexpr double critical_load = 0.138;

/// The exact chance, from the binomial distribution, that one update changes a bit stored by Hebb's rule.
double one_step_error(int neurons, int memories, bool diagonal, Tie tie);
/// The same for a large network without a diagonal: erfc(sqrt(N / 2P)) / 2.
double gaussian_one_step_error(int neurons, int memories);
/// The largest q with q = tanh(q / T): the overlap with one of few memories.
double mean_field_overlap(double temperature);

/// A capacity for large N: factor * N^power / (ln N)^log_power.
struct CapacityLaw {
  std::string formula;
  double factor = 1;
  double power = 1;
  double log_power = 0;

  [[nodiscard]] double at(double neurons) const;
};
/// How many memories the rule holds with at most the share `tolerance` of wrong cells, where a law is known.
std::optional<CapacityLaw> capacity_law(const NetworkOptions& rule, double tolerance);

}  // namespace hopfield
