#include <algorithm>
#include <cmath>

#include "app/recall/run_charts.hpp"
#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {
namespace {

std::string position_label(app::RecallRun& run) {
  const std::int64_t step = run.playback().step();
  if (step == 0 && run.cue().change != AlignedCue::Change::none) return "Aligned";
  return app::step_label(*run.timeline(), step);
}

/// Returns whether something is under way that takes the timeline's place.
bool progress_row(Ui& ui, app::RecallView& view) {
  if (const auto made = view.maker.progress()) {
    if (progress(ui, "making patterns", "Making patterns", *made)) view.maker.cancel();
  } else if (const Job* training = view.trained.training()) {
    if (progress(ui, "training", "Training", training->progress())) view.trained.cancel();
  } else if (const Job* job = view.run.job()) {
    if (progress(ui, "recalling", "Recalling", job->progress())) view.run.discard();
  } else {
    return false;
  }
  return true;
}

void scrubber(Ui& ui, app::RecallRun& run) {
  app::Playback& playback = run.playback();
  const Rect row = ui.flow.block(ui.control_size());
  const bool playing = playback.playing();
  if (button(ui, "play", playing ? "Pause" : "Play",
             {.look = Look::quiet,
              .icon = playing ? Icon::pause : Icon::play,
              .icon_only = true,

              .rect = Rect{row.x, row.y, row.h, row.h}})) {
    playback.toggle();
  }
  const std::string label = position_label(run);
  const float label_width =
      std::max(78.0F, ui.fonts.width(join("Update ", format_count(playback.course().last)), Font::small) + 4);
  auto step = static_cast<double>(playback.step());
  const Range range{static_cast<double>(playback.course().first), static_cast<double>(playback.course().last), 1};
  if (slider_at(ui, "position", {row.x + row.h, row.y, row.w - row.h - label_width, row.h}, "Timeline", step, range,
                label)) {
    playback.seek(static_cast<std::int64_t>(step));
  }
  caption(ui, {row.right() - label_width, row.y, label_width, row.h}, label, Font::small, ui.colours.muted,
          Align::right);
}

/// Names the step at which the cue is moved, over the grid itself.
void alignment_badge(Ui& ui, Rect grid, app::RecallRun& run) {
  if (run.playback().step() > 0 || run.cue().change == AlignedCue::Change::none) return;
  const bool detailed = grid.w > 230 && run.playback().step() == 0;
  tooltip(ui, {grid.centre().x, grid.bottom() + 4}, grid,
          detailed ? "Aligned: " + app::alignment_phrase(run.cue()) : position_label(run));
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
  if (timeline != nullptr) alignment_badge(ui, rect, run);
  if (const auto cell = grid_input(ui, "result", rect, "Recalled", shown, false).pointed)
    app.recall.pointed = shown.shape().index(cell->column, cell->row);
}

void timeline_row(Ui& ui, app::App& app) {
  if (progress_row(ui, app.recall) || app.recall.run.timeline() == nullptr) return;
  lesson_control(ui, app::Control::timeline, [&] { scrubber(ui, app.recall.run); });
}

void steps_panel(Ui& ui, app::App& app) {
  app::RecallRun& run = app.recall.run;
  const Timeline& timeline = *run.timeline();
  app::Playback& playback = run.playback();
  const std::int64_t step = playback.step();
  const std::int64_t sweep = timeline.steps_per_sweep();
  const bool ended = step >= playback.course().last;
  if (button(ui, "start", "Back to the start", {.icon = Icon::to_start, .icon_only = true}))
    playback.seek(playback.course().first);
  if (button(ui, "back", "Step back", {.icon = Icon::left, .icon_only = true, .repeats = true}))
    playback.seek(step - 1);
  if (sweep > 1 && button(ui, "neuron", "Step one neuron",
                          {.icon = Icon::right, .enabled = !ended, .text = "neuron", .repeats = true}))
    playback.seek(step + 1);
  if (button(ui, "sweep", "Step one sweep", {.icon = Icon::right, .enabled = !ended, .text = "sweep", .repeats = true}))
    playback.seek(step < 0 ? 0 : (step / sweep + 1) * sweep);
  if (button(ui, "end", "On to the end", {.icon = Icon::to_end, .icon_only = true}))
    playback.seek(playback.course().last);
  hint(ui, join(position_label(run), ". A dot marks a cell that became ink, a cross one that became paper."));

  const bool aligned = run.cue().change != AlignedCue::Change::none;
  const float size = std::floor((ui.flow.width() - 3 * gap) / 4);
  if (aligned) captioned_grid(ui, "As drawn", *app.workspace.document().drawing, std::min(size, 80.0F));
  for (const Moment& moment : timeline.filmstrip()) {
    const std::string label = aligned && moment.step == 0 ? "Aligned" : app::step_label(timeline, moment.step);
    captioned_grid(ui, label, moment.state, std::min(size, 80.0F), {.values = moment.values});
  }
}

void plots_panel(Ui& ui, app::App& app) {
  const app::RecallRun& run = app.recall.run;
  columns(ui, 300,
          {[&] { plot(ui, "energy", app::energy_chart(run), 170); },
           [&] {
             if (!run.shown().overlaps.empty())
               plot(ui, "overlaps", overlap_chart(app.workspace.document(), run.shown()), 170);
           }});
}

}  // namespace hopfield::ui
