#include "ui/panels/sharing/panels.hpp"

#include "ui/ui.hpp"

namespace hopfield::ui {
namespace {

using Panel = app::Sharing::Panel;

void panel_heading(Ui& ui, app::Sharing& sharing, std::string_view title) {
  const float size = ui.control_size();
  const Rect close{ui.flow.x() + ui.flow.width() - size, ui.flow.next_top() - 8, size, size};
  heading(ui, title);
  ui.flow.space(size - 34);
  if (button(ui, "close", "Close", {.look = Look::quiet, .icon = Icon::close, .icon_only = true, .rect = close})) {
    sharing.toggle(Panel::none);
  }
}

/// Shown whatever the lesson hides, since the link is then the only way to keep the work.
void unsaved_notice(Ui& ui, app::Sharing& sharing) {
  inline_text(ui, "Unsaved: storage is blocked or full.");
  if (!button(ui, "copy unsaved", "Copy link to your work", {.text = "Copy link"})) return;
  if (const auto link = sharing.draft.link(ui.workspace, ui.workspace.presentation)) {
    ui.workspace.request({.kind = "copy", .body = *link});
  } else {
    ui.workspace.request({.kind = "save"});
    ui.workspace.report("This work is too large for a link, so it is being downloaded instead.");
  }
}

}  // namespace

void sharing_buttons(Ui& ui, app::App& app, Look look) {
  lesson_control(ui, app::Control::save, [&] {
    if (button(ui, "save", "Save", {.look = look, .help = "Download your work as a file"}))
      ui.workspace.request({.kind = "save"});
  });
  lesson_control(ui, app::Control::share, [&] {
    if (button(ui, "share", "Share", {.look = look, .expanded = app.sharing.panel() == Panel::share}))
      app.sharing.toggle(Panel::share);
  });
}

void sharing_panels(Ui& ui, app::App& app) {
  if (app.sharing.storage.unsaved) {
    unsaved_notice(ui, app.sharing);
    ui.flow.end_line();
  }
  if (app.sharing.panel() != Panel::share) return;
  card(ui, [&] {
    panel_heading(ui, app.sharing, "Share this work");
    share_panel(ui, app.sharing);
  });
}

void sharing_footer(Ui& ui, app::App& app) {
  app::Sharing& sharing = app.sharing;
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
