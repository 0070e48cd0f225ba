#include "ui/presenter.hpp"

#include <cmath>

#include "ui/page.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/plot.hpp"

namespace hopfield::ui {

Presenter::Presenter(Fonts fonts, Textures textures)
    : retained_{.fonts = std::move(fonts), .textures = std::move(textures)} {}

void Presenter::begin_frame(const Screen& screen) {
  const auto pixels = [this](float length) { return static_cast<int>(std::round(length * retained_.fonts.ratio())); };
  layers_.begin(retained_.fonts, pixels(screen.width), pixels(screen.height));
}

Pass Presenter::run(app::App& app, const Screen& screen, const Event* event, bool paints, bool& again) {
  app.follow();
  begin_frame(screen);
  Ui ui(retained_, layers_, screen, app.workspace, event, paints);
  page(ui, app);
  again = ui.needs_another_pass;
  return {.nodes = std::move(ui.nodes),
          .height = std::ceil(ui.flow.bottom()),
          .colours = &ui.colours,
          .focus_request = std::move(ui.focus_request),
          .figure_request = std::move(ui.figure_request)};
}

Pass Presenter::handle(app::App& app, const Screen& screen, const Event& event) {
  const bool goes_on =
      event.kind == Event::Kind::slide || event.kind == Event::Kind::press || event.kind == Event::Kind::drag;
  if (event.kind == Event::Kind::press) app.workspace.end_gesture();
  bool again = false;
  Pass pass = run(app, screen, &event, false, again);
  if (!goes_on) app.workspace.end_gesture();
  return pass;
}

Pass Presenter::lay_out(app::App& app, const Screen& screen, bool paints) {
  bool again = false;
  Pass pass = run(app, screen, nullptr, paints, again);
  if (!again) return pass;
  Pass second = run(app, screen, nullptr, paints, again);
  if (second.focus_request.empty()) second.focus_request = std::move(pass.focus_request);
  return second;
}

float Presenter::draw_figure(const Chart& chart, const Screen& screen) {
  constexpr float margin = 16;
  app::Workspace plain;
  begin_frame(screen);
  Ui ui(retained_, layers_, screen, plain, nullptr, true);
  ui.backdrop.fill({0, 0, screen.width, screen.height}, ui.colours.card);
  const float bottom =
      place(ui, {margin, margin}, screen.width - 2 * margin, [&] { plot_figure(ui, chart, screen.width * 0.55F); });
  return std::min(bottom + margin, screen.height);
}

}  // namespace hopfield::ui
