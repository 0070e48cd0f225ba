#include "app/document/workspace.hpp"

#include <cassert>
#include <utility>

namespace hopfield::app {

bool Workspace::edit(Document next, std::string_view gesture) {
  if (!succeeded(presentation.permits(document_, next))) return false;
  impose(std::move(next), Earlier::dropped, gesture);
  return true;
}

bool Workspace::replace(Document next) {
  if (!succeeded(presentation.permits(document_, next))) return false;
  impose(std::move(next), Earlier::kept);
  return true;
}

void Workspace::impose(Document next, Earlier earlier, std::string_view gesture) {
  if (next == document_) return;
  if (earlier == Earlier::kept) ++generation_;
  Document before = std::exchange(document_, std::move(next));
  if (gesture.empty() || gesture != gesture_) history_.record(std::move(before), document_);
  changed();
  gesture_ = gesture;
}

void Workspace::open(Document document) {
  document_ = std::move(document);
  history_ = {};
  changed();
}

void Workspace::show(View view) {
  assert(std::to_underlying(view) < view_tabs.size());
  if (view == document_.view || presentation.locks(Control::views)) return;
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
