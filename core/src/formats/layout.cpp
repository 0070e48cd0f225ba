#include "hopfield/formats/layout.hpp"

#include <algorithm>
#include <cmath>

#include "formats/fields.hpp"
#include "hopfield/limits.hpp"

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

/// The columns that hold cells rather than labels.
std::size_t cell_columns(const Sheet& sheet) { return sheet.columns - (sheet.labels && sheet.labels->certain ? 1 : 0); }

/// The height that all blocks share, or 0.
std::size_t block_height(const Sheet& sheet) {
  if (sheet.blocks.empty()) return 0;
  const std::size_t height = sheet.blocks.front().rows;
  return std::ranges::all_of(sheet.blocks, [&](const auto& block) { return block.rows == height; }) ? height : 0;
}

/// Whether art is a stack of patterns this high with a blank line after each.
bool has_separators(const Sheet& sheet, std::size_t height) {
  return std::ranges::all_of(sheet.blocks,
                             [&](const auto& block) { return block.first_row % (height + 1) + block.rows <= height; });
}

std::size_t art_height(const Sheet& sheet) {
  if (block_height(sheet) > 2) return block_height(sheet);
  // Blank lines also occur inside patterns, so look for ones that come at a steady pitch.
  for (std::size_t height = 3; 2 * height < sheet.rows + 2 && height <= 1024; ++height) {
    const std::size_t last = sheet.rows % (height + 1);
    if (last + 2 >= height && has_separators(sheet, height)) return height;
  }
  return sheet.rows;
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

std::string file_stem(std::string_view name) {
  name = name.substr(name.find_last_of("/\\") + 1);
  name = name.substr(0, name.rfind('.'));
  return std::string(clipped(name.empty() ? "Pattern" : name, limits::name_bytes - 8));
}

/// One way in which patterns may lie in a sheet.
struct Cut {
  enum class Kind : std::uint8_t { rows, columns, blocks, stack, stream };

  Kind kind;
  std::size_t count;
  /// Values from one pattern to the next, where they are evenly spaced.
  std::size_t step = 0;
  bool skips_labels = false;
};

std::optional<Cut> find_cut(const Sheet& sheet, Shape shape, Order order) {
  using enum Cut::Kind;
  const std::size_t cells = shape.cells();
  const std::size_t width = shape.width;
  const std::size_t height = shape.height;
  const std::size_t across = cell_columns(sheet);
  const bool labelled = across < sheet.columns;
  if (sheet.kind == Sheet::Kind::art) {
    if (width < across) return std::nullopt;
    if (block_height(sheet) == height) return Cut{blocks, sheet.blocks.size()};
    const std::size_t pitch = has_separators(sheet, height) ? height + 1 : height;
    if (pitch == height && sheet.rows % height != 0) return std::nullopt;
    return Cut{stack, (sheet.rows + pitch - 1) / pitch, pitch * sheet.columns};
  }
  const bool in_columns = sheet.rows == cells;
  if (across == width && block_height(sheet) == height && height > 1 && !sheet.declared_shape)
    return Cut{blocks, sheet.blocks.size(), 0, labelled};
  if (across == cells && !(in_columns && order == Order::columns))
    return Cut{rows, sheet.rows, sheet.columns, labelled};
  if (sheet.labels && sheet.columns == cells + 1) return Cut{rows, sheet.rows, sheet.columns, true};
  if (in_columns && across > 1) return Cut{columns, across, 1, labelled};
  if (across == width && sheet.rows % height == 0)
    return Cut{stack, sheet.rows / height, height * sheet.columns, labelled};
  const bool one_stream = sheet.rows == 1 || sheet.columns == 1 || block_height(sheet) * sheet.columns == cells;
  if (one_stream && !labelled && sheet.levels.size() % cells == 0)
    return Cut{stream, sheet.levels.size() / cells, cells};
  return std::nullopt;
}

std::string name_in(const Sheet& sheet, const Cut& cut, std::size_t index) {
  const auto listed = [&](const std::vector<std::string>& names) { return index < names.size() ? names[index] : ""; };
  if (cut.kind == Cut::Kind::rows && (!sheet.labels || cut.skips_labels)) return listed(sheet.row_names);
  if (cut.kind == Cut::Kind::columns && sheet.column_names.size() == cut.count) return listed(sheet.column_names);
  return cut.count > 1 && cut.count == sheet.blocks.size() ? sheet.blocks[index].name : "";
}

bool fits(const Sheet& sheet, std::optional<Shape> shape) { return shape && find_cut(sheet, *shape, Order::rows); }

/// For one block of values: the only reading that is likely, if there is just one.
std::optional<Shape> lone_reading(const Sheet& sheet) {
  const std::size_t rows = sheet.rows;
  const std::size_t columns = cell_columns(sheet);
  if (rows == 1 || columns == 1) {
    const std::size_t length = rows * columns;
    return length <= 32 && !square_of(length, 3) ? shape_of(length, 1) : square_of(length, 3);
  }
  const bool picture = rows >= 3 && 4 * rows >= 3 * columns && 2 * rows <= 5 * columns;
  auto in_rows = square_of(columns, picture ? 4 : 3);
  if (!in_rows && sheet.labels && !sheet.labels->certain) in_rows = square_of(columns - 1, 4);
  const auto in_columns = square_of(rows, 5);
  if (picture) return in_rows || in_columns ? std::nullopt : shape_of(columns, rows);
  // Patterns are seldom more than their cells, so the longer side holds the cells.
  if (in_rows && in_columns) return columns > rows ? in_rows : std::nullopt;
  if (in_columns) return rows > columns ? in_columns : std::nullopt;
  return in_rows || columns > 32 || 2 * rows > columns ? in_rows : shape_of(columns, 1);
}

}  // namespace

