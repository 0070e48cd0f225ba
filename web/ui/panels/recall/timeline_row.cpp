#include <algorithm>

#include "app/recall/run_charts.hpp"
#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {
namespace {

/// Returns whether something is under way that takes the timeline's place.
bool progress_row(Ui& ui, app::RecallView& view) {
  if (const auto made = view.maker.progress()) {
    if (progress(ui, "making patterns", "Making patterns", *made)) view.maker.cancel();
  } else if (const Job* training = view.trained.training()) {
    if (!progress(ui, "training", "Training", training->progress())) return true;
    view.trained.cancel();
    view.run.discard();
  } else if (const Job* job = view.run.job()) {
    if (progress(ui, "recalling", "Recalling", job->progress())) view.run.discard();
  } else {
    return false;
  }
  return true;
}

/// Without a run, Play and Step forward begin one.
void step_buttons(Ui& ui, app::RecallRun& run, Rect slot) {
  const app::Playback* playback = run.timeline() != nullptr ? &run.playback() : nullptr;
  const bool playing = playback != nullptr && playback->playing();
  const bool begun = playback != nullptr && playback->step() > playback->course().first;
  const bool ended = playback != nullptr && playback->step() >= playback->course().last;
  slot.x -= slot.w;
  const auto pressed = [&](std::string_view key, std::string_view label, Icon icon, bool enabled, bool repeats) {
    slot.x += slot.w;
    return button(
        ui, key, label,
        {.look = Look::quiet, .icon = icon, .icon_only = true, .enabled = enabled, .rect = slot, .repeats = repeats});
  };
  if (pressed("start", "Back to the start", Icon::to_start, begun, false))
    run.playback().seek(playback->course().first);
  if (pressed("back", "Step back", Icon::left, begun, true)) run.step_by(ui.workspace, -1);
  if (pressed("play", playing ? "Pause" : "Play", playing ? Icon::pause : Icon::play, true, false))
    run.toggle_playing(ui.workspace);
  if (pressed("forward", "Step forward", Icon::right, !ended, true)) run.step_by(ui.workspace, 1);
}

void scrubber(Ui& ui, app::RecallRun& run, Rect room) {
  if (run.timeline() == nullptr) return;
  app::Playback& playback = run.playback();
  const std::string label = app::position_label(run, playback.step());
  auto step = static_cast<double>(playback.step());
  const Range range{static_cast<double>(playback.course().first), static_cast<double>(playback.course().last), 1};
  if (slider_at(ui, "position", {room.x, room.y + 7, room.w, room.h}, "Timeline", step, range, label))
    playback.seek(static_cast<std::int64_t>(step));
  caption(ui, {room.x, room.centre().y - 19, room.w, 18}, label, Font::small, ui.colours.muted, Align::centre);
}

}  // namespace

void timeline_row(Ui& ui, app::App& app) {
  if (progress_row(ui, app.recall)) return;
  lesson_control(ui, app::Control::timeline, [&] {
    constexpr float least_scrubber = 72;
    const Rect row = ui.flow.block(ui.control_size());
    const float width = row.h >= 44 ? row.h : std::clamp((row.w - 2 * least_scrubber) / 4, 26.0F, row.h);
    step_buttons(ui, app.recall.run, {row.x, row.y, width, row.h});
    const Rect beside{row.x + 4 * width, row.y, row.w - 4 * width, row.h};
    scrubber(ui, app.recall.run, beside.w >= least_scrubber ? beside : ui.flow.block(row.h));
  });
}

}  // namespace hopfield::ui
