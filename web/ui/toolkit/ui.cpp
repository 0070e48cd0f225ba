#include "ui/toolkit/ui.hpp"

#include <utility>

#include "ui/toolkit/layers.hpp"

namespace hopfield::ui {
namespace {

bool is_dark(const Viewport& viewport, app::Theme theme) {
  return theme == app::Theme::system ? viewport.dark : theme == app::Theme::dark;
}

}  // namespace

Ui::Ui(Retained& retained, Layers& layers, const Viewport& shown_on, app::Workspace& edited, const Event* event,
       Rect painted)
    : viewport(shown_on),
      colours(palette(is_dark(viewport, edited.presentation.theme))),
      fonts(retained.fonts),
      textures(retained.textures),
      workspace(edited),
      paint(layers.front(), fonts, painted),
      backdrop(layers.back(), fonts, painted),
      flow(0, 0, viewport.width),
      retained_(retained),
      event_(event) {}

std::optional<Point> Ui::pointer() const {
  if (!viewport.pointer) return std::nullopt;
  return Point{viewport.pointer->x, viewport.pointer->y + viewport.scroll};
}

std::string_view Ui::gesture() const {
  if (event_ == nullptr || event_->kind == Event::Kind::activate || event_->kind == Event::Kind::key) return {};
  return event_->id;
}

Response Ui::add(Node node) {
  const bool is_control = node.role >= Role::button;
  // The status region is one element wherever it is placed, or screen readers would miss its changes.
  node.id = node.role == Role::status ? "status" : scope_ + (node.id.empty() ? node.label : node.id);
  if (const int earlier = id_uses_[node.id]++; earlier > 0) node.id += join("#", earlier);
  node.enabled = node.enabled && (enabled || !is_control);

  const auto at = pointer();
  Response response{.id = node.id,
                    .event = event_ != nullptr && event_->id == node.id && node.enabled ? event_ : nullptr,
                    .hovered = at && node.enabled && node.rect.contains(*at),
                    .focused = viewport.focus == node.id};
  if (response.focused) paint.outline(node.rect.inset(-3), colours.accent, node.role == Role::surface ? 3 : 10, 2);
  if (is_control && std::exchange(focus_next_, false)) focus_request = node.id;
  nodes.push_back(std::move(node));
  return response;
}

void Ui::request_figure(std::string_view id, std::string_view title) {
  figure_request = {join(scope_, id), std::string(title)};
}

void Ui::end_figure(std::string_view id, float top) {
  if (exported == nullptr || exported->id != join(scope_, id)) return;
  exported->rect = Rect{flow.x(), top, flow.width(), flow.bottom() - top}.inset(1 - gap);
}

void Ui::cover(Rect rect) {
  for (Node& node : nodes) {
    if (node.lettering && node.rect.meets(rect)) node.lettering->colour = 0;
  }
}

void Ui::scope(std::string_view name, const Content& content) {
  const std::size_t outer = scope_.size();
  scope_ += join(name, "/");
  content();
  scope_.resize(outer);
}

double& Ui::retained(std::string_view name, double initial) {
  return retained_.numbers.try_emplace(join(scope_, name), initial).first->second;
}

std::string& Ui::retained_text(std::string_view name) { return retained_.texts[join(scope_, name)]; }

}  // namespace hopfield::ui
