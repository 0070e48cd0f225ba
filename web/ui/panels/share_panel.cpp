#include <array>
#include <utility>

#include "app/document/format/link.hpp"
#include "ui/panels/page.hpp"

namespace hopfield::ui {
namespace {

constexpr auto control_labels = std::to_array<std::string_view>(
    {"Other views", "Opening files", "Saving files", "Sharing", "Preset choice", "Drawing tools", "Damage tools",
     "Memorizing", "List of memories", "Settings panel", "Timeline", "Plots", "Weights panel"});
static_assert(control_labels.size() == app::control_names.size());

/// Links longer than this are cut short by some mail programs and course editors.
constexpr std::size_t long_link = 2'000;

void copy_button(Ui& ui, const app::Sharing& sharing, std::string_view key, std::string_view label,
                 const std::string& text, Look look) {
  if (button(ui, key, label, {.look = look})) ui.workspace.request({.kind = "copy", .body = text});
  if (sharing.copied == text) inline_text(ui, "Copied");
}

void link_column(Ui& ui, app::Sharing& sharing) {
  const auto link = sharing.draft.link(ui.workspace, sharing.draft.presentation);
  if (link) {
    read_only_text(ui, "link", "Link", *link, 3);
    copy_button(ui, sharing, "copy link", "Copy link", *link, Look::primary);
  } else {
    paragraph(ui, link.error());
  }
  if (button(ui, "download lesson", "Download lesson file", {.look = link ? Look::plain : Look::primary})) {
    sharing.draft.download_lesson(ui.workspace);
  }
  if (link && sharing.draft.is_local()) {
    hint(ui, "This page is on your own computer, so the link works only here. The lesson file works anywhere.");
  } else if (link && link->size() > long_link) {
    hint(ui, "Some mail programs cut links as long as this one. The lesson file is safer.");
  } else {
    hint(ui, "The lesson file is this whole page with your work inside. It needs no network.");
  }
}

void snippet_column(Ui& ui, app::Sharing& sharing) {
  const std::string snippet = sharing.draft.snippet(ui.workspace);
  read_only_text(ui, "embed snippet", "Embed snippet", snippet, 3);
  copy_button(ui, sharing, "copy snippet", "Copy snippet", snippet, Look::plain);
  hint(ui, snippet.contains(app::lesson_file_name)
               ? "Upload the lesson file beside your course page, then paste this into the page's HTML."
               : "Paste this into your course page's HTML. Each student's changes stay in their own browser.");
}

void control_choice(Ui& ui, app::Presentation& presentation, std::size_t control) {
  constexpr auto states = std::to_array<std::string_view>({"Shown", "Locked", "Hidden"});
  std::size_t state = presentation.hidden[control] ? 2 : static_cast<std::size_t>(presentation.locked[control]);
  if (!choice(ui, app::control_names[control], control_labels[control], states, state)) return;
  presentation.locked[control] = state == 1;
  presentation.hidden[control] = state == 2;
}

void student_options(Ui& ui, app::ShareDraft& draft) {
  const std::pair before{draft.title, draft.presentation};
  columns(ui, 280, control_labels.size() + 2, [&](std::size_t cell) {
    if (cell == 0) text_box(ui, "title", "Title", draft.title, "What screen readers call the embedded page.");
    if (cell == 1) setting_control(ui, app::theme_setting(draft.presentation.theme));
    if (cell >= 2) control_choice(ui, draft.presentation, cell - 2);
  });
  if (before != std::pair{draft.title, draft.presentation}) draft.keep_choices(ui.workspace);
}

}  // namespace

void share_panel(Ui& ui, app::Sharing& sharing) {
  if (sharing.panel() != app::Sharing::Panel::share) return;
  card(ui, [&] {
    const float size = ui.control_size();
    const Rect close{ui.flow.x() + ui.flow.width() - size, ui.flow.next_top() - 8, size, size};
    heading(ui, "Share this work");
    ui.flow.space(size - 34);
    if (button(ui, "close", "Close", {.look = Look::quiet, .icon = Icon::close, .icon_only = true, .rect = close}))
      sharing.toggle(app::Sharing::Panel::none);
    columns(ui, 320, {[&] { link_column(ui, sharing); }, [&] { snippet_column(ui, sharing); }});
    disclosure(ui, "students", "What students see", [&] { student_options(ui, sharing.draft); });
  });
}

}  // namespace hopfield::ui
