#include "app/recall/recall_run.hpp"

#include <algorithm>

#include "bridge/outcome.hpp"

namespace hopfield::app {
namespace {

/// For a page that embeds the playground.
HostRequest recalled_event(const Outcome& outcome, bool familiar, const Document& document) {
  Json detail = outcome_summary_json(outcome, familiar);
  const bool named = outcome.match && outcome.match->index;
  detail["name"] = named ? Json(document.memories[*outcome.match->index].name) : Json();
  return {.kind = "event", .name = "recalled", .body = json_text(detail)};
}

}  // namespace

void RecallRun::start(Workspace& workspace) {
  workspace.announce({});
  workspace.report(trained_.refusal());
  if (!trained_.refusal().empty()) return;
  trained_.resume();
  run_ = Run{.generation = trained_.generation(),
             .drawing = workspace.document().drawing,
             .options = workspace.document().recall};
}

void RecallRun::follow(Workspace& workspace) {
  if (!run_) return;
  const Document& document = workspace.document();
  const bool same_network = run_->generation == trained_.generation();
  if (!same_network || run_->drawing != document.drawing || run_->options != document.recall) discard();
}

bool RecallRun::work(Workspace& /*workspace*/) {
  if (!run_ || !trained_.network()) return false;
  Run& run = *run_;
  if (!run.network) {
    run.network = trained_.network();
    run.cue.cue = *run.drawing;
    const auto memories = run.network->memories();
    if (run.options.align)
      run.alignment = std::make_unique<Alignment>(*run.drawing, std::vector(memories.begin(), memories.end()));
  } else if (run.alignment) {
    if (!run.alignment->done()) run.alignment->advance();
    if (!run.alignment->done()) return true;
    run.cue = run.alignment->result();
    run.alignment.reset();
  } else if (!run.timeline) {
    run.timeline = std::make_unique<Timeline>(run.network, run.cue.cue, run.options);
  } else if (!run.timeline->done()) {
    run.timeline->advance();
  } else if (run.cue.change != AlignedCue::Change::none && !run.unaligned) {
    run.unaligned = std::make_unique<Timeline>(run.network, *run.drawing,
                                               RecallOptions{.update = Update::synchronous, .max_sweeps = 1});
  } else if (run.unaligned && !run.unaligned->done()) {
    run.unaligned->advance();
  } else if (!run.quality) {
    begin_playback();
  } else if (const std::int64_t step = std::max<std::int64_t>(run.playback.step(), 0); step != run.sought) {
    run.timeline->seek(run.sought = step);
  } else {
    return false;
  }
  return true;
}

void RecallRun::begin_playback() {
  Run& run = *run_;
  const NetworkOptions& options = run.network->options();
  const bool all_at_once = run.timeline->steps_per_sweep() == 1 && !rule_info(options.rule).real_valued;
  const bool heated = run.options.temperature > 0 && takes_temperature(options);
  run.quality = cue_quality(*run.network, run.cue, *run.timeline->outcome());
  run.playback = Playback(
      {.first = run.cue.change == AlignedCue::Change::none ? 0 : -1,
       .last_change = run.timeline->last_change(),
       .last = run.timeline->steps(),
       .may_flash = all_at_once || heated || run.timeline->last_change() > 3 * run.timeline->steps_per_sweep()});
}

bool RecallRun::animate(Workspace& workspace, double seconds) {
  if (timeline() == nullptr) return false;
  Playback& playback = run_->playback;
  playback.advance(seconds);
  const bool at_end = playback.step() == playback.course().last;
  const bool end_is_shown = at_end && run_->timeline->done() && run_->sought == playback.step();
  if (end_is_shown && !run_->told) {
    run_->told = true;
    workspace.request(recalled_event(*result(), familiar(), workspace.document()));
  }
  return playback.playing() || (at_end && !run_->told);
}

const Job* RecallRun::job() const {
  if (!run_ || run_->quality) return nullptr;
  if (run_->timeline) return run_->timeline.get();
  return run_->alignment ? run_->alignment.get() : trained_.training();
}

const Timeline* RecallRun::timeline() const { return run_ && run_->quality ? run_->timeline.get() : nullptr; }

const Moment& RecallRun::shown() const { return run_->playback.step() < 0 ? *as_drawn() : run_->timeline->moment(); }

const Outcome* RecallRun::result() const { return run_ && run_->told ? run_->timeline->outcome() : nullptr; }

std::string RecallRun::verdict(const Workspace& workspace) const {
  return result() == nullptr ? "" : verdict_sentence(workspace, run_->cue, *run_->quality, *result());
}

}  // namespace hopfield::app
