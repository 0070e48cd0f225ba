#include "app/recall/recall_view.hpp"

#include <utility>

#include "app/recall/invitation.hpp"

namespace hopfield::app {

void RecallView::follow(Workspace& workspace) {
  if (const Shape shape = workspace.document().shape; shape != shape_) {
    shape_ = shape;
    brush.size = usual_brush_size(shape);
    chosen = ChosenNeuron(shape);
  }
  if (std::exchange(seed_, workspace.document().recall.seed) != workspace.document().recall.seed) draws_ = 0;
  if (workspace.document().view != View::recall) present(workspace, false);
  maker.follow(workspace);
  trained.follow(workspace);
  run.follow(workspace);
  landscape.follow(workspace);
  starts.follow(workspace);
  chosen.follow(run);
  inspector.follow(trained.network());
  if (advice_search_ && !advice_search_->is_for(trained.network(), workspace.document().recall)) advice_search_.reset();
  revision_ = workspace.revision();
}

bool RecallView::work(Workspace& workspace) {
  return maker.work(workspace) || trained.work(workspace) || run.work(workspace) || inspector.work() ||
         trained.check_stability() || landscape.work(workspace) || seek_advice(workspace.document()) ||
         starts.work(workspace);
}

bool RecallView::animate(Workspace& workspace, double seconds) {
  const bool plays = run.animate(workspace, seconds);
  return landscape.animate(workspace, seconds) || plays;
}

bool RecallView::seek_advice(const Document& document) {
  if (trained.unstable_count().value_or(0) == 0) return std::exchange(advice_, std::nullopt).has_value();
  if (!advice_search_) advice_search_.emplace(trained.network(), document.recall);
  if (advice_search_->done()) return false;
  advice_search_->advance();
  if (advice_search_->done()) advice_ = advice_search_->advice();
  return true;
}

bool RecallView::advice_is_current(const Workspace& workspace) const {
  return advice_ && follows(workspace) && advice_search_ && advice_search_->done();
}

void RecallView::take_advice(Workspace& workspace) const {
  if (!advice_is_current(workspace)) return;
  const Advice& taken = *advice_;
  const bool changed = workspace.edit([&](Document& next) {
    next.network = taken.network;
    next.recall = taken.recall;
  });
  if (!changed) return;
  workspace.announce(
      join("The rule is now ", rule_info(taken.network.rule).label, run.exists() ? "." : ". Press Recognize."));
}

void RecallView::present(Workspace& workspace, bool presenting) {
  if (std::exchange(presenting_, presenting) == presenting) return;
  run.slow_motion = false;
  workspace.request({.kind = "present", .name = presenting ? "begin" : "end"});
}

bool RecallView::press_key(Workspace& workspace, std::string_view key) {
  if (!presenting_) return false;
  if (key == "Escape") {
    present(workspace, false);
    return true;
  }
  if (!workspace.presentation.allows(Control::timeline)) return false;
  // A lecturer's remote sends the page keys.
  const std::int64_t sweep = run.timeline() != nullptr ? run.timeline()->steps_per_sweep() : 1;
  const std::int64_t steps = key == "ArrowRight"                       ? 1
                             : key == "ArrowLeft"                      ? -1
                             : key == "ArrowDown" || key == "PageDown" ? sweep
                             : key == "ArrowUp" || key == "PageUp"     ? -sweep
                                                                       : 0;
  if (steps != 0) run.step_by(workspace, steps);
  return steps != 0;
}

Random RecallView::next_random(const Document& document) {
  // With the counts in the stream, a reload cannot repeat a stored pattern or take back its own noise.
  const std::uint64_t stream =
      (++draws_ << 40U) ^ (std::uint64_t{document.memories.size()} << 24U) ^ document.drawing->ink_count();
  return Random(document.recall.seed, stream);
}

std::string RecallView::status(const Workspace& workspace) const {
  const bool recalls = follows(workspace) && (run.job() != nullptr || run.timeline() != nullptr);
  if (!workspace.status().empty()) {
    const std::string verdict = recalls && run.followed_an_edit() ? run.verdict(workspace) : "";
    return join(workspace.status(), verdict.empty() ? "" : " ", verdict);
  }
  if (!follows(workspace)) return "";
  if (recalls) return run.verdict(workspace);
  return invitation(workspace);
}

}  // namespace hopfield::app
