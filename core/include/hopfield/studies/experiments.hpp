#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hopfield/studies/lineup.hpp"
#include "hopfield/studies/sweep.hpp"

namespace hopfield {

enum class Experiment : std::uint8_t { load, noise, one_step, temperature, stable_count, sparse, capacity };
inline constexpr auto experiment_choices = std::to_array<Choice>({{"load", "Recall against load"},
                                                                  {"noise", "Recall against noise"},
                                                                  {"one-step", "One-step error"},
                                                                  {"temperature", "Overlap against temperature"},
                                                                  {"stable-count", "Stable memories"},
                                                                  {"sparse", "Sparse patterns"},
                                                                  {"capacity", "Capacity against N"}});

/// Each experiment reads the fields that its settings list. Start from `prepared`.
struct ExperimentOptions {
  enum class Source : std::uint8_t { random, memories, biased };
  enum class Measure : std::uint8_t { recalled, overlap };
  enum class Start : std::uint8_t { memory, mixture };

  static ExperimentOptions prepared(Experiment kind);

  Experiment kind = Experiment::load;
  Lineup lineup = {};
  Source source = Source::random;
  /// The share of ink in biased and sparse patterns.
  double ink = 0.7;
  int neurons = 100;
  int memories = 10;
  /// A second load, or 0.
  int more_memories = 0;

  /// The values along the plot: memories, a share of cells, a temperature, a threshold or neurons.
  double from = 0;
  double to = 1;
  double step = 1;
  bool six_loads = false;

  double flips = 0;
  Measure measure = Measure::recalled;
  double tolerance = 0;
  /// Which of the user's memories is cued, from 1; 0 takes each in turn.
  int cued = 0;
  int cues = 20;
  int trials = 100'000;
  Start start = Start::memory;
  int sweeps = 100;
  int warm_up = 0;
  int repeats = 10;
  std::uint32_t seed = 1;

  bool operator==(const ExperimentOptions&) const = default;
};
Settings settings_of(ExperimentOptions& options);

/// The options for another size of network, with the range along the plot in proportion where that grows with the
/// neurons: memories and thresholds do.
ExperimentOptions scaled_to(ExperimentOptions options, int neurons);

/// `memories` are used where the source is Source::memories. `at`, unless empty, replaces the
/// options' values along the plot.
std::unique_ptr<Sweep> start_experiment(const ExperimentOptions& options, std::vector<SharedPattern> memories = {},
                                        std::vector<double> at = {});

}  // namespace hopfield
