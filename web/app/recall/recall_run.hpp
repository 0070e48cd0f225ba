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

/// One press of Recognize: waiting for the network, aligning, running, and then playing back.
/// It ends as soon as the drawing, the memories or the settings change.
class RecallRun : public Activity {
 public:
  explicit RecallRun(TrainedNetwork& trained) : trained_(trained) {}

  void follow(Workspace& workspace) override;
  bool work(Workspace& workspace) override;
  bool animate(Workspace& workspace, double seconds) override;

  void start(Workspace& workspace);
  void discard() { run_.reset(); }

  /// Null unless the result is still being worked out.
  [[nodiscard]] const Job* job() const;
  /// Null until the run has ended. Everything below needs that too.
  [[nodiscard]] const Timeline* timeline() const;
  [[nodiscard]] const AlignedCue& cue() const { return run_->cue; }
  [[nodiscard]] Playback& playback() { return run_->playback; }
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
  struct Run {
    std::uint64_t generation;
    SharedPattern drawing;
    RecallOptions options;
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
    bool told = false;
  };

  void begin_playback();

  TrainedNetwork& trained_;
  std::optional<Run> run_;
};

}  // namespace hopfield::app
