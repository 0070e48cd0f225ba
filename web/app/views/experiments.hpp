#pragma once

#include <array>
#include <map>

#include "app/document/section.hpp"
#include "app/views/earlier_curves.hpp"
#include "app/views/saved_data.hpp"
#include "app/views/task.hpp"
#include "hopfield/studies/experiments.hpp"

namespace hopfield::app {

/// One experiment.
struct ExperimentInputs {
  static constexpr bool automatic = true;

  ExperimentOptions options;
  /// Empty unless the options ask for them.
  std::vector<SharedPattern> memories;

  static ExperimentInputs of(const Document& document, Experiment kind);
  [[nodiscard]] std::unique_ptr<Sweep> job() const;
  [[nodiscard]] std::string verdict(const Sweep& sweep) const;
  bool operator==(const ExperimentInputs&) const = default;
};

/// Runs whenever it is shown without a result, and remembers its last few results.
class ExperimentTask final : public Task<ExperimentInputs> {
 public:
  using Task::Task;

  /// What has been measured so far, and then the earlier curves. Both only while it is shown.
  [[nodiscard]] Chart chart() const;
  void clear_earlier() { earlier_.forget_others(inputs().options, inputs().memories); }

 private:
  [[nodiscard]] bool is_kept() const override { return true; }
  std::string conclude() override;

  EarlierCurves earlier_;
};

struct ExperimentsView {
  static constexpr Choice tab{"experiments", "Experiments"};
  static constexpr std::string_view line_under_more{};
  struct Tasks {
    Tasks();

    std::map<Experiment, ExperimentTask> of_kind;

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
/// As `scaled_to`, but a range that came from an example is scaled from that, so that rounding does not add up.
ExperimentOptions with_neurons(const ExperimentOptions& options, int neurons);
/// What the experiment shows, in a sentence or two.
std::string_view experiment_summary(Experiment kind);

}  // namespace hopfield::app
