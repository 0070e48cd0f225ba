#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hopfield/recall.hpp"

namespace hopfield {

struct State;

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
  /// The temperature of the last step; at the cue, that of the first.
  double temperature = 0;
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
  ~Timeline() override;

  void advance() override;
  /// True when the run has ended and `moment` is the step last sought.
  [[nodiscard]] bool done() const override { return phase_ == Phase::seeking && moment_.step == sought_; }
  [[nodiscard]] double progress() const override;

  /// Null until the run has ended. What follows it here needs that too.
  [[nodiscard]] const Outcome* outcome() const { return phase_ == Phase::seeking ? &recall_.outcome() : nullptr; }
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] std::int64_t steps_per_sweep() const;
  /// The first step after which the state no longer changes (`steps` if it never settles).
  [[nodiscard]] std::int64_t last_change() const;
  /// The energy at up to about 500 evenly spread steps, the first and last included.
  [[nodiscard]] const std::vector<Sample>& energies() const { return energies_; }
  /// Up to 8 evenly spread moments from the cue to `last_change`, without `values` past 10,000 neurons.
  [[nodiscard]] const std::vector<Moment>& filmstrip() const;

  void seek(std::int64_t step);
  /// The last moment reached in full; at first, the cue.
  [[nodiscard]] const Moment& moment() const { return moment_; }
  /// One step earlier, without `values`. Only when `moment` is past the cue.
  [[nodiscard]] const Moment& before() const { return before_; }

 private:
  /// It runs the recall, then replays it once for the energies and the filmstrip, then follows `seek`.
  enum class Phase : std::uint8_t { running, surveying, seeking };

  /// Returns whether more slices may follow at once.
  bool run();
  void keep_checkpoint();
  void survey();
  void approach_sought();
  /// One slice of the way to a step. Returns whether it is there.
  bool replay_to(std::int64_t step);
  void capture(Moment& into, bool with_values) const;

  const Model& model_;
  Recall recall_;
  Dynamics& dynamics_;
  Phase phase_ = Phase::running;
  std::int64_t steps_ = 0;
  std::int64_t last_change_ = 0;
  std::int64_t sought_ = 0;
  std::vector<Sample> energies_;
  std::vector<Moment> filmstrip_;
  Moment moment_;
  Moment before_{.state = Pattern()};
  /// The next `before_`, from when a seek has passed it until it arrives.
  std::optional<Moment> passed_;
  /// The state after every `spacing_` sweeps.
  std::vector<State> checkpoints_;
  int spacing_ = 1;
};

}  // namespace hopfield
