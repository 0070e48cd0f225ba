#include <algorithm>
#include <cmath>
#include <utility>

#include "app/recall/memories.hpp"
#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {

using app::Control;

void drawing_grid(Ui& ui, app::App& app, float size) {
  const SharedPattern drawing = app.workspace.document().drawing;
  const Rect rect = take_grid_rect(ui, drawing->shape(), size);
  draw_grid(ui, rect, *drawing);
  const bool drawable = !app.workspace.presentation.locks(Control::tools);
  const GridInput input = grid_input(ui, "drawing", rect, "Your drawing", *drawing, drawable);
  app::Brush brush = app.recall.brush;
  if (input.erasing) brush.value = -1;
  paint_stroke(app.workspace, input.stroke, brush, ui.gesture());
  if (input.toggled) toggle_cell(app.workspace, *input.toggled);
  app.recall.chosen.point(app::ChosenNeuron::Place::drawing, input.pointed_index(drawing->shape()));
}

void drawing_tools(Ui& ui, app::App& app) {
  app::Workspace& workspace = app.workspace;
  const Rect row = ui.flow.block(ui.control_size());
  const bool spelled_out = row.w >= 2 * row.h + 244;
  Rect slot{row.x - 2, row.y, 0, row.h};
  const auto tool = [&](std::string_view key, std::string_view label, ButtonOptions options) {
    options.look = Look::quiet;
    options.icon_only = options.icon_only || !spelled_out;
    slot = {slot.right() + 2, row.y, options.icon_only ? row.h : std::ceil(ui.fonts.width(label, Font::body)) + 40,
            row.h};
    options.rect = slot;
    return button(ui, key, label, options);
  };
  lesson_control(ui, Control::tools, [&] {
    Cell& value = app.recall.brush.value;
    if (tool("pen", "Pen", {.icon = Icon::pen, .pressed = value > 0})) value = 1;
    if (tool("eraser", "Eraser", {.icon = Icon::eraser, .pressed = value < 0})) value = -1;
  });
  lesson_control(ui, Control::damage, [&] {
    if (tool("noise", "Noise",
             {.icon = Icon::noise, .help = "Add noise: flip some cells of the drawing", .repeats = true})) {
      Random random = app.recall.next_random(workspace.document());
      add_noise(workspace, random);
    }
  });
  slot = {row.right() - 2 * row.h - 4, row.y, 0, row.h};
  if (tool("undo", "Undo", {.icon = Icon::undo, .icon_only = true, .enabled = workspace.can_undo(), .repeats = true}))
    workspace.undo();
  if (tool("redo", "Redo", {.icon = Icon::redo, .icon_only = true, .enabled = workspace.can_redo(), .repeats = true}))
    workspace.redo();
}

void brush_control(Ui& ui, app::App& app) {
  const Shape shape = app.workspace.document().shape;
  const int longest = std::min(std::max(shape.width, shape.height), 1024);
  if (longest <= 24) return;
  lesson_control(ui, Control::tools, [&] {
    double size = app.recall.brush.size;
    if (slider(ui, "brush size", "Brush size", size, {1, std::ceil(longest / 6.0), 1}))
      app.recall.brush.size = static_cast<int>(size);
  });
}

void main_buttons(Ui& ui, app::App& app) {
  const Rect row = ui.flow.block(44);
  const bool can_memorize = app.workspace.presentation.shows(Control::memorize);
  const float count = can_memorize ? 3 : 2;
  constexpr float live_width = 64;
  const float width = (row.w - live_width - gap * count) / count;
  float x = row.x;
  // The longer words get more of a narrow row.
  const float shift = can_memorize && width < 110 ? 9 : 0;
  const auto next = [&](float own) {
    return Rect{std::round(std::exchange(x, x + own + gap)), row.y, std::round(own), row.h};
  };

  lesson_control(ui, Control::memorize, [&] {
    if (button(ui, "memorize", "Memorize", {.help = "Store the drawing as a memory", .rect = next(width + shift)}))
      memorize(app.workspace);
  });
  // The button that began or ended Present has gone, and Space must not land on one that changes the drawing.
  if (Retained<bool> presenting("presenting"); presenting != app.recall.presenting()) {
    presenting = app.recall.presenting();
    ui.focus_next();
  }
  if (button(ui, "recognize", "Recognize",
             {.look = Look::primary, .help = "Let the network recall from the drawing", .rect = next(width + shift)})) {
    app.recall.run.start(app.workspace);
  }
  if (button(ui, "clear", "Clear",
             {.help = "Clear both grids and keep the memories", .rect = next(width - 2 * shift)})) {
    clear_drawing(app.workspace);
    app.recall.run.discard();
  }
  place(ui, {row.right() - live_width, row.centre().y - ui.control_size() / 2}, live_width, [&] {
    if (bool live = app.recall.run.live(); toggle(ui, "live", "Live", live, "Recognize after every stroke"))
      app.recall.run.set_live(app.workspace, live);
  });
}

}  // namespace hopfield::ui
