#include "ui/panels/page.hpp"

namespace hopfield::ui {
namespace {

using Panel = app::Sharing::Panel;

void work_row(Ui& ui, app::Sharing& sharing, const app::Storage::Work& work, std::string& armed) {
  paragraph(ui, work.summary);

  if (button(ui, "restore", join("Restore the work of ", work.time), {.text = "Restore"})) {
    ui.workspace.request({.kind = "restoreWork", .name = work.id});
    sharing.toggle(Panel::none);
  }
  // Deleting cannot be undone, so it takes a second press.
  const bool sure = armed == work.id;
  const std::string_view verb = sure ? "Delete for good" : "Delete";
  if (button(ui, "delete", join(verb, ": the work of ", work.time), {.look = Look::quiet, .text = verb})) {
    if (sure) ui.workspace.request({.kind = "deleteWork", .name = work.id});
    armed = work.id;
  }
  inline_text(ui, join(work.time, work.of_this_lesson ? "" : ", from another link"));
}

void earlier_work_panel(Ui& ui, app::Sharing& sharing) {
  const auto& earlier = sharing.storage.earlier;
  hint(ui, earlier.empty() ? "Nothing yet. Work from other links and tabs, and work that gets replaced, is kept here."
                           : "Restoring loses nothing: what is open now takes its place in this list.");
  const Span shown = pager(ui, "earlier work", "earlier work", earlier.size(), 6);
  std::string& armed = ui.retained_text("deleting");
  columns(ui, 360, shown.end - shown.first,
          [&](std::size_t i) { ui.scope(i, [&] { work_row(ui, sharing, earlier[shown.first + i], armed); }); });
}

}  // namespace

/// Shown whatever the lesson hides, since the link is then the only way to keep the work.
void unsaved_notice(Ui& ui, app::Sharing& sharing) {
  if (!sharing.storage.unsaved) return;
  inline_text(ui, "Unsaved: storage is blocked or full.");
  if (!button(ui, "copy unsaved", "Copy link to your work", {.text = "Copy link"})) return;
  if (const auto link = sharing.draft.link(ui.workspace, ui.workspace.presentation)) {
    ui.workspace.request({.kind = "copy", .body = *link});
  } else {
    ui.workspace.request({.kind = "save"});
    ui.workspace.report("This work is too large for a link, so it is being downloaded instead.");
  }
}

void footer(Ui& ui, app::Sharing& sharing) {
  const app::Storage& storage = sharing.storage;
  const bool listing = sharing.panel() == Panel::earlier_work;
  const std::string label =
      storage.earlier.empty() ? "Earlier work" : join("Earlier work (", storage.earlier.size(), ')');
  if (button(ui, "earlier work", label,
             {.look = Look::quiet, .icon = listing ? Icon::down : Icon::right, .expanded = listing})) {
    sharing.toggle(Panel::earlier_work);
    ui.workspace.request({.kind = "listWork"});
  }
  if (sharing.is_lesson() && button(ui, "reset lesson", "Reset lesson",
                                    {.look = Look::quiet, .icon = Icon::undo, .enabled = sharing.can_reset()})) {
    sharing.reset_lesson(ui.workspace);
  }
  if (storage.forked) {
    paragraph(ui, "Another tab changed this work too. Each has kept its own copy; the other is under Earlier work.",
              Tone::warning);
  } else if (!storage.unsaved) {
    inline_text(ui, "Your work is kept in this browser.");
  }
  if (listing) card(ui, [&] { earlier_work_panel(ui, sharing); });
}

}  // namespace hopfield::ui
