#include "app/document/workspace.hpp"

#include <utility>

namespace hopfield::app {

void Workspace::edit(Document next, std::string_view gesture) {
  if (next == document_) return;
  Document before = std::exchange(document_, std::move(next));
  if (gesture.empty() || gesture != gesture_) history_.record(std::move(before), document_);
  changed();
  gesture_ = gesture;
}

void Workspace::replace(Document next) {
  if (next != document_) ++generation_;
  edit(std::move(next));
}

void Workspace::open(Document document) {
  document_ = std::move(document);
  history_ = {};
  changed();
}

void Workspace::show(View view) {
  if (view == document_.view) return;
  document_.view = view;
  changed();
}

void Workspace::undo() {
  if (!can_undo()) return;
  history_.undo(document_);
  changed();
}

void Workspace::redo() {
  if (!can_redo()) return;
  history_.redo(document_);
  changed();
}

std::vector<HostRequest> Workspace::take_requests() { return std::exchange(requests_, {}); }

void Workspace::changed() {
  ++revision_;
  gesture_.clear();
  status_.clear();
  error_.clear();
}

}  // namespace hopfield::app
