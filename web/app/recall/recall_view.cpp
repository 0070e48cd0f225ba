#include "app/recall/recall_view.hpp"

#include <utility>

#include "app/recall/invitation.hpp"

namespace hopfield::app {

void RecallView::follow(Workspace& workspace) {
  if (const Shape shape = workspace.document().shape; shape != shape_) {
    shape_ = shape;
    brush.size = usual_brush_size(shape);
    pointed = 0;
  }
  if (std::exchange(seed_, workspace.document().recall.seed) != workspace.document().recall.seed) draws_ = 0;
  maker.follow(workspace);
  trained.follow(workspace);
  run.follow(workspace);
  inspector.follow(trained.network());
  if (advice_search_ && !advice_search_->is_for(trained.network(), workspace.document().recall)) advice_search_.reset();
  revision_ = workspace.revision();
}

bool RecallView::work(Workspace& workspace) {
  return maker.work(workspace) || trained.work(workspace) || run.work(workspace) || inspector.work() ||
         trained.check_stability() || seek_advice(workspace.document());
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
  if (changed) workspace.announce(join("The rule is now ", rule_info(taken.network.rule).label, ". Press Recognize."));
}

Random RecallView::next_random(const Document& document) {
  // With the counts in the stream, a reload cannot repeat a stored pattern or take back its own noise.
  const std::uint64_t stream =
      (++draws_ << 40U) ^ (std::uint64_t{document.memories.size()} << 24U) ^ document.drawing->ink_count();
  return Random(document.recall.seed, stream);
}

std::string RecallView::status(const Workspace& workspace) const {
  if (!workspace.status().empty()) return workspace.status();
  if (!follows(workspace)) return "";
  if (run.job() != nullptr || run.timeline() != nullptr) return run.verdict(workspace);
  return invitation(workspace);
}

}  // namespace hopfield::app
