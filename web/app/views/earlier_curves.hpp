#pragma once

#include <memory>
#include <string>
#include <vector>

#include "hopfield/studies/experiments.hpp"

namespace hopfield::app {

/// The last few finished runs of one experiment, to be drawn behind the present one. They are no part of the document.
class EarlierCurves {
 public:
  static constexpr int most_runs = 3;
  /// Older runs make way past this many curves. The newest is always shown.
  static constexpr std::size_t most_curves = 6;

  using Memories = std::span<const SharedPattern>;

  void keep(const ExperimentOptions& options, Memories memories, Chart chart);
  /// Adds to the chart of these inputs the curves of other inputs that share its axes, each with what differed.
  /// A curve that the chart already has is left out.
  void add_to(Chart& chart, const ExperimentOptions& options, Memories memories) const;
  /// Forgets all but the run of these inputs, which may yet become an earlier one.
  void forget_others(const ExperimentOptions& options, Memories memories);

 private:
  struct Run {
    ExperimentOptions options;
    /// Only compared, and too large to hold on to.
    std::vector<std::weak_ptr<const Pattern>> memories;
    /// Without its theory.
    Chart chart;

    /// "Neurons = 100, Seed = 2", or empty if those inputs give the same run.
    [[nodiscard]] std::string differences(const ExperimentOptions& present, Memories present_memories) const;
  };

  /// Newest first.
  std::vector<Run> runs_;
};

}  // namespace hopfield::app
