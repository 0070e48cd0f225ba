#pragma once

#include <array>
#include <vector>

#include "app/document/section.hpp"
#include "hopfield/pattern.hpp"
#include "hopfield/studies/attractors.hpp"
#include "hopfield/studies/compare.hpp"
#include "hopfield/studies/experiments.hpp"
#include "hopfield/studies/resonance.hpp"
#include "hopfield/studies/salesman.hpp"
#include "hopfield/studies/two_neurons.hpp"

namespace hopfield::app {

struct CompareSetup {
  enum class Source : std::uint8_t { example, memories };
  enum class Cue : std::uint8_t { noisy, drawing };

  Source source = Source::example;
  Cue cue = Cue::noisy;
  /// The memory that a noisy cue is made from, counting from 1.
  int memory = 2;
  CompareOptions options;

  bool operator==(const CompareSetup&) const = default;
};
Settings settings_of(CompareSetup& setup);

struct StateSpaceSetup {
  enum class Mode : std::uint8_t { plane, attractors };

  Mode mode = Mode::plane;
  TwoNeuronOptions plane;
  /// Lists the attractors of the user's own network where that is small enough.
  bool own_memories = true;
  /// The network that stores the example's memories.
  NetworkOptions example_network = example_small_network();
  AttractorOptions attractors;

  bool operator==(const StateSpaceSetup&) const = default;
};
Settings settings_of(StateSpaceSetup& setup);
/// The rows of a network that change its attractors.
Settings attractor_settings(NetworkOptions& network);

struct ResonanceSetup {
  Channel channel;
  /// How far down the picture the traced row lies.
  double traced_row = 0.5;
  ErrorCurveOptions curves;

  bool operator==(const ResonanceSetup&) const = default;
};
Settings settings_of(ResonanceSetup& setup);

struct ExperimentsSetup {
  ExperimentsSetup();

  Experiment shown = Experiment::load;
  /// Each experiment keeps its own.
  std::array<ExperimentOptions, experiment_choices.size()> all;

  [[nodiscard]] ExperimentOptions& options() { return all[static_cast<std::size_t>(shown)]; }
  [[nodiscard]] const ExperimentOptions& options() const { return all[static_cast<std::size_t>(shown)]; }
  bool operator==(const ExperimentsSetup&) const = default;
};
/// Only the choice of experiment.
Settings settings_of(ExperimentsSetup& setup);

/// What the user has chosen in the five other views. Beside the settings there are three pieces
/// of data, each empty until the user changes the view's prepared example.
struct ViewSetups {
  CompareSetup compare;
  StateSpaceSetup state_space;
  ResonanceSetup resonance;
  ExperimentsSetup experiments;
  TourOptions tour;

  /// Tour: x and y of each city, from 0 to 1.
  std::vector<double> cities;
  /// State space: x and y of each start, from -1 to 1.
  std::vector<double> starts;
  /// Resonance: the picture to send, of any shape.
  SharedPattern signal;

  bool operator==(const ViewSetups&) const = default;
};

std::vector<Section> sections_of(ViewSetups& setups);
/// Refuses data that no view could have made, for documents and links from outside.
Result<> check(const ViewSetups& setups);

}  // namespace hopfield::app
