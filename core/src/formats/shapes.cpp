// The sizes that a sheet's patterns may have.
#include <algorithm>
#include <cmath>

#include "formats/cuts.hpp"

namespace hopfield {
namespace {

std::optional<Shape> shape_of(std::size_t width, std::size_t height) {
  const auto shape = Shape::checked(static_cast<double>(width), static_cast<double>(height));
  return shape ? std::optional(*shape) : std::nullopt;
}

std::optional<Shape> square_of(std::size_t cells, std::size_t least_side) {
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(cells)));
  return side * side == cells && side >= least_side ? shape_of(side, side) : std::nullopt;
}

std::size_t art_height(const Sheet& sheet) {
  if (common_length(sheet.blocks) > 2) return common_length(sheet.blocks);
  const auto headed = rows_under_headings(sheet);
  // Blank lines also occur inside patterns, so look for ones that come at a steady pitch.
  for (std::size_t height = 3; !headed && 2 * height < sheet.rows + 2 && height <= 1024; ++height) {
    const std::size_t last = sheet.rows % (height + 1);
    if (last + 2 >= height && keep_pitch(sheet.blocks, height, 1)) return height;
  }
  return headed ? headed->length : sheet.rows;
}

/// From a name such as letters-8x12.csv.
std::optional<Shape> shape_in_name(std::string_view name) {
  constexpr std::string_view digits = "0123456789";
  for (std::size_t at = 1; at + 1 < name.size(); ++at) {
    if (name[at] != 'x' && name[at] != 'X') continue;
    const std::size_t start = name.find_last_not_of(digits, at - 1) + 1;
    const std::string_view after = name.substr(at + 1);
    const auto shape = Shape::checked(parse_number(name.substr(start, at - start)).value_or(0),
                                      parse_number(after.substr(0, after.find_first_not_of(digits))).value_or(0));
    if (shape) return *shape;
  }
  return std::nullopt;
}

bool fits(const Sheet& sheet, std::optional<Shape> shape) { return shape && holds_patterns_of(sheet, *shape); }

std::optional<Shape> line_shape(std::size_t length) {
  return length <= 32 && !square_of(length, 3) ? shape_of(length, 1) : square_of(length, 3);
}

/// For one block of values: the only reading that is likely, if there is just one.
std::optional<Shape> lone_reading(const Sheet& sheet) {
  const std::size_t rows = sheet.rows;
  const std::size_t columns = cell_columns(sheet);
  // A list whose short lines differ in length has probably lost a value.
  if (sheet.wrapped && rows == 1) return square_of(columns, 3);
  if (rows == 1 || columns == 1) return line_shape(rows * columns);
  // Vectors with a name each are no rows of a picture.
  if (sheet.nested && sheet.row_names.size() == rows) return line_shape(columns);
  const bool picture = rows >= 3 && 4 * rows >= 3 * columns && 2 * rows <= 5 * columns;
  auto in_rows = square_of(columns, picture ? 4 : 3);
  if (!in_rows && sheet.labels && !sheet.labels->certain && sheet.labels->tone.steps > 2)
    in_rows = square_of(columns - 1, 4);
  const auto in_columns = square_of(rows, 5);
  if (picture) return in_rows || in_columns ? std::nullopt : shape_of(columns, rows);
  // Patterns are seldom more than their cells, so the longer side holds the cells.
  if (in_rows && in_columns) return columns > rows ? in_rows : std::nullopt;
  if (in_columns) return rows > columns ? in_columns : std::nullopt;
  return in_rows || columns > 32 || 2 * rows > columns ? in_rows : shape_of(columns, 1);
}

std::optional<Shape> upright_of(std::size_t width, std::size_t height) {
  const bool upright = width > 2 && height > 2 && 4 * height >= 3 * width && 2 * height <= 5 * width;
  return upright ? shape_of(width, height) : std::nullopt;
}

/// A spreadsheet saves from A1 to the last mark. Empty cells after the marks show that the frame was meant.
bool ends_with_its_marks(const Sheet& sheet) {
  return !sheet.bands.empty() && sheet.bands.back().end() == sheet.columns && sheet.blocks.back().end() == sheet.rows;
}

