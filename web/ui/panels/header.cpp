#include <cmath>

#include "ui/panels/page.hpp"
#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {
namespace {

constexpr float header_height = 52;
constexpr float logo_size = 21;

/// An H on a 3x3 grid.
void logo(Ui& ui, Point at) {
  for (int i = 0; i < 9; ++i) {
    const Rect cell = cell_rect({at.x, at.y, logo_size + 3, logo_size + 3}, {.width = 3, .height = 3}, {i % 3, i / 3});
    ui.paint.fill({cell.x, cell.y, cell.w - 1, cell.h - 1},
                  i == 1 || i == 7 ? ui.colours.accent_soft : ui.colours.accent, 1.5F);
  }
}

/// Returns whether another view was chosen.
bool tabs(Ui& ui, bool underlined) {
  bool chosen = false;
  lesson_control(ui, app::Control::views, [&] {
    for (std::size_t i = 0; i < app::view_tabs.size(); ++i) {
      const std::string_view label = app::view_tabs[i].label;
      const bool current = ui.workspace.document().view == static_cast<app::View>(i);
      bool pressed = false;
      if (underlined) {
        const Rect rect = ui.flow.item(
            std::max(44.0F, std::ceil(ui.fonts.width(label, Font::strong)) + (ui.viewport.width < 1000 ? 6.0F : 16.0F)),
            44);
        const Response response = ui.add(
            app::view_tabs[i].name, {.role = Role::button, .label = std::string(label), .rect = rect, .on = current});
        caption(ui, rect, label, current ? Font::strong : Font::body,
                current || response.hovered ? ui.colours.text : ui.colours.muted, Align::centre);
        if (current) ui.paint.fill({rect.x, header_height - 2, rect.w, 2}, ui.colours.accent);
        pressed = response.event != nullptr;
      } else {
        pressed = button(ui, app::view_tabs[i].name, label, {.pressed = current});
      }
      if (pressed) ui.workspace.show(static_cast<app::View>(i));
      chosen = chosen || pressed;
    }
  });
  return chosen;
}

void file_buttons(Ui& ui, app::App& app, Look look) {
  lesson_control(ui, app::Control::open, [&] {
    file_button(ui, "open", "Open", {.look = look, .help = "Pictures, pattern files or saved work"});
  });
  lesson_control(ui, app::Control::save, [&] {
    if (button(ui, "save", "Save", {.look = look, .help = "Download your work as a file"}))
      ui.workspace.request({.kind = "save"});
  });
  lesson_control(ui, app::Control::share, [&] {
    if (button(ui, "share", "Share", {.look = look, .expanded = app.sharing.panel() == app::Sharing::Panel::share}))
      app.sharing.toggle(app::Sharing::Panel::share);
  });
}

void menu(Ui& ui, app::App& app, Rect row) {
  const auto& presentation = ui.workspace.presentation;
  using enum app::Control;
  if (!presentation.shows(views) && !presentation.shows(open) && !presentation.shows(save) &&
      !presentation.shows(share))
    return;

  if (!opener(ui, "menu", "Menu", {.look = Look::quiet, .icon = Icon::menu, .rect = Rect{row.right() - 84, 4, 84, 44}}))
    return;
  card(ui, [&] {
    if (tabs(ui, false)) Retained<bool>("menu") = false;
    ui.flow.end_line();
    file_buttons(ui, app, Look::plain);
  });
}

}  // namespace

void header(Ui& ui, app::App& app) {
  const Rect row = ui.flow.block(header_height);
  ui.backdrop.fill({row.x, header_height - 1, row.w, 1}, ui.colours.rule);
  const bool has_menu = ui.viewport.width < 760;
  ui.flow.space(ui.viewport.width < 1000 ? 0 : 8);

  constexpr std::string_view name = "Hopfield Playground";
  const bool shows_name = has_menu || ui.viewport.width >= 1000;
  const Rect title{row.x, 0, logo_size + (shows_name ? 12 + std::ceil(ui.fonts.width(name, Font::title)) : 0),
                   header_height};
  ui.add("title", {.role = Role::title, .label = std::string(name), .rect = title});
  logo(ui, {row.x, 14});
  if (shows_name) caption(ui, {row.x + logo_size + 11, 0, title.w, header_height}, name, Font::title, ui.colours.text);

  if (has_menu) return menu(ui, app, row);
  place(ui, {title.right() + (shows_name ? 28.0F : 14.0F), 4}, row.w, [&] { tabs(ui, true); });
  right_aligned(ui, "file buttons", {row.x, (header_height - ui.control_size()) / 2, row.w, header_height}, [&] {
    present_button(ui, app);
    file_buttons(ui, app, Look::quiet);
  });
}

}  // namespace hopfield::ui
