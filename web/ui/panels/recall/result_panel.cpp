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

void pinned_result(Ui& ui, app::App& app, float top) {
  const app::RecallRun& run = app.recall.run;
  if (!run.exists()) return;
  constexpr float size = 64;
  const Rect bar{0, top, ui.viewport.width, size + 2 * gap};
  ui.cover(bar);
  ui.paint.fill(bar, ui.colours.page);
  ui.paint.fill({bar.x, bar.bottom(), bar.w, 1}, ui.colours.outline);
  if (run.timeline() != nullptr) {
    const Moment& shown = run.shown();
    draw_grid(ui, grid_rect(shown.state.shape(), {ui.flow.x(), top + gap, size, size}), shown.state,
              {.values = shown.values});
  }
  const float width = ui.flow.width() - size - 12;
  const std::string words = ui.fonts.shortened(app.recall.status(app.workspace), Font::small, 2.6F * width);
  place(ui, {ui.flow.x() + size + 12, top + gap}, width, [&] { paragraph(ui, words, Tone::plain, Font::small); });
  // It also takes the taps that would reach the controls beneath.
  ui.add("pinned result", {.role = Role::image, .label = "A small copy of the result", .rect = bar});
}

void marks_legend(Ui& ui, app::App& app, Rect room) {
  const app::RecallRun& run = app.recall.run;
  if (run.timeline() == nullptr || !Retained<bool>("marked")) return;
  const Rect drawn = draw_marks_legend(ui, room);
  ui.add("legend", {.label = "A dot marks a cell that became ink, a cross one that became paper.", .rect = drawn});
}

}  // namespace hopfield::ui
