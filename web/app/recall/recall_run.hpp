#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/playback.hpp"
#include "app/recall/trained_network.hpp"
#include "app/recall/verdict.hpp"
#include "hopfield/alignment.hpp"
#include "hopfield/timeline.hpp"

namespace hopfield::app {

/// A recall of the drawing: waiting for the network, aligning, running, and then playing back.
/// It is made again when the memories or the settings change. A new drawing ends it, unless it is live.
class RecallRun : public Activity {
 public:
  explicit RecallRun(TrainedNetwork& trained) : trained_(trained) {}

  void follow(Workspace& workspace) override;
  bool work(Workspace& workspace) override;
  bool animate(Workspace& workspace, double seconds) override;

  /// Recognize: plays the run, and tells the host page when it has ended.
  void start(Workspace& workspace);
  /// Has the temperature fall to zero, and plays that run slowly enough to watch.
  void anneal(Workspace& workspace);
  /// Moves by single steps, from the start of a new run if there is none.
  void step_by(Workspace& workspace, std::int64_t steps);
  /// Pauses or plays, a new run if there is none.
  void toggle_playing(Workspace& workspace);
  void discard() { run_.reset(); }

  /// Whether every change of the drawing is recalled at once.
  [[nodiscard]] bool live() const { return live_; }
  void set_live(Workspace& workspace, bool live);
  bool slow_motion = false;

  /// Whether there is a run, worked out or not.
  [[nodiscard]] bool exists() const { return run_.has_value(); }
  /// Whether an edit made the run, and not a button.
  [[nodiscard]] bool followed_an_edit() const { return run_ && run_->followed; }
  /// Null unless the result is still being worked out.
  [[nodiscard]] const Job* job() const;
  /// Null until the run has ended. Everything below needs that too.
  [[nodiscard]] const Timeline* timeline() const;
  /// They may lag a moment behind the document's while the network keeps running.
  [[nodiscard]] const RecallOptions& options() const { return run_->options; }
  [[nodiscard]] const AlignedCue& cue() const { return run_->cue; }
  [[nodiscard]] Playback& playback() { return run_->playback; }
  [[nodiscard]] const Playback& playback() const { return run_->playback; }
  /// The drawing before it was aligned; null if alignment left it alone.
  [[nodiscard]] const Moment* as_drawn() const { return run_->unaligned ? &run_->unaligned->moment() : nullptr; }
  /// The moment that playback has reached.
  [[nodiscard]] const Moment& shown() const;
  [[nodiscard]] bool familiar() const { return run_->quality == CueQuality::familiar; }

  /// Null until playback has reached the end once.
  [[nodiscard]] const Outcome* result() const;
  /// Empty until then.
  [[nodiscard]] std::string verdict(const Workspace& workspace) const;

 private:
  /// How a run is shown once it has been worked out.
  struct Opening {
    enum class Pace : std::uint8_t { paused, playing, cooling, sweep_by_sweep };

    Pace pace;
    /// Kept within the run.
    std::int64_t step;
  };

  struct Run {
    std::uint64_t generation;
    SharedPattern drawing;
    RecallOptions options;
    Opening opening;
    bool followed = false;
    /// Recognize was pressed, and the host page has not heard of it yet.
    bool owes_event = false;
    /// Null while it trains.
    SharedNetwork network = {};
    std::unique_ptr<Alignment> alignment = {};
    AlignedCue cue = {};
    std::unique_ptr<Timeline> timeline = {};
    /// Only its first moment is used. As a job it measures that in slices.
    std::unique_ptr<Timeline> unaligned = {};
    std::optional<CueQuality> quality = {};
    Playback playback = {};
    std::int64_t sought = 0;
    /// The opening's step has been reached.
    bool ready = false;
    bool told = false;
    /// The temperature has changed, and the next picture will be of a new run.
    bool outdated = false;
  };

  void begin(const Document& document, Opening opening);
  void press(Workspace& workspace, Opening opening);
  void recompute(const Document& document);
  [[nodiscard]] Opening opening_after(const Document& document) const;
  [[nodiscard]] bool keeps_running() const;
  bool compute();
  void begin_playback();
  bool show(Workspace& workspace);

  TrainedNetwork& trained_;
  std::optional<Run> run_;
  bool live_ = false;
  std::uint64_t revision_ = 0;
};

}  // namespace hopfield::app
