#pragma once

#include <span>
#include <string_view>

#include "hopfield/studies/experiments.hpp"

namespace hopfield::app {

/// Settings that answer one question, which courses often ask.
struct ExperimentExample {
  Experiment kind;
  std::string_view label;
  /// What differs from the prepared experiment, as name=value with spaces between.
  std::string_view changes;

  [[nodiscard]] ExperimentOptions options() const;
};

/// The first of each kind is the prepared experiment itself.
std::span<const ExperimentExample> experiment_examples();
/// What the experiment shows, in a sentence or two.
std::string_view experiment_summary(Experiment kind);

}  // namespace hopfield::app
