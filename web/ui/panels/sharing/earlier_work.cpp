#include "ui/panels/sharing/panels.hpp"
#include "ui/ui.hpp"

namespace hopfield::ui {
namespace {

void work_row(Ui& ui, app::Sharing& sharing, const app::Storage::Work& work, std::string& armed) {
  paragraph(ui, work.summary);

  if (button(ui, "restore", join("Restore the work of ", work.time), {.text = "Restore"})) {
    ui.workspace.request({.kind = "restoreWork", .name = work.id});
    sharing.toggle(app::Sharing::Panel::none);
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

}  // namespace

void earlier_work_panel(Ui& ui, app::Sharing& sharing) {
  const auto& earlier = sharing.storage.earlier;
  hint(ui, earlier.empty() ? "Nothing yet. Work from other links and tabs, and work that gets replaced, is kept here."
                           : "Restoring loses nothing: what is open now takes its place in this list.");
  const Span shown = pager(ui, "earlier work", "earlier work", earlier.size(), 6);
  std::string& armed = ui.retained_text("deleting");
  columns(ui, 360, shown.end - shown.first,
          [&](std::size_t i) { ui.scope(i, [&] { work_row(ui, sharing, earlier[shown.first + i], armed); }); });
}

}  // namespace hopfield::ui
