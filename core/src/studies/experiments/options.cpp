#include <algorithm>
#include <cmath>

#include "hopfield/limits.hpp"
#include "hopfield/studies/experiments.hpp"

namespace hopfield {
namespace {

using enum Experiment;
using Source = ExperimentOptions::Source;

constexpr int most_neurons = 10'000;

constexpr auto sources =
    std::to_array<Choice>({{"random", "Random"}, {"memories", "My memories"}, {"biased", "Biased"}});
constexpr auto measures = std::to_array<Choice>({{"recalled", "Share recalled"}, {"overlap", "Final overlap"}});
constexpr auto starts = std::to_array<Choice>({{"memory", "A memory"}, {"mixture", "A mixture of three"}});

bool among(Experiment kind, std::initializer_list<Experiment> kinds) { return std::ranges::count(kinds, kind) > 0; }

bool scales(Experiment kind) { return among(kind, {load, one_step, stable_count, sparse}); }

/// Temperature and sparse patterns have one rule each, so they keep only some conventions.
void add_lineup(Settings& rows, ExperimentOptions& options) {
  for (const Setting& row : settings_of(options.lineup)) {
    if (options.kind == temperature && row.name != "update") continue;
    if (options.kind == sparse && row.name != "diagonal" && row.name != "tie") continue;
    if (options.kind == one_step && row.name == "update") continue;
    rows.push_back(row);
    if (options.kind == stable_count && row.name == "update") rows.back().applies &= options.flips > 0;
    if (options.kind == capacity && row.name == "update") rows.back().applies &= options.flips + options.tolerance > 0;
  }
}

void add_patterns(Settings& rows, ExperimentOptions& options) {
  const Experiment kind = options.kind;
  const bool generated = options.source != Source::memories;
  rows.push_back({.name = "patterns",
                  .label = "Patterns",
                  .help = "Fresh patterns for every repeat, or your own memories.",
                  .field = choice_field(options.source),
                  .choices = std::span(sources).first(kind == sparse ? 2 : 3)});
  rows.push_back({.name = kind == sparse ? "activity" : "ink",
                  .label = kind == sparse ? "Activity" : "Share of ink",
                  .help = kind == sparse ? "The share of active neurons. A half and a tenth of it are tried too."
                                         : "The chance that each cell of a biased pattern is ink.",
                  .field = &options.ink,
                  .min = 0.01,
                  .max = 0.99,
                  .step = 0.01,
                  .applies = kind == sparse ? generated : options.source == Source::biased,
                  .reason = "is for other patterns",
                  .minor = true});
  rows.push_back({.name = "neurons",
                  .label = "Neurons",
                  .help = scales(kind) ? "The size of the network. Changing it on the page scales the range with it."
                                       : "The size of the network.",
                  .field = &options.neurons,
                  .min = 2,
                  .max = most_neurons,
                  .applies = generated,
                  .reason = "is set by your memories",
                  .minor = true});
  if (!among(kind, {noise, temperature, sparse})) return;
  rows.push_back({.name = "stored",
                  .label = kind == sparse ? "Most memories" : "Memories",
                  .help = "How many patterns are stored.",
                  .field = &options.memories,
                  .min = 1,
                  .max = limits::memories,
                  .applies = generated,
                  .reason = "is set by your memories",
                  .minor = true});
  if (kind != temperature) return;
  rows.push_back({.name = "alsoStored",
                  .label = "Second load",
                  .help = "Another number of memories to try, or 0.",
                  .field = &options.more_memories,
                  .max = limits::memories,
                  .applies = generated,
                  .reason = "is set by your memories",
                  .minor = true});
}

void add_range(Settings& rows, ExperimentOptions& options) {
  const bool counts = among(options.kind, {load, one_step, stable_count});
  const bool free = !counts || options.source != Source::memories;
  if (options.kind == one_step) {
    rows.push_back({.name = "sixLoads",
                    .label = "Six set loads",
                    .help = "12, 24, 48, 70, 100 and 120 memories for every 120 neurons.",
                    .field = &options.six_loads,
                    .applies = free,
                    .reason = "is set by your memories",
                    .minor = true});
  }
  const bool sizes = options.kind == capacity;
  const double least = counts ? 1 : sizes ? 2 : options.kind == sparse ? -1000 : 0;
  double most = options.kind == noise ? 1 : options.kind == temperature ? 5 : 1000;
  if (counts || sizes) most = counts ? limits::memories : most_neurons;
  const auto add = [&](std::string_view name, std::string_view label, std::string_view help, double& field) {
    rows.push_back({.name = name,
                    .label = label,
                    .help = help,
                    .field = &field,
                    .min = least,
                    .max = most,
                    .applies = free && !options.six_loads,
                    .reason = free ? "is replaced by the six set loads" : "is set by your memories",
                    .minor = true});
  };
  add("from",
      counts  ? "Memories from"
      : sizes ? "Neurons from"
              : "From",
      "The first value along the plot.", options.from);
  add("to", counts ? "Memories to" : sizes ? "Neurons to" : "To", "The last value along the plot.", options.to);
  add("step", "In steps of", "The gap between values.", options.step);
  rows.back().min = counts || sizes ? 1 : 0.001;
}

void add_recall(Settings& rows, ExperimentOptions& options) {
  const Experiment kind = options.kind;
  if (kind != noise) {
    rows.push_back({.name = "flips",
                    .label = "Share flipped",
                    .help = "The share of each cue's cells that is flipped first.",
                    .field = &options.flips,
                    .step = 0.01});
  }
  if (kind == stable_count) return;
  if (kind != capacity) {
    rows.push_back({.name = "measure",
                    .label = "Measure",
                    .help = "The share of cues that come back, or the final overlap with the memory, from -1 to 1.",
                    .field = choice_field(options.measure),
                    .choices = measures});
  }
  rows.push_back({.name = "tolerance",
                  .label = "Tolerance",
                  .help = "The share of cells that may be wrong in a cue that counts as recalled.",
                  .field = &options.tolerance,
                  .max = 0.5,
                  .step = 0.01,
                  .applies = options.measure == ExperimentOptions::Measure::recalled,
                  .reason = "is for the other measure",
                  .minor = true});
  rows.push_back({.name = "cues",
                  .label = "Cues",
                  .help = kind == capacity ? "At most this many of the stored memories are tested, evenly spread."
                                           : "Cues for each point in each repeat.",
                  .field = &options.cues,
                  .min = 1,
                  .max = 10'000});
  if (kind == capacity) {
    rows.push_back({.name = "stored",
                    .label = "Most memories",
                    .help = "The search stops here. A capacity that reaches it is marked \"at least\".",
                    .field = &options.memories,
                    .min = 1,
                    .max = limits::memories});
  }
  if (kind != noise) return;
  rows.push_back({.name = "cued",
                  .label = "Memory to cue",
                  .help = "Its number, from 1. With 0, each is cued in turn.",
                  .field = &options.cued,
                  .max = limits::memories,
                  .applies = options.source == Source::memories,
                  .reason = "is for other patterns",
                  .minor = true});
}

void add_heat(Settings& rows, ExperimentOptions& options) {
  rows.push_back({.name = "start",
                  .label = "Start at",
                  .help = "The overlap is with the first memory, or the mean of those with the mixture's three.",
                  .field = choice_field(options.start),
                  .choices = starts});
  rows.push_back({.name = "sweeps",
                  .label = "Sweeps averaged",
                  .help = "A sweep is one update for each neuron.",
                  .field = &options.sweeps,
                  .min = 1,
                  .max = 100'000});
  rows.push_back({.name = "warmUp",
                  .label = "Warm-up sweeps",
                  .help = "Sweeps run before the average starts.",
                  .field = &options.warm_up,
                  .max = 100'000});
}

}  // namespace

ExperimentOptions ExperimentOptions::prepared(Experiment kind) {
  ExperimentOptions options{.kind = kind, .lineup = Lineup::of({Rule::hebb}, Tie::plus)};
  const auto along = [&](double from, double to, double step) {
    options.from = from;
    options.to = to;
    options.step = step;
  };
  switch (kind) {
    case load:
      options.lineup = Lineup::of({Rule::hebb, Rule::storkey, Rule::projection});
      options.neurons = 200;
      along(8, 144, 8);
      options.flips = 0.1;
      options.tolerance = 0.03;
      break;
    case noise:
      options.lineup = Lineup::of({Rule::hebb, Rule::projection, Rule::exponential});
      along(0, 1, 0.05);
      break;
    case one_step:
      options.lineup.diagonal = Lineup::Diagonal::both;
      options.neurons = 120;
      options.six_loads = true;
      along(12, 120, 12);
      break;
    case temperature:
      options.lineup.recall.update = Update::random;
      options.neurons = 200;
      options.memories = 7;
      options.more_memories = 45;
      along(0.1, 1.4, 0.1);
      options.warm_up = 50;
      options.repeats = 20;
      break;
    case stable_count:
      options.lineup.diagonal = Lineup::Diagonal::both;
      along(1, 300, 1);
      break;
    case sparse:
      options.lineup.diagonal = Lineup::Diagonal::kept;
      options.ink = 0.1;
      options.memories = 150;
      along(0, 10, 0.25);
      options.repeats = 20;
      break;
    case capacity:
      options.lineup = Lineup::of({Rule::hebb, Rule::storkey, Rule::polynomial}, Tie::plus);
      options.lineup.network.degree = 3;
      options.lineup.network.rectified = false;
      options.memories = 2000;
      along(20, 120, 20);
      options.cues = 100;
      break;
  }
  return options;
}

Settings settings_of(ExperimentOptions& options) {
  Settings rows;
  if (options.kind != capacity) add_patterns(rows, options);
  add_lineup(rows, options);
  add_range(rows, options);
  if (among(options.kind, {load, noise, stable_count, capacity})) add_recall(rows, options);
  if (options.kind == temperature) add_heat(rows, options);
  if (options.kind == one_step) {
    rows.push_back({.name = "trials",
                    .label = "Trials",
                    .help = "How many stored bits are tested at each load.",
                    .field = &options.trials,
                    .min = 100,
                    .max = 100'000'000});
  } else {
    rows.push_back({.name = "repeats",
                    .label = "Repeats",
                    .help = "Independent repeats of the whole sweep. The error bars come from their spread.",
                    .field = &options.repeats,
                    .min = 2,
                    .max = 10'000});
  }
  rows.push_back(seed_setting(options.seed));
  return rows;
}

ExperimentOptions scaled_to(ExperimentOptions options, int neurons) {
  const double factor = static_cast<double>(neurons) / options.neurons;
  options.neurons = neurons;
  if (!scales(options.kind) || factor == 1) return options;
  const double grains = options.kind == sparse ? 1000 : 1;
  Settings rows;
  add_range(rows, options);
  for (const Setting& row : rows) {
    if (row.is_switch()) continue;
    *std::get<double*>(row.field) = std::clamp(std::round(row.value() * factor * grains) / grains, row.min, row.max);
  }
  return options;
}

}  // namespace hopfield
