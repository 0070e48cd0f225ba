#include <algorithm>

#include "ui/widgets/grid.hpp"
#include "ui/widgets/text.hpp"

namespace hopfield::ui {
namespace {

GridCell within(GridCell cell, Shape shape) {
  return {std::clamp(cell.column, 0, shape.width - 1), std::clamp(cell.row, 0, shape.height - 1)};
}

/// Moves `cursor`, which for a pointer is where the stroke has got to.
void take_event(const Event& event, Rect rect, Shape shape, GridCell& cursor, GridInput& input) {
  if (event.kind != Event::Kind::key) {
    if (event.kind != Event::Kind::press) input.stroke.push_back(cursor);
    for (const Point point : event.path) input.stroke.push_back(cell_at(rect, shape, point));
    input.erasing = event.alternate;
    if (!input.stroke.empty()) cursor = input.stroke.back();
    if (event.path.empty()) input.stroke.clear();
    return;
  }
  const GridCell from = within(cursor, shape);
  cursor = cell_after_key(from, event.value, shape);
  if (event.value == " " || event.value == "Enter") {
    input.toggled = cursor;
  } else if (event.alternate) {
    input.stroke = {from, cursor};
  }
}

std::string describe_cell(const Pattern& pattern, GridCell cell) {
  const Cell value = pattern[pattern.shape().index(cell.column, cell.row)];
  return join("Row ", cell.row + 1, ", column ", cell.column + 1, ", ",
              value > 0   ? "ink"
              : value < 0 ? "paper"
                          : "unknown");
}

}  // namespace

GridCell cell_after_key(GridCell cell, std::string_view key, Shape shape) {
  const int page = std::max(1, shape.height / 10);
  if (key == "ArrowLeft") --cell.column;
  if (key == "ArrowRight") ++cell.column;
  if (key == "ArrowUp") --cell.row;
  if (key == "ArrowDown") ++cell.row;
  if (key == "PageUp") cell.row -= page;
  if (key == "PageDown") cell.row += page;
  if (key == "Home") cell.column = 0;
  if (key == "End") cell.column = shape.width - 1;
  return within(cell, shape);
}

GridInput grid_input(Ui& ui, std::string_view key, Rect rect, std::string_view label, const Pattern& pattern,
                     bool drawable) {
  const Shape shape = pattern.shape();
  const Response response =
      ui.add(key, {.role = Role::surface,
                   .label = std::string(label),
                   .rect = rect,
                   .help = join(describe(pattern), ". Arrow keys move",
                                drawable ? ", Space toggles a cell, Shift with an arrow draws." : "."),
                   .on = drawable});
  Retained<int> column(join(key, " column"));
  Retained<int> row(join(key, " row"));
  GridCell cursor{column, row};
  GridInput input;
  if (response.event != nullptr) take_event(*response.event, rect, shape, cursor, input);
  column = cursor.column;
  row = cursor.row;

  if (const auto at = ui.pointer(); at && response.hovered) input.pointed = within(cell_at(rect, shape, *at), shape);
  if (response.focused) input.pointed = within(cursor, shape);
  if (input.pointed) {
    const Rect cell = cell_rect(rect, shape, *input.pointed);
    const Rect frame = cell.centred(std::max(cell.w, 8.0F), std::max(cell.h, 8.0F));
    if (response.focused) ui.paint.outline(frame.inset(2), ui.colours.paper, 2, 2);
    if (response.focused || !ui.viewport.touch) ui.paint.outline(frame, ui.colours.positive, 3, 2);
  }
  ui.scope(key, [&] { speak(ui, response.focused ? describe_cell(pattern, *input.pointed) : ""); });
  return drawable ? input : GridInput{.pointed = input.pointed};
}

}  // namespace hopfield::ui