std::optional<Shape> evident_shape(const Sheet& sheet, std::optional<Shape> grid) {
  if (sheet.kind == Sheet::Kind::picture) return shape_of(sheet.columns, sheet.rows);
  if (fits(sheet, sheet.declared_shape)) return sheet.declared_shape;
  if (const auto named = shape_in_name(sheet.file_name); fits(sheet, named)) return named;
  if (sheet.kind == Sheet::Kind::art) return shape_of(sheet.columns, art_height(sheet));
  const std::size_t columns = cell_columns(sheet);
  const std::size_t height = block_height(sheet);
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
    offer(shape_of(columns, block_height(sheet)));
    offer(shape_of(columns, sheet.rows));
    offer(square_of(columns, 2));
    offer(square_of(sheet.rows, 3));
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

bool holds_patterns_of(const Sheet& sheet, Shape shape) { return fits(sheet, shape); }

Result<Layout> lay_out(const Sheet& sheet, Shape shape, Order order) {
  if (!sheet.fault.empty()) return failure(sheet.fault);
  const auto cut = sheet.kind == Sheet::Kind::picture ? Cut{Cut::Kind::stack, 1} : find_cut(sheet, shape, order);
  if (!cut) {
    return failure("Its ", counted(sheet.rows, "row"), " of ", counted(sheet.columns, "value"),
                   " cannot be cut into patterns of ", shape.width, "x", shape.height, ".");
  }
  HOPFIELD_TRY(check_memory_count(shape, cut->count));

  Layout layout;
  layout.shape = shape;
  layout.columns = sheet.kind == Sheet::Kind::art ? sheet.columns : shape.width;
  layout.down = sheet.columns;
  if (cut->kind == Cut::Kind::columns) {
    layout.across = sheet.columns;
    layout.down = sheet.columns * shape.width;
    layout.order_matters = cell_columns(sheet) == sheet.rows;
  } else if (cut->kind == Cut::Kind::rows || cut->kind == Cut::Kind::stream) {
    layout.across = order == Order::rows ? 1 : shape.height;
    layout.down = order == Order::rows ? shape.width : 1;
    layout.order_matters = (shape.width > 1 && shape.height > 1) || cell_columns(sheet) == sheet.rows;
  }
  const std::string variable = without_controls(sheet.variable);
  const std::string stem = variable.empty() ? file_stem(without_controls(sheet.file_name)) : variable;
  const std::size_t first = cut->skips_labels && sheet.labels->first ? 1 : 0;
  for (std::size_t i = 0; i < cut->count; ++i) {
    std::string name = without_controls(name_in(sheet, *cut, i));
    if (name.empty()) name = cut->count == 1 ? stem : join(stem, " ", i + 1);
    const std::size_t start =
        cut->kind == Cut::Kind::blocks ? sheet.blocks[i].first_row * sheet.columns : i * cut->step;
    layout.places.push_back({.start = first + start, .name = std::move(name)});
  }
  return layout;
}

}  // namespace hopfield
