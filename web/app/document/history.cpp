#include "app/document/history.hpp"

#include <algorithm>
#include <utility>

namespace hopfield::app {
namespace {

std::vector<const Pattern*> patterns_of(const Document& document) {
  std::vector<const Pattern*> patterns{document.drawing.get()};
  if (document.views.signal) patterns.push_back(document.views.signal.get());
  for (const auto* list : {&document.memories, &document.cues}) {
    for (const Memory& memory : *list) patterns.push_back(memory.pattern.get());
  }
  return patterns;
}

/// What keeping `before` costs on top of `after`.
std::size_t extra_bytes(const Document& before, const Document& after) {
  std::size_t bytes = sizeof(Document);
  for (const auto* list : {&before.memories, &before.cues}) {
    for (const Memory& memory : *list) bytes += sizeof(Memory) + memory.name.size();
  }
  auto kept = patterns_of(after);
  std::ranges::sort(kept);
  for (const Pattern* pattern : patterns_of(before)) {
    if (std::ranges::binary_search(kept, pattern)) continue;
    bytes += sizeof(Pattern) + pattern->ink().size_bytes() + pattern->unknown().size_bytes();
  }
  if (before.network.weights && before.network.weights != after.network.weights) {
    bytes += before.network.weights->size() * sizeof(double);
  }
  return bytes;
}

}  // namespace

void History::record(Document before, const Document& after) {
  for (const Step& step : undone_) bytes_ -= step.bytes;
  undone_.clear();
  const std::size_t bytes = extra_bytes(before, after);
  past_.push_back({.document = std::move(before), .bytes = bytes});
  for (bytes_ += bytes; bytes_ > byte_limit && past_.size() > 1; past_.pop_front()) bytes_ -= past_.front().bytes;
}

void History::undo(Document& current) { move_step(past_, undone_, current); }
void History::redo(Document& current) { move_step(undone_, past_, current); }

void History::move_step(std::list<Step>& from, std::list<Step>& to, Document& current) {
  std::swap(from.back().document, current);
  to.splice(to.end(), from, std::prev(from.end()));
}

}  // namespace hopfield::app
