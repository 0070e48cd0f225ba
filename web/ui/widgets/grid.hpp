#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "app/recall/drawing.hpp"
#include "hopfield/pattern.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

struct GridLook {
  /// Real values from -1 to 1, shown in grey in place of the pattern's signs.
  std::span<const double> values = {};
  /// Cells that differ from this pattern are marked, where they are large enough.
  const Pattern* changed_from = nullptr;
  /// Sets the ink apart on a margin of paper. Without it, a few cells on a dark page read as their inverse.
  bool matted = false;
};

/// The largest rectangle of the shape's proportions at the top left of `room`. No side is under
/// 44 pixels where there is room, so cells are square except in very thin grids.
Rect grid_rect(Shape shape, Rect room);
/// Takes a block of the flow for a grid at most `size` high, centred in the column.
Rect take_grid_rect(Ui& ui, Shape shape, float size);
/// Draws the cells and nothing else.
void draw_grid(Ui& ui, Rect rect, const Pattern& pattern, const GridLook& look = {});
/// Whether `draw_grid` has room to draw each cell with its marks.
bool shows_cells(Rect rect, Shape shape);
/// A dot and a cross with their meanings, against the right of `room`. Returns the part that they take.
Rect draw_marks_legend(Ui& ui, Rect room);
/// A picture of `size` pixels square with a caption below. They sit side by side and wrap.
void captioned_grid(Ui& ui, std::string_view label, const Pattern& pattern, float size, const GridLook& look = {});
/// "10 by 10 grid, 19 cells inked".
std::string describe(const Pattern& pattern);

using app::GridCell;
Rect cell_rect(Rect rect, Shape shape, GridCell cell);
/// May lie outside the grid.
GridCell cell_at(Rect rect, Shape shape, Point point);

struct GridInput {
  /// A stroke's cells since the last pass, starting where it had got to. Join them with lines.
  std::vector<GridCell> stroke = {};
  /// The stroke is by the right button or a stylus's eraser.
  bool erasing = false;
  /// Space or Enter was pressed on this cell.
  std::optional<GridCell> toggled = {};
  /// Under the pointer or the keyboard's cursor.
  std::optional<GridCell> pointed = {};

  [[nodiscard]] std::optional<std::size_t> pointed_index(Shape shape) const {
    return pointed ? std::optional(shape.index(pointed->column, pointed->row)) : std::nullopt;
  }
};
/// Where a key, named as in KeyboardEvent.key, moves a cursor.
GridCell cell_after_key(GridCell cell, std::string_view key, Shape shape);
/// Makes a drawn grid one tab stop with a cursor: arrows move, Shift with an arrow draws, Space
/// toggles. Call it after drawing. Unless `drawable`, it only points, and fingers scroll the page.
GridInput grid_input(Ui& ui, std::string_view key, Rect rect, std::string_view label, const Pattern& pattern,
                     bool drawable);

}  // namespace hopfield::ui