/// Empty rows and columns inside it may be gaps or paper, unless they frame patterns of one size.
std::optional<Shape> sparse_shape(const Sheet& sheet, std::optional<Shape> grid) {
  if (sheet.row_names.size() == sheet.rows && sheet.columns > 2 * sheet.rows) return line_shape(sheet.columns);
  const std::size_t width = common_length(sheet.bands);
  const std::size_t height = common_length(sheet.blocks);
  const auto framed =
      upright_of(sheet.bands.size() == 1 ? sheet.columns : width, sheet.blocks.size() == 1 ? sheet.rows : height);
  const auto marked = ends_with_its_marks(sheet) ? upright_of(width, height) : std::nullopt;
  return marked && (!grid || grid != framed) ? marked : framed;
}

}  // namespace

std::optional<Shape> evident_shape(const Sheet& sheet, std::optional<Shape> grid) {
  if (sheet.kind == Sheet::Kind::picture) return shape_of(sheet.columns, sheet.rows);
  if (fits(sheet, sheet.declared_shape)) return sheet.declared_shape;
  if (const auto named = shape_in_name(sheet.file_name); fits(sheet, named)) return named;
  if (sheet.kind != Sheet::Kind::table) {
    const auto drawn =
        sheet.kind == Sheet::Kind::art ? shape_of(sheet.columns, art_height(sheet)) : sparse_shape(sheet, grid);
    return fits(sheet, drawn) ? drawn : std::nullopt;
  }
  const std::size_t columns = cell_columns(sheet);
  const std::size_t height = common_length(sheet.blocks);
  const std::size_t band = sheet.bands.size() > 1 ? common_length(sheet.bands) : 0;
  if (sheet.wrapped && band > 1) return std::nullopt;
  if (band > 1 && height > 2) return shape_of(band, height);
  if (sheet.blocks.size() > 1 && height > 1 && (sheet.nested || columns <= 3 * height))
    return shape_of(columns, height);
  if (grid && (grid->cells() == columns || (grid == shape_of(columns, sheet.rows)))) return grid;
  return lone_reading(sheet);
}

std::vector<Shape> possible_shapes(const Sheet& sheet) {
  constexpr std::size_t most = 6;
  std::vector<Shape> shapes;
  const auto offer = [&](std::optional<Shape> shape) {
    if (shapes.size() < most && fits(sheet, shape) && std::ranges::count(shapes, *shape) == 0) shapes.push_back(*shape);
  };
  const std::size_t columns = cell_columns(sheet);
  if (sheet.rows == 1 || columns == 1) {
    for (std::size_t side = 1024; side >= 5; --side) offer(shape_of(side, side));
  } else {
    offer(shape_of(common_length(sheet.bands), common_length(sheet.blocks)));
    if (sheet.kind == Sheet::Kind::sparse && ends_with_its_marks(sheet))
      offer(shape_of(sheet.columns - sheet.bands.front().first, sheet.rows - sheet.blocks.front().first));
    offer(shape_of(columns, common_length(sheet.blocks)));
    offer(shape_of(columns, sheet.rows));
    offer(square_of(columns, 2));
    offer(square_of(sheet.rows, 3));
    // Squares stacked or side by side.
    const std::size_t side = std::min(columns, sheet.rows);
    if (side > 2) offer(shape_of(side, side));
    if (sheet.labels) offer(square_of(sheet.columns - 1, 2));
  }
  const std::size_t length = columns == 1 ? sheet.rows : columns;
  for (auto width = static_cast<std::size_t>(std::sqrt(static_cast<double>(length)));
       width > 0 && 3 * width * width >= length; --width) {
    if (length % width != 0) continue;
    offer(shape_of(width, length / width));
    offer(shape_of(length / width, width));
  }
  offer(shape_of(length, 1));
  return shapes;
}

std::string shape_question(const Sheet& sheet) {
  return join("It holds ", counted(sheet.rows, "row"), " of ", counted(sheet.columns, "value"),
              ", which could be read in several ways. What size is each pattern?");
}

}  // namespace hopfield
