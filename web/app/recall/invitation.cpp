#include "app/recall/invitation.hpp"

#include "app/document/queens.hpp"

namespace hopfield::app {
namespace {

/// Hiding the tools leaves the grid to draw on.
bool can_draw(const Presentation& presentation) { return !presentation.locks(Control::tools); }

}  // namespace

std::string invitation(const Workspace& workspace) {
  const Document& document = workspace.document();
  const Presentation& presentation = workspace.presentation;
  const bool draws = can_draw(presentation);
  if (document.memories.empty() && rule_info(document.network.rule).learns) {
    return draws && presentation.allows(Control::memorize) ? "Draw something, then press Memorize."
                                                           : "Nothing is stored." + invitation_to_store(presentation);
  }
  if (shows_queens(document)) return "Press Recognize to look for eight queens, none attacking another.";
  if (document.drawing_is_sample)
    return join("Press Recognize to repair this drawing", draws ? ", or draw your own." : ".");
  return draws ? "Draw, then press Recognize." : "Press Recognize.";
}

std::string invitation_to_test(const Presentation& presentation) {
  const bool draws = can_draw(presentation);
  if (presentation.allows(Control::damage))
    return join("Add noise", draws ? " or draw it again" : "", ", then press Recognize.");
  return draws ? "Draw it again, then press Recognize." : "Press Recognize.";
}

std::string invitation_to_store(const Presentation& presentation) {
  const bool letters = presentation.allows_storing();
  if (can_draw(presentation) && presentation.allows(Control::memorize))
    return join(" Draw something and press Memorize", letters ? ", or add some letters." : ".");
  return letters ? " Add some letters." : "";
}

}  // namespace hopfield::app
