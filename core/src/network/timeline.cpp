#include "hopfield/timeline.hpp"

#include <algorithm>
#include <cassert>

#include "network/dynamics.hpp"

namespace hopfield {
namespace {

constexpr std::int64_t most_samples = 500;
constexpr std::int64_t most_frames = 8;
constexpr std::size_t most_framed_values = 10'000;
constexpr std::size_t checkpoint_bytes = std::size_t{16} << 20U;
constexpr std::size_t most_checkpoints = 256;

/// Step `index` of `count` spread evenly from 0 to `last`.
std::int64_t spread_step(std::size_t index, std::int64_t count, std::int64_t last) {
  return count == 1 ? 0 : static_cast<std::int64_t>(index) * last / (count - 1);
}

}  // namespace

/// Runs the recall, then replays it once for the energies and the filmstrip, then follows `sought`.
class Timeline::Recording {
 public:
  enum class Phase : std::uint8_t { running, surveying, seeking };

  Recording(SharedNetwork network, const Pattern& cue, const RecallOptions& options, std::span<const double> values)
      : model(Model::of(*network)),
        recall(std::move(network), cue, options),
        dynamics(dynamics_of(recall)),
        options_(options) {
    dynamics.visit_every_step();
    if (!values.empty()) recall.restart(values, options);
    checkpoints_.push_back({.cells = cue, .values = {values.begin(), values.end()}});
    moment.state = cue;
    // A summary can take longer than a constructor may; the first slices then fill in the rest.
    if (!model.costs().summarises || model.slices_at_once() > 1) {
      dynamics.fields().read();
      capture(moment, true);
    }
  }

  void advance() {
    for (std::size_t left = model.slices_at_once(); left > 0 && !done(); --left) {
      if (phase == Phase::running) {
        if (!run()) return;
      } else if (phase == Phase::surveying) {
        survey();
      } else if (replay_to(sought)) {
        capture(moment, true);
      }
    }
  }

  [[nodiscard]] bool done() const { return phase == Phase::seeking && moment.step == sought; }

  const Model& model;
  Recall recall;
  Dynamics& dynamics;
  Phase phase = Phase::running;
  std::int64_t steps = 0;
  std::int64_t last_change = 0;
  std::int64_t sought = 0;
  std::vector<Sample> energies;
  std::vector<Moment> filmstrip;
  Moment moment{.state = Pattern()};

 private:
  /// Returns whether more slices may follow at once.
  bool run() {
    if (!recall.stopped()) {
      if (recall.advance_in_sweep() && !recall.stopped()) keep_checkpoint();
      return true;
    }
    recall.advance();
    if (!recall.done()) return false;
    steps = dynamics.step();
    last_change = recall.outcome().stop == Stop::fixed_point ? dynamics.last_change() : steps;
    phase = Phase::surveying;
    return false;
  }

  void keep_checkpoint() {
    if (recall.sweeps() % spacing_ != 0) return;
    const State& state = dynamics.state();
    const std::size_t bytes = state.cells.size() / 4 + state.values.size() * sizeof(double) + 1;
    if (checkpoints_.size() <= std::min(most_checkpoints, checkpoint_bytes / bytes)) {
      checkpoints_.push_back(state);
      return;
    }
    for (std::size_t kept = 1; 2 * kept < checkpoints_.size(); ++kept)
      checkpoints_[kept] = std::move(checkpoints_[2 * kept]);
    checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>((checkpoints_.size() + 1) / 2),
                       checkpoints_.end());
    spacing_ *= 2;
    keep_checkpoint();
  }

  void survey() {
    const std::int64_t samples = std::min(most_samples, steps) + 1;
    const std::int64_t frames = std::min(most_frames, last_change + 1);
    const std::int64_t sample_step = spread_step(energies.size(), samples, steps);
    const bool framing =
        std::ssize(filmstrip) < frames && spread_step(filmstrip.size(), frames, last_change) <= sample_step;
    if (framing) {
      if (!replay_to(spread_step(filmstrip.size(), frames, last_change))) return;
      capture(filmstrip.emplace_back(Moment{.state = Pattern()}), model.neurons() <= most_framed_values);
      if (dynamics.step() == 0) capture(moment, true);
    } else if (sample_step > last_change) {
      energies.push_back({.step = sample_step, .energy = recall.outcome().energy});
    } else if (replay_to(sample_step)) {
      energies.push_back({.step = sample_step, .energy = recall.energy()});
    }
    if (std::ssize(energies) == samples) phase = Phase::seeking;
  }

  /// One slice of the way to a step. Returns whether it is there.
  bool replay_to(std::int64_t step) {
    if (dynamics.reached(step)) return true;
    // Starting before the step, never at it, means that the neuron it visits is known.
    const std::int64_t between = spacing_ * dynamics.steps_per_sweep();
    const std::int64_t nearest =
        std::min<std::int64_t>(std::max<std::int64_t>(step - 1, 0) / between, std::ssize(checkpoints_) - 1);
    if (dynamics.step() > step || dynamics.step() < nearest * between) {
      const State& checkpoint = checkpoints_[static_cast<std::size_t>(nearest)];
      dynamics.start(checkpoint.cells, checkpoint.values, options_, static_cast<int>(nearest) * spacing_);
    } else {
      dynamics.advance_to(step);
    }
    return false;
  }

  void capture(Moment& into, bool with_values) const {
    into.step = dynamics.step();
    into.state = recall.state();
    if (with_values) into.values = dynamics.state().values;
    into.energy = recall.energy();
    into.overlaps.assign(recall.overlaps().begin(), recall.overlaps().end());
    into.neuron = dynamics.last_neuron();
  }

  RecallOptions options_;
  /// The state after every `spacing_` sweeps.
  std::vector<State> checkpoints_;
  int spacing_ = 1;
};

Timeline::Timeline(SharedNetwork network, const Pattern& cue, const RecallOptions& options,
                   std::span<const double> values)
    : recording_(std::make_unique<Recording>(std::move(network), cue, options, values)) {}
Timeline::Timeline(Timeline&&) noexcept = default;
Timeline& Timeline::operator=(Timeline&&) noexcept = default;
Timeline::~Timeline() = default;

void Timeline::advance() { recording_->advance(); }
bool Timeline::done() const { return recording_->done(); }

double Timeline::progress() const {
  if (recording_->phase == Recording::Phase::running) return recording_->recall.progress() / 2;
  if (recording_->phase == Recording::Phase::seeking) return 1;
  return 0.5 + 0.5 * static_cast<double>(energies().size()) / static_cast<double>(std::min(most_samples, steps()) + 1);
}

const Outcome* Timeline::outcome() const {
  return recording_->phase == Recording::Phase::seeking ? &recording_->recall.outcome() : nullptr;
}

std::int64_t Timeline::steps() const { return recording_->steps; }
std::int64_t Timeline::steps_per_sweep() const { return recording_->dynamics.steps_per_sweep(); }
std::int64_t Timeline::last_change() const {
  assert(outcome() != nullptr);
  return recording_->last_change;
}
const std::vector<Timeline::Sample>& Timeline::energies() const { return recording_->energies; }
const std::vector<Moment>& Timeline::filmstrip() const {
  assert(outcome() != nullptr);
  return recording_->filmstrip;
}
void Timeline::seek(std::int64_t step) {
  assert(outcome() != nullptr);
  recording_->sought = std::clamp<std::int64_t>(step, 0, steps());
}
const Moment& Timeline::moment() const { return recording_->moment; }

}  // namespace hopfield
