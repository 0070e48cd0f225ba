#include <algorithm>
#include <cmath>

#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {
namespace {

using app::Control;

void verdict(Ui& ui, app::App& app, int least_lines) { status(ui, app.recall.status(app.workspace), least_lines); }

std::string_view key_of(Control control) { return app::control_names[static_cast<std::size_t>(control)]; }

void section(Ui& ui, app::App& app, Control control, std::string_view label, void (*panel)(Ui&, app::App&),
             bool open = false) {
  lesson_control(ui, control, [&] { disclosure(ui, key_of(control), label, [&] { panel(ui, app); }, open); });
}

/// False also just after an edit, since the run may then be of another document.
bool has_run(const app::App& app) { return app.recall.follows(app.workspace) && app.recall.run.timeline() != nullptr; }

void steps(Ui& ui, app::App& app) {
  if (has_run(app)) section(ui, app, Control::timeline, "Step by step", steps_panel);
}

void weights_below(Ui& ui, app::App& app) {
  neuron_panel(ui, app);
  matrices_panel(ui, app);
}

/// The cell pointed at stays next to the grids, and the matrices take the wider column.
void weights_beside(Ui& ui, app::App& app) {
  neuron_panel(ui, app);
  hint(ui, "The whole matrices are under the grids.");
}

void matrices(Ui& ui, app::App& app) {
  if (!is_disclosed(key_of(Control::weights))) return;
  lesson_control(ui, Control::weights, [&] { ui.scope(key_of(Control::weights), [&] { matrices_panel(ui, app); }); });
}

/// The depth that unfolds on request.
void details(Ui& ui, app::App& app, bool beside_the_grids) {
  section(ui, app, Control::settings, "Network settings", settings_panel);
  section(ui, app, Control::damage, "Damage", damage_panel);
  section(ui, app, Control::memories, "Add patterns", patterns_panel);
  section(ui, app, Control::weights, "Weights", beside_the_grids ? weights_beside : weights_below);
  section(ui, app, Control::save, "Export", export_panel);
  if (!beside_the_grids) steps(ui, app);
  if (has_run(app)) section(ui, app, Control::plots, "Energy and overlaps", plots_panel, beside_the_grids);
}

void drawing_pad(Ui& ui, app::App& app, float size) {
  drawing_tools(ui, app);
  drawing_grid(ui, app, size);
  brush_control(ui, app);
}

/// The buttons, and a small result with its verdict.
void compact_recall(Ui& ui, app::App& app) {
  main_buttons(ui, app);
  const float small = 104;
  const float top = ui.flow.next_top();
  const float result_bottom = place(ui, {ui.flow.x(), top}, small, [&] { result_grid(ui, app, small); });
  const float verdict_bottom =
      place(ui, {ui.flow.x() + small + 12, top}, ui.flow.width() - small - 12, [&] { verdict(ui, app, 1); });
  ui.flow.block(std::max(result_bottom, verdict_bottom) - top);
  timeline_row(ui, app);
  advice_offer(ui, app);
  preset_chooser(ui, app);
}

void advised_verdict(Ui& ui, app::App& app, int least_lines) {
  verdict(ui, app, least_lines);
  advice_offer(ui, app);
}

void two_grids(Ui& ui, app::App& app, float size) {
  columns(ui, 100,
          {[&] {
             heading(ui, "Your drawing");
             drawing_grid(ui, app, size);
             drawing_tools(ui, app);
             brush_control(ui, app);
           },
           [&] {
             heading(ui, "Recalled");
             result_grid(ui, app, size);
             timeline_row(ui, app);
           }});
  main_buttons(ui, app);
}

void memories(Ui& ui, app::App& app) {
  ui.flow.space(4);
  lesson_control(ui, Control::memories, [&] { memory_strip(ui, app); });
  stability_notice(ui, app);
}

}  // namespace

void recall_view(Ui& ui, app::App& app) {
  // The grids take what the viewport leaves after the rows that must be seen with them.
  const float width = ui.flow.width();
  const float tallest = std::max(180.0F, ui.viewport.height - (ui.viewport.width < 760 ? 330.0F : 250.0F));
  const bool roomy = ui.viewport.width >= 1000;
  const bool phone_on_its_side = !roomy && ui.viewport.height < 480 && ui.viewport.width >= 540;
  if (phone_on_its_side) {
    const float size = std::max(160.0F, ui.viewport.height - 120);
    with_sidebar(
        ui, 0, width - std::max(size, 232.0F) - 24, [&] { drawing_pad(ui, app, size); },
        [&] { compact_recall(ui, app); });
  } else if (ui.phone()) {
    drawing_pad(ui, app, std::min(width, std::max(200.0F, ui.viewport.height - 300)));
    compact_recall(ui, app);
  } else if (ui.viewport.width < 760) {
    two_grids(ui, app, tallest);
    columns(ui, 100, {[&] { advised_verdict(ui, app, 3); }, [&] { preset_chooser(ui, app); }});
  } else {
    const float between = roomy ? 48 : 32;
    const float side =
        std::max(roomy ? std::round(width * 0.31F) : 224, width - 2 * std::max(tallest, 240.0F) - between);
    with_sidebar(
        ui, 0, side,
        [&] {
          two_grids(ui, app, tallest);
          if (!roomy) return;
          memories(ui, app);
          card(ui, [&] { matrices(ui, app); });
          card(ui, [&] { steps(ui, app); });
        },
        [&] {
          card(ui, [&] { preset_chooser(ui, app); });
          card(ui, [&] { advised_verdict(ui, app, roomy ? 3 : 5); });
          if (roomy) card(ui, [&] { details(ui, app, true); });
        });
  }
  if (roomy) return;
  memories(ui, app);
  card(ui, [&] { details(ui, app, false); });
}

}  // namespace hopfield::ui
