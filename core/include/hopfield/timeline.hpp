#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hopfield/recall.hpp"

namespace hopfield {

/// The network at one moment of a recall.
struct Moment {
  /// Steps taken so far. A step is one neuron's update, or all at once when they are synchronous.
  std::int64_t step = 0;
  Pattern state;
  std::vector<double> values = {};
  double energy = 0;
  std::vector<int> overlaps = {};
  /// The neuron that the last step visited, where steps are single neurons.
  std::optional<std::size_t> neuron = {};
};

/// A recall that can be looked at afterwards, at any step. As a job it first runs to the end,
/// keeping a bounded set of checkpoints, and then replays from them to wherever `seek` last asked.
class Timeline : public Job {
 public:
  struct Sample {
    std::int64_t step;
    double energy;
  };

  /// `values` replaces the cue when not empty.
  Timeline(SharedNetwork network, const Pattern& cue, const RecallOptions& options,
           std::span<const double> values = {});
  Timeline(Timeline&&) noexcept;
  Timeline& operator=(Timeline&&) noexcept;
  ~Timeline() override;

  void advance() override;
  /// True when the run has ended and `moment` is the step last sought.
  [[nodiscard]] bool done() const override;
  [[nodiscard]] double progress() const override;

  /// Null until the run has ended. What follows it here needs that too.
  [[nodiscard]] const Outcome* outcome() const;
  [[nodiscard]] std::int64_t steps() const;
  [[nodiscard]] std::int64_t steps_per_sweep() const;
  /// The first step after which the state no longer changes (`steps` if it never settles).
  [[nodiscard]] std::int64_t last_change() const;
  /// The energy at up to about 500 evenly spread steps, the first and last included.
  [[nodiscard]] const std::vector<Sample>& energies() const;
  /// Up to 8 evenly spread moments from the cue to `last_change`, without `values` past 10,000 neurons.
  [[nodiscard]] const std::vector<Moment>& filmstrip() const;

  void seek(std::int64_t step);
  /// The last moment reached in full; at first, the cue.
  [[nodiscard]] const Moment& moment() const;

 private:
  class Recording;
  static Dynamics& dynamics_of(Recall& recall) { return *recall.dynamics_; }

  std::unique_ptr<Recording> recording_;
};

}  // namespace hopfield
