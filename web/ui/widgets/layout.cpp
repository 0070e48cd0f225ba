#include "ui/widgets/layout.hpp"

#include <cmath>
#include <utility>

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/text.hpp"

namespace hopfield::ui {
namespace {

float gutter(const Ui& ui) { return ui.viewport.width < 1000 ? 16 : 24; }

void box(Ui& ui, Colour fill, Colour edge, const Content& content) {
  const float padding = ui.viewport.width < 1000 ? 12 : 16;
  const float top = ui.flow.next_top();
  const float bottom = place(ui, {ui.flow.x() + padding, top + padding}, ui.flow.width() - 2 * padding, content);
  if (bottom <= top + padding) return;
  const Rect rect = ui.flow.block(bottom + padding - top);
  ui.backdrop.fill(rect, fill, 12);
  ui.backdrop.outline(rect, edge, 12);
}

}  // namespace

float place(Ui& ui, Point top_left, float width, const Content& content) {
  const Flow outer = std::exchange(ui.flow, Flow(top_left.x, top_left.y, width));
  content();
  return std::exchange(ui.flow, outer).bottom();
}

void columns(Ui& ui, float least_width, std::initializer_list<Content> contents) {
  columns(ui, least_width, contents.size(), [&](std::size_t i) { contents.begin()[i](); });
}

void columns(Ui& ui, float least_width, std::size_t count, const std::function<void(std::size_t)>& content) {
  const float between = gutter(ui);
  const auto fitting = static_cast<std::size_t>((ui.flow.width() + between) / (least_width + between));
  const std::size_t across = std::max<std::size_t>(1, std::min(fitting, count));
  const float pitch = (ui.flow.width() + between) / static_cast<float>(across);
  for (std::size_t first = 0; first < count; first += across) {
    if (first > 0) ui.flow.space(4);
    const float top = ui.flow.next_top();
    float bottom = top;
    for (std::size_t i = first; i < std::min(count, first + across); ++i) {
      const float x = std::round(ui.flow.x() + pitch * static_cast<float>(i - first));
      bottom = std::max(bottom, place(ui, {x, top}, std::floor(pitch - between), [&] { content(i); }));
    }
    if (bottom > top) ui.flow.block(bottom - top);
  }
}

void with_sidebar(Ui& ui, float least_width, float side_width, const Content& main, const Content& side) {
  const float main_width = ui.flow.width() - side_width - gutter(ui);
  if (main_width < least_width) {
    main();
    ui.flow.space(gap);
    side();
    return;
  }
  const Point start{ui.flow.x(), ui.flow.next_top()};
  const float main_bottom = place(ui, start, main_width, main);
  const float side_bottom = place(ui, {start.x + ui.flow.width() - side_width, start.y}, side_width, side);
  ui.flow.block(std::max(main_bottom, side_bottom) - start.y);
}

void card(Ui& ui, const Content& content) { box(ui, ui.colours.card, ui.colours.rule, content); }
void notice(Ui& ui, const Content& content) { box(ui, ui.colours.warning_soft, ui.colours.warning_soft, content); }

void right_aligned(Ui& ui, std::string_view id, Rect rect, const Content& content) {
  double& measured = ui.retained(join(id, " width"));
  place(ui, {rect.right() - static_cast<float>(measured), rect.y}, rect.w, [&] {
    content();
    if (std::abs(ui.flow.used() - measured) < 0.5) return;
    measured = ui.flow.used();
    ui.needs_another_pass = true;
  });
}

void disclosure(Ui& ui, std::string_view label, const Content& content, bool open_at_first) {
  double& open = ui.retained(join(label, " open"), open_at_first ? 1 : 0);
  const Rect rect = ui.flow.block(ui.control_size());
  // Locked settings can still be looked at.
  const bool was_enabled = std::exchange(ui.enabled, true);
  const Response response =
      ui.add({.role = Role::button, .label = std::string(label), .rect = rect, .expanded = open != 0});
  ui.enabled = was_enabled;
  if (response.event != nullptr) open = 1 - open;
  if (response.hovered) ui.paint.fill(rect, ui.colours.hover, 8);
  draw_icon(ui, open != 0 ? Icon::down : Icon::right, {rect.x + 12, rect.centre().y}, ui.colours.muted);
  caption(ui, {rect.x + 28, rect.y, rect.w - 28, rect.h}, label, Font::strong, ui.colours.text);
  if (open != 0) ui.scope(label, content);
  ui.flow.space(open != 0 ? gap : -gap + 2);
}

bool is_disclosed(Ui& ui, std::string_view label) { return ui.retained(join(label, " open")) != 0; }

void lesson_control(Ui& ui, app::Control control, const Content& content) {
  const app::Presentation& presentation = ui.workspace.presentation;
  if (!presentation.shows(control)) return;
  const bool was_enabled = std::exchange(ui.enabled, ui.enabled && presentation.allows(control));
  content();
  ui.enabled = was_enabled;
}

Span pager(Ui& ui, std::string_view what, std::size_t count, std::size_t per_page) {
  if (count <= per_page) return {0, count};
  double& page = ui.retained(join(what, " page"));
  const std::size_t last_page = (count - 1) / per_page;
  page = std::min(page, static_cast<double>(last_page));
  const std::size_t first = static_cast<std::size_t>(page) * per_page;
  const Span shown{first, std::min(count, first + per_page)};

  const bool was_enabled = std::exchange(ui.enabled, true);
  ui.flow.end_line();
  // The ends join, so that the newest items are one press from the first.
  if (button(ui, join("Previous ", what), {.look = Look::quiet, .icon = Icon::left, .icon_only = true})) {
    page = page > 0 ? page - 1 : static_cast<double>(last_page);
  }
  inline_text(ui, join(format_count(first + 1), "–", format_count(shown.end), " of ", format_count(count)));
  if (button(ui, join("Next ", what), {.look = Look::quiet, .icon = Icon::right, .icon_only = true})) {
    page = shown.end < count ? page + 1 : 0;
  }
  ui.flow.end_line();
  ui.enabled = was_enabled;
  return shown;
}

}  // namespace hopfield::ui
