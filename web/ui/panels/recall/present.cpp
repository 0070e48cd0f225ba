#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {

void present_button(Ui& ui, app::App& app) {
  if (app.workspace.document().view != app::View::recall) return;
  if (button(ui, "present", "Present", {.look = Look::quiet, .help = "Fill the screen with the grids and the lens"}))
    app.recall.present(app.workspace, true);
}

void present_row(Ui& ui, app::App& app) {
  if (button(ui, "leave", "Stop presenting", {.icon = Icon::close})) app.recall.present(app.workspace, false);
  lesson_control(ui, app::Control::timeline, [&] {
    bool& slow = app.recall.run.slow_motion;
    if (button(ui, "slow", "Slow motion", {.pressed = slow})) slow = !slow;
    inline_text(ui, "Arrow keys step. Escape leaves.");
  });
  ui.flow.end_line();
}

}  // namespace hopfield::ui
