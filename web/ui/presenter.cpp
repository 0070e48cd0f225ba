#include "ui/presenter.hpp"

#include <cmath>

#include "ui/panels/page.hpp"

namespace hopfield::ui {

Presenter::Presenter(Fonts fonts, Textures textures)
    : retained_{.fonts = std::move(fonts), .textures = std::move(textures)} {}

Pass Presenter::run(app::App& app, const Viewport& viewport, const Event* event, Rect painted, Figure* exported) {
  app.follow();
  const auto pixels = [this](float length) { return static_cast<int>(std::round(length * retained_.fonts.ratio())); };
  layers_.begin(retained_.fonts, pixels(painted.w), pixels(painted.h));
  Ui ui(retained_, layers_, viewport, app.workspace, event, painted);
  ui.exported = exported;
  page(ui, app);
  if (exported != nullptr) ui.backdrop.fill(painted.inset(-1), ui.colours.card);
  return {.nodes = std::move(ui.nodes),
          .height = std::ceil(ui.flow.bottom()),
          .colours = &ui.colours,
          .focus_request = std::move(ui.focus_request),
          .figure_request = std::move(ui.figure_request),
          .needs_another = ui.needs_another_pass};
}

Pass Presenter::handle(app::App& app, const Viewport& viewport, const Event& event) {
  const bool goes_on =
      event.kind == Event::Kind::slide || event.kind == Event::Kind::press || event.kind == Event::Kind::drag;
  if (event.kind == Event::Kind::press) app.workspace.end_gesture();
  Pass pass = run(app, viewport, &event, {});
  if (!goes_on) app.workspace.end_gesture();
  return pass;
}

Pass Presenter::lay_out(app::App& app, const Viewport& viewport, bool paints) {
  const Rect painted = paints ? Rect{0, viewport.scroll, viewport.width, viewport.height} : Rect{};
  Pass pass = run(app, viewport, nullptr, painted);
  if (!pass.needs_another) return pass;
  Pass second = run(app, viewport, nullptr, painted);
  if (second.focus_request.empty()) second.focus_request = std::move(pass.focus_request);
  return second;
}

Rect Presenter::find_figure(app::App& app, Figure figure) {
  run(app, Viewport(), nullptr, {}, &figure);
  return figure.rect;
}

void Presenter::draw_figure(app::App& app, Figure figure) {
  run(app, Viewport(), nullptr, find_figure(app, figure), &figure);
}

}  // namespace hopfield::ui
