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
/// Memorize, Recognize and Clear.
void main_buttons(Ui& ui, app::App& app);

void result_grid(Ui& ui, app::App& app, float size);
/// Play and the scrubber, or the progress of whatever comes before them.
void timeline_row(Ui& ui, app::App& app);
/// Single steps and the filmstrip.
void steps_panel(Ui& ui, app::App& app);
void plots_panel(Ui& ui, app::App& app);

void memory_strip(Ui& ui, app::App& app);
/// Settings that do better, when some memory is unstable.
void advice_offer(Ui& ui, app::App& app);
/// How many memories are unstable and why; or why the rule cannot be trained.
void stability_notice(Ui& ui, app::App& app);
void preset_chooser(Ui& ui, app::App& app);
void settings_panel(Ui& ui, app::App& app);
void damage_panel(Ui& ui, app::App& app);
void patterns_panel(Ui& ui, app::App& app);
void export_panel(Ui& ui, app::App& app);
/// The field and weights of the cell pointed at.
void neuron_panel(Ui& ui, app::App& app);
/// The weight matrix, its histogram, and the overlaps between memories.
void matrices_panel(Ui& ui, app::App& app);

}  // namespace hopfield::ui
