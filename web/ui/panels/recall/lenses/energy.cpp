#include <algorithm>
#include <cmath>

#include "app/recall/run_charts.hpp"
#include "ui/panels/recall/lenses/lenses.hpp"

namespace hopfield::ui {
namespace {

/// Pictures of the run from its start to its last change. Pressing one goes there.
void filmstrip(Ui& ui, app::RecallRun& run, const Pattern& drawing, float size) {
  const bool in_words = run.timeline()->steps_per_sweep() == 1 && run.timeline()->steps() < 100;
  const auto frame = [&](std::int64_t step, const Pattern& state, std::span<const double> values) {
    const std::string label = app::position_label(run, step);
    const Rect room = ui.flow.item(size, size + 18);
    const Rect fitted = grid_rect(state.shape(), {0, 0, size - 6, size - 6});
    const Rect rect = Rect{room.x, room.y, size, size}.centred(fitted.w, fitted.h);
    const Response response =
        ui.add(join("frame ", step),
               {.role = Role::button, .label = join("Go to ", label), .rect = room, .help = describe(state)});
    draw_grid(ui, rect, state, {.values = values});
    if (response.hovered || step == run.playback().step()) ui.paint.outline(rect.inset(-3), ui.colours.accent, 4, 2);
    // Where words would not fit, the number is in sweeps, as on the plot's axis.
    const double sweeps = static_cast<double>(step) / static_cast<double>(run.timeline()->steps_per_sweep());
    caption(ui, {room.x - 4, room.bottom() - 18, room.w + 8, 18},
            in_words || step <= 0 ? label : format_number(sweeps, sweeps < 1 ? 2 : 3), Font::small, ui.colours.muted,
            Align::centre);
    if (response.event != nullptr) run.playback().seek(step);
  };
  if (run.as_drawn() != nullptr) frame(-1, drawing, {});
  for (const Moment& moment : run.timeline()->filmstrip()) frame(moment.step, moment.state, moment.values);
  ui.flow.end_line();
}

void sweep_buttons(Ui& ui, app::RecallRun& run) {
  app::Playback& playback = run.playback();
  const std::int64_t step = playback.step();
  const std::int64_t sweep = run.timeline()->steps_per_sweep();
  const bool ended = step >= playback.course().last;
  if (button(ui, "sweep", "Step one sweep", {.icon = Icon::right, .enabled = !ended, .repeats = true}))
    playback.seek(step < 0 ? 0 : (step / sweep + 1) * sweep);
  if (button(ui, "end", "On to the end", {.icon = Icon::to_end, .enabled = !ended}))
    playback.seek(playback.course().last);
  ui.flow.end_line();
}

}  // namespace

void energy_lens(Ui& ui, app::App& app, LensRoom room) {
  app::RecallRun& run = app.recall.run;
  const app::Document& document = app.workspace.document();
  const SharedNetwork& network = app.recall.trained.network();
  const bool ran = run.timeline() != nullptr;
  const bool has_overlaps = network && !document.memories.empty();
  const bool wide = ui.flow.width() >= 540;
  const bool has_steps = wide || !room.tight;
  const bool stacked = has_overlaps && !wide && room.height >= 380;
  const float frame_size = std::min(72.0F, std::floor((ui.flow.width() + gap) / (wide ? 9.0F : 5.0F) - gap));
  const float steps_height = (has_steps ? ui.control_size() + gap : 0) + (wide ? frame_size + 18 + gap : 0);
  // Each plot has a header, and the energy's may have a legend.
  const float plot_height = std::max(
      90.0F, std::floor((room.height - steps_height - 22) / (stacked ? 2.0F : 1.0F)) - ui.control_size() - gap);

  const auto energy = [&] { plot(ui, "energy", app::energy_chart(run), plot_height); };
  const auto overlaps = [&] {
    const std::vector<int> sums = ran ? run.shown().overlaps : network->overlaps(*document.drawing);
    plot(ui, "overlaps", overlap_chart(document, sums), plot_height);
  };
  const bool both = has_overlaps && (wide || stacked);
  both ? columns(ui, 256, {energy, overlaps}) : energy();
  if (!ran) return hint(ui, "Press Recognize to see the energy at each step.");
  if (!has_steps) return;

  const auto details = [&] {
    if (has_overlaps && !both) overlaps();
    lesson_control(ui, app::Control::timeline, [&] {
      filmstrip(ui, run, *document.drawing, frame_size);
      sweep_buttons(ui, run);
    });
  };
  if (wide) return details();
  if (has_overlaps && !both) return disclosure(ui, "steps", "Overlaps and steps", details);
  if (app.workspace.presentation.shows(app::Control::timeline)) disclosure(ui, "steps", "Step by step", details);
}

}  // namespace hopfield::ui
