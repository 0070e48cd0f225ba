#include <algorithm>

#include "app/recall/drawing.hpp"
#include "hopfield/gallery.hpp"
#include "ui/panels/views/panel.hpp"

namespace hopfield::ui {
namespace {

using ResonancePanel = PanelOf<app::ResonanceView>;

constexpr Shape drawn_shape{64, 64};

/// A finger scrolls the page until Draw is pressed.
bool takes_strokes(const Ui& ui) { return !ui.viewport.touch || Retained<bool>("draw"); }

void draw_on_signal(ResonancePanel& panel, Rect rect, const Pattern& signal) {
  Ui& ui = panel.ui;
  const GridInput input = grid_input(ui, "signal", rect, "Picture to send", signal, takes_strokes(ui));
  if (input.stroke.empty() && !input.toggled) return;
  Pattern drawn = signal;
  const Shape shape = signal.shape();
  if (input.toggled) {
    const std::size_t cell = shape.index(input.toggled->column, input.toggled->row);
    drawn.set(cell, signal[cell] > 0 ? -1 : 1);
  }
  const Cell value = input.erasing || Retained<bool>("eraser") ? -1 : 1;
  if (!input.stroke.empty())
    app::paint_path(drawn, input.stroke, {value, std::max(1, std::min(shape.width, shape.height) / 12)});
  if (drawn != signal) panel.edited.signal = share(std::move(drawn));
}

void drawing_tools(ResonancePanel& panel) {
  Ui& ui = panel.ui;
  Retained<bool> drawing("draw");
  if (ui.viewport.touch && button(ui, "draw", "Draw", {.pressed = static_cast<bool>(drawing)})) drawing = !drawing;
  lesson_control(ui, app::Control::tools, [&] {
    if (!takes_strokes(ui)) return;
    Retained<bool> erasing("eraser");
    if (button(ui, "pen", "Pen", {.look = Look::quiet, .icon = Icon::pen, .icon_only = true, .pressed = !erasing}))
      erasing = false;
    if (button(ui, "eraser", "Eraser",
               {.look = Look::quiet, .icon = Icon::eraser, .icon_only = true, .pressed = erasing}))
      erasing = true;
  });
  if (button(ui, "clear", "Clear", {.look = Look::quiet})) panel.edited.signal = share(Pattern(drawn_shape));
  lesson_control(ui, app::Control::open, [&] { file_button(ui, "open", "Send a file", {.look = Look::quiet}); });
}

void pictures(ResonancePanel& panel, const Transmission* sent) {
  Ui& ui = panel.ui;
  const SharedPattern signal = panel.view.shown_signal();
  const float side =
      std::min(std::floor((ui.flow.width() - 2 * gap) / 2), std::clamp(ui.viewport.height - 490, 190.0F, 320.0F));
  const Rect row = ui.flow.block(grid_rect(signal->shape(), {0, 0, side, side}).h + 26).centred(2 * side + 2 * gap, 0);
  const float top = ui.flow.bottom() - grid_rect(signal->shape(), {0, 0, side, side}).h;
  const Rect left = grid_rect(signal->shape(), {row.x, top, side, side});
  const Rect right = grid_rect(signal->shape(), {row.right() - side, top, side, side});
  caption(ui, {left.x, top - 26, side, 21}, "Sent", Font::strong, ui.colours.text);
  caption(ui, {right.x, top - 26, side, 21}, "Received", Font::strong, ui.colours.text);
  draw_grid(ui, left, *signal);
  draw_on_signal(panel, left, *signal);

  ui.end_figure("pictures", top - 26);
  const float tools_top = ui.flow.next_top();
  ui.flow.block(place(ui, {row.x, tools_top}, row.w,
                      [&] {
                        drawing_tools(panel);
                        picture_menu(ui, "pictures", "Sent and received");
                      }) -
                tools_top);
  if (sent == nullptr) {
    place(ui, {right.x, right.y}, side, [&] { panel.pending(panel.tasks.transmission, "Sending"); });
    return;
  }
  draw_grid(ui, right, sent->received());
  caption(ui, {right.x + 70, top - 26, side - 70, 21}, wrong_cells_text(sent->received(), *signal), Font::small,
          ui.colours.muted, Align::right);
  ui.add("received", {.role = Role::image, .label = "Received: " + describe(sent->received()), .rect = right});
  // A pointer to the row that the trace below follows.
  const Shape shape = signal->shape();
  const auto traced = static_cast<int>(row_excerpt(shape, panel.view.traced_row).first / shape.width);
  const float y = cell_rect(left, shape, {0, traced}).centre().y;
  const float x = right.x - 3;
  ui.paint.polygon(std::array{Point{x - 8, y - 5}, Point{x, y}, Point{x - 8, y + 5}}, ui.colours.accent);
}

void noise_control(ResonancePanel& panel) {
  Channel& channel = panel.edited.channel;
  auto labels = std::to_array<std::string_view>({"None", "Faint", "Medium", "Heavy"});
  std::array levels{0.0, 0.25, 0.8, 2.8};
  const auto* curves = panel.tasks.error_curves.result();
  if (curves != nullptr && panel.view.curves.against == ErrorCurveOptions::Against::noise) {
    labels[2] = "Ideal";
    levels[2] = app::lowest_error(*curves, panel.view.channel).at;
  }
  panel.settings([&] {
    columns(panel.ui, 290,
            {[&] { panel.rows(settings_of(channel), {"sigma"}); },
             [&] {
               std::size_t selected = std::ranges::find(levels, channel.sigma) - levels.begin();
               if (segmented(panel.ui, "level", labels, selected)) channel.sigma = levels[selected];
             }});
  });
}

void error_plot(ResonancePanel& panel) {
  columns(panel.ui, 290,
          {[&] { panel.run_button(panel.tasks.error_curves, "plot", "Plot the error rate"); },
           [&] { panel.settings([&] { panel.rows(settings_of(panel.edited.curves), {"against"}); }); }});
  const auto* curves = panel.tasks.error_curves.so_far();
  if (curves == nullptr) return;
  Chart chart = curves->chart();
  chart.markers.push_back({panel.view.swept_value(), "now"});
  plot(panel.ui, "errors", chart, 300);
}

void resonance_results(ResonancePanel& panel) {
  Ui& ui = panel.ui;
  const auto* sent = panel.tasks.transmission.result();
  card(ui, [&] {
    pictures(panel, sent);
    noise_control(panel);
    panel.show_status();
    lesson_control(ui, app::Control::plots, [&] {
      plot(ui, "trace", sent != nullptr ? sent->trace() : Chart{"Pulse and output", {"Update"}, {"Level"}}, 150);
    });
  });
  lesson_control(ui, app::Control::plots, [&] {
    ui.flow.space(gap);
    card(ui, [&] { error_plot(panel); });
  });
  ui.flow.space(gap);
  hint(ui,
       "The idea is from a paper by Pan, Zhang, Duan and Duan. Our equations are a reconstruction fitted to its "
       "results, so agreeing with them is no independent evidence.");
  disclosure(ui, "what does", "What does not reproduce", [&] {
    paragraph(ui,
              "With the example picture and settings, more neurons help only at high noise, from about 1.0 to 1.4; at "
              "0.8 they hurt. Heavy noise blackens the picture only because the reading level of 0.5 is lopsided; a "
              "level of 0 gives grey speckle. The energy does not keep falling, since every switch climbs the barrier. "
              "The paper's lowest error rate, 0.0047, depends on its picture, which is not available.");
  });
}

void picture_choice(ResonancePanel& panel) {
  Ui& ui = panel.ui;
  constexpr auto options = std::to_array<std::string_view>(
      {"Choose…", "The example", "My drawing", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"});
  std::size_t selected = panel.edited.signal ? 0 : 1;
  if (choice(ui, "picture", "Picture", options, selected) && selected > 0) {
    panel.edited.signal = selected == 1   ? nullptr
                          : selected == 2 ? share(app::as_signal(*panel.document.drawing))
                                          : share(*glyph(options[selected].front(), drawn_shape));
  }
}

void resonance_controls(ResonancePanel& panel) {
  Channel& channel = panel.edited.channel;
  const Settings rows = panel.edited.settings();
  picture_choice(panel);
  panel.rows(rows, {"amplitude", "pulseLength", "neurons"});
  disclosure(panel.ui, "more settings", "More settings", [&] {
    panel.other_rows(rows, {"sigma", "amplitude", "pulseLength", "neurons", "against"});
    if (button(panel.ui, "symmetric reading", "Symmetric reading"))
      channel = {.sigma = channel.sigma, .pulse_length = 5, .window = 1, .level = 0};
    if (button(panel.ui, "reset", "Reset")) channel = {};
  });
}

}  // namespace

void view_panel(ResonancePanel& panel) {
  panel.lay_out(
      "A picture is sent cell by cell, as pulses into a small network. When they are too weak to switch it, the right "
      "amount of noise can carry the picture across.",
      [&] { resonance_results(panel); }, [&] { resonance_controls(panel); });
}

}  // namespace hopfield::ui
