#include "app/recall/recall_view.hpp"

#include <utility>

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
  revision_ = workspace.revision();
}

bool RecallView::work(Workspace& workspace) {
  return maker.work(workspace) || trained.work(workspace) || run.work(workspace) || inspector.work() ||
         trained.check_stability();
}

Random RecallView::next_random(const Document& document) {
  // With the counts in the stream, a reload cannot repeat a stored pattern or take back its own noise.
  const std::uint64_t stream =
      (++draws_ << 40U) ^ (std::uint64_t{document.memories.size()} << 24U) ^ document.drawing->ink_count();
  return Random(document.recall.seed, stream);
}

std::string RecallView::status(const Workspace& workspace) const {
  const Document& document = workspace.document();
  if (!workspace.status().empty()) return workspace.status();
  if (!follows(workspace)) return "";
  if (run.job() != nullptr || run.timeline() != nullptr) return run.verdict(document);
  if (document.drawing_is_sample) return "Press Recognize to repair this drawing, or draw your own.";
  return document.memories.empty() ? "Draw something, then press Memorize." : "Draw, then press Recognize.";
}

}  // namespace hopfield::app
