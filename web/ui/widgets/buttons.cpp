#include "ui/widgets/buttons.hpp"

#include <algorithm>
#include <cmath>

#include "ui/widgets/text.hpp"

namespace hopfield::ui {
namespace {

constexpr float icon_room = 22;

Colour draw_face(Ui& ui, Rect rect, const ButtonOptions& options, bool hovered) {
  const Palette& colours = ui.colours;
  const bool enabled = options.enabled && ui.enabled;
  Colour content = colours.text;
  if (options.look == Look::primary && enabled) {
    ui.paint.fill(rect, hovered ? blend(colours.accent, colours.text, 0.2F) : colours.accent, 8);
    content = colours.on_accent;
  } else if (options.pressed.value_or(false) || options.expanded.value_or(false)) {
    ui.paint.fill(rect, colours.accent_soft, 8);
    ui.paint.outline(rect, colours.accent, 8);
    content = colours.accent;
  } else if (options.look != Look::quiet) {
    ui.paint.fill(rect, hovered ? colours.hover : colours.card, 8);
    ui.paint.outline(rect, blend(colours.rule, colours.outline, enabled ? 0.3F : 0), 8);
  } else if (hovered) {
    ui.paint.fill(rect, colours.hover, 8);
  }
  return enabled ? content : blend(content, colours.page, 0.6F);
}

bool pressable(Ui& ui, Role role, std::string_view label, std::string_view value, const ButtonOptions& options) {
  const std::string_view text = options.text.empty() ? label : options.text;
  const Font font = options.look == Look::quiet ? Font::body : Font::strong;
  const float lead = options.icon == Icon::none ? 0 : icon_room;
  const float content_width = options.icon_only ? 16 : lead + std::ceil(ui.fonts.width(text, font));
  const float padding = options.icon_only ? 0 : options.look == Look::quiet ? 20 : 28;
  const Rect rect = options.rect
                        ? *options.rect
                        : ui.flow.item(std::max(content_width + padding, ui.control_size()), ui.control_size());
  const Response response =
      ui.add({.role = role,
              .id = std::string(options.id),
              .label = std::string(label),
              .rect = rect,
              .value = std::string(value),
              .help = std::string(options.icon_only && options.help.empty() ? label : options.help),
              .enabled = options.enabled,
              .on = options.pressed,
              .expanded = options.expanded});

  if (ui.exported != nullptr) return false;
  const Colour colour = draw_face(ui, rect, options, response.hovered);
  const Rect content = rect.centred(std::min(content_width, rect.w - 8), rect.h);
  draw_icon(ui, options.icon, {content.x + 8, content.centre().y}, colour);
  if (!options.icon_only) caption(ui, {content.x + lead, content.y, content.w - lead, content.h}, text, font, colour);
  return response.event != nullptr;
}

}  // namespace

bool button(Ui& ui, std::string_view label, const ButtonOptions& options) {
  return pressable(ui, Role::button, label, {}, options);
}

void file_button(Ui& ui, std::string_view label, std::string_view name, const ButtonOptions& options) {
  pressable(ui, Role::file, label, name, options);
}

bool segmented(Ui& ui, std::span<const std::string_view> labels, std::size_t& selected) {
  const std::size_t before = selected;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (button(ui, labels[i], {.pressed = i == before})) selected = i;
  }
  return selected != before;
}

bool progress(Ui& ui, std::string_view label, double fraction) {
  ui.flow.end_line();
  const Rect rect = ui.flow.item(ui.flow.width() - 90, ui.control_size());
  const double percent = std::floor(std::clamp(fraction, 0.0, 1.0) * 100);
  ui.add({.role = Role::progress, .id = "progress", .label = std::string(label), .rect = rect, .value = join(percent)});
  const Rect bar{rect.x, rect.centre().y + 8, rect.w, 5};
  caption(ui, {rect.x, bar.y - 22, rect.w, 18}, label, Font::small, ui.colours.muted);
  ui.paint.fill(bar, ui.colours.rule, 2);
  ui.paint.fill({bar.x, bar.y, bar.w * static_cast<float>(percent / 100), bar.h}, ui.colours.accent, 2);
  const bool cancelled = button(ui, "Cancel");
  ui.flow.end_line();
  return cancelled;
}

}  // namespace hopfield::ui
