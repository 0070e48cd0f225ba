#include <algorithm>
#include <cmath>

#include "app/recall/run_charts.hpp"
#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {
namespace {

/// Names the step at which the cue is moved, over the grid itself.
void alignment_badge(Ui& ui, Rect grid, app::RecallRun& run) {
  if (run.playback().step() > 0 || run.cue().change == AlignedCue::Change::none) return;
  const bool detailed = grid.w > 230 && run.playback().step() == 0;
  tooltip(ui, {grid.centre().x, grid.bottom() + 4}, grid,
          detailed ? "Aligned: " + app::alignment_phrase(run.cue()) : app::position_label(run, run.playback().step()));
}

}  // namespace

void result_grid(Ui& ui, app::App& app, float size) {
  app::RecallRun& run = app.recall.run;
  const Shape shape = app.workspace.document().shape;
  const Timeline* timeline = run.timeline();
  const Pattern blank(timeline == nullptr ? shape : Shape{});
  const Pattern& shown = timeline != nullptr ? run.shown().state : blank;
  const Rect rect = take_grid_rect(ui, shown.shape(), size);
  const bool under_way = timeline != nullptr && run.playback().step() >= 0;
  draw_grid(ui, rect, shown,
            under_way ? GridLook{.values = timeline->moment().values, .changed_from = &run.cue().cue} : GridLook{});
  if (under_way && timeline->moment().neuron && run.playback().step() < run.playback().course().last &&
      !run.playback().playing()) {
    const auto neuron = static_cast<int>(*timeline->moment().neuron);
    ui.paint.outline(cell_rect(rect, shown.shape(), {neuron % shown.shape().width, neuron / shown.shape().width}),
                     ui.colours.negative, 3, 2);
  }
  Retained<bool> marked("marked");
  const bool has_marks = under_way && shows_cells(rect, shown.shape()) && shown != run.cue().cue;
  // The legend is laid out before the grid.
  ui.needs_another_pass = ui.needs_another_pass || marked != has_marks;
  marked = has_marks;
  if (timeline != nullptr) alignment_badge(ui, rect, run);
  app.recall.chosen.point(app::ChosenNeuron::Place::result,
                          grid_input(ui, "result", rect, "Recalled", shown, false).pointed_index(shown.shape()));
}

void marks_legend(Ui& ui, app::App& app, Rect room) {
  const app::RecallRun& run = app.recall.run;
  if (run.timeline() == nullptr || !Retained<bool>("marked")) return;
  const Rect drawn = draw_marks_legend(ui, room);
  ui.add("legend", {.label = "A dot marks a cell that became ink, a cross one that became paper.", .rect = drawn});
}

}  // namespace hopfield::ui
