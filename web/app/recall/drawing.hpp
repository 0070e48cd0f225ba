#pragma once

#include <span>
#include <string_view>

#include "app/document/workspace.hpp"

// The edits that change the drawing.
namespace hopfield::app {

/// May lie outside the grid.
struct GridCell {
  int column = 0;
  int row = 0;

  bool operator==(const GridCell&) const = default;
};

struct Brush {
  Cell value = 1;
  /// In cells across.
  int size = 1;
};

/// About a thirtieth of the grid, and one cell on small ones.
int usual_brush_size(Shape shape);
/// Paints along the lines that join `path`.
void paint_path(Pattern& pattern, std::span<const GridCell> path, Brush brush);
/// The same on the drawing. The first ink replaces a preset's sample.
void paint_stroke(Workspace& workspace, std::span<const GridCell> path, Brush brush, std::string_view gesture);
void toggle_cell(Workspace& workspace, GridCell cell);
void set_drawing(Workspace& workspace, SharedPattern drawing, std::string_view gesture = {});
void clear_drawing(Workspace& workspace);
/// Damages the drawing as the document's options say.
void damage_drawing(Workspace& workspace, Random& random);
/// The same where those options describe noise, and otherwise a flipped share.
void add_noise(Workspace& workspace, Random& random);
/// Draws the sign of a sum of memories given by number, such as "1 2 -3".
void draw_mixture(Workspace& workspace, std::string_view terms);

}  // namespace hopfield::app
