#pragma once

#include <array>
#include <map>

#include "app/document/section.hpp"
#include "app/views/saved_data.hpp"
#include "app/views/task.hpp"
#include "hopfield/studies/experiments.hpp"

namespace hopfield::app {

/// One experiment.
struct ExperimentInputs {
  static constexpr bool automatic = false;

  ExperimentOptions options;
  /// Empty unless the options ask for them.
  std::vector<SharedPattern> memories;

  static ExperimentInputs of(const Document& document, Experiment kind);
  [[nodiscard]] std::unique_ptr<Sweep> job() const;
  [[nodiscard]] std::string verdict(const Sweep& sweep) const;
  bool operator==(const ExperimentInputs&) const = default;
};

struct ExperimentsView {
  static constexpr Choice tab{"experiments", "Experiments"};
  static constexpr std::string_view line_under_more{};
  struct Tasks {
    Tasks();

    std::map<Experiment, Task<ExperimentInputs>> of_kind;

    std::vector<ListedTask> list(const ExperimentsView& view);
  };

  ExperimentsView();

  Experiment shown = Experiment::load;
  /// Each experiment keeps its own.
  std::array<ExperimentOptions, experiment_choices.size()> all;

  [[nodiscard]] ExperimentOptions& options(Experiment kind) { return all[std::to_underlying(kind)]; }
  [[nodiscard]] const ExperimentOptions& options(Experiment kind) const { return all[std::to_underlying(kind)]; }
  /// The choice of experiment.
  Setting kind_setting();
  std::vector<Section> sections();
  static std::vector<SavedData> data() { return {}; }
  bool operator==(const ExperimentsView&) const = default;
};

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
