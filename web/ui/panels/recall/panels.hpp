#pragma once

#include "app/app.hpp"
#include "ui/ui.hpp"

// The Recall view and its parts.
namespace hopfield::ui {

void recall_view(Ui& ui, app::App& app);

/// The grid to draw on, within a square of `size`.
void drawing_grid(Ui& ui, app::App& app, float size);
/// Pen, eraser, noise, undo and redo.
void drawing_tools(Ui& ui, app::App& app);
/// The brush's size, on grids large enough to need one.
void brush_control(Ui& ui, app::App& app);
/// Memorize, Recognize and Clear, and the Live switch.
void main_buttons(Ui& ui, app::App& app);

void result_grid(Ui& ui, app::App& app, float size);
/// What the dots and crosses on the result mean, against the right of `room`. Nothing where there are none.
void marks_legend(Ui& ui, app::App& app, Rect room);
/// A small copy of the result with its verdict, over the page from `top`, for while both are scrolled out of sight.
void pinned_result(Ui& ui, app::App& app, float top);
/// The step buttons and the scrubber, or the progress of whatever comes before them.
void timeline_row(Ui& ui, app::App& app);
/// The status, with room for `least_lines`, and the step or the buttons that go with it.
void verdict(Ui& ui, app::App& app, int least_lines);

/// Anneal and Stay hot. Nothing at zero temperature.
void heat_buttons(Ui& ui, app::App& app);

/// The lenses' tabs and the chosen lens, in `height`. Unless that is `tight`, a lens may add details below.
void lens_pane(Ui& ui, app::App& app, float height, bool tight);

void memory_strip(Ui& ui, app::App& app);
/// Settings that do better, when some memory is unstable.
void advice_offer(Ui& ui, app::App& app);
/// How many memories are unstable and why; or why the rule cannot be trained.
void stability_notice(Ui& ui, app::App& app);

void preset_row(Ui& ui, app::App& app, bool with_drawer_button);
/// That button alone.
void drawer_row(Ui& ui);
bool drawer_is_open(const Ui& ui);
/// Under the verdict, their coming would move the temperature's slider while it is held.
bool drawer_has_heat_buttons(const Ui& ui);
/// One of the five panels below, under tabs.
void drawer(Ui& ui, app::App& app);
void settings_panel(Ui& ui, app::App& app);
void conventions_panel(Ui& ui, app::App& app);
void damage_panel(Ui& ui, app::App& app);
void patterns_panel(Ui& ui, app::App& app);
void export_panel(Ui& ui, app::App& app);

/// For the header. Nothing in the other views.
void present_button(Ui& ui, app::App& app);
/// While presenting: slow motion, what the keys do, and the way out.
void present_row(Ui& ui, app::App& app);

}  // namespace hopfield::ui
