#include "ui/widgets/menu.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield::ui {
namespace {

/// The lengths here are those of page.css.
Rect list_rect(const Ui& ui, Rect button, const std::vector<MenuEntry>& entries) {
  constexpr float edge = 5;
  constexpr float margin = 8;
  float width = 130;
  float row = ui.control_size();
  for (const MenuEntry& entry : entries) {
    const float text = std::max(ui.fonts.width(entry.text, Font::strong), ui.fonts.width(entry.note, Font::small));
    width = std::max(width, std::ceil(text) + 2 * edge + 36);
    if (!entry.note.empty()) row = 54;
  }
  width = std::min(width, ui.viewport.width - 2 * margin);
  const bool ends_row = button.right() > ui.flow.x() + ui.flow.width() - 1;
  const float x = ends_row ? button.right() - width : button.x;
  return {std::max(margin, std::min(x, ui.viewport.width - margin - width)), button.bottom() + 4, width,
          row * static_cast<float>(entries.size()) + 2 * edge};
}

}  // namespace

std::optional<std::size_t> menu_list(Ui& ui, std::string_view key, std::vector<MenuEntry> entries) {
  Retained<bool> open(key);
  const Node button = ui.nodes.back();
  if (!button.enabled) open = false;
  if (!open) return std::nullopt;
  const auto count = static_cast<double>(entries.size());
  const Rect rect = list_rect(ui, button.rect, entries);
  const Event* event = ui.add(join(key, " list"), {.role = Role::menu,
                                                   .label = button.label,
                                                   .rect = rect,
                                                   .max = count - 1,
                                                   .entries = std::move(entries),
                                                   .lettering = Lettering{.colour = ui.colours.text}})
                           .event;
  if (event == nullptr) return std::nullopt;
  open = false;
  if (event->kind == Event::Kind::release) return std::nullopt;
  ui.focus_request = button.id;
  const auto chosen = parse_number(event->value);
  if (!chosen || *chosen < 0 || *chosen >= count) return std::nullopt;
  return static_cast<std::size_t>(*chosen);
}

}  // namespace hopfield::ui
