#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hopfield/formats/sheet.hpp"

namespace hopfield {

/// How a pattern's cells follow each other where it is written as one line of values.
enum class Order : std::uint8_t { rows, columns };
/// Whether a table holds one pattern a row, one a column, or grids as they are drawn.
enum class Placement : std::uint8_t { automatic, rows, columns, grids };

/// Where the patterns lie in a sheet.
struct Layout {
  struct Place {
    /// The index of the first cell.
    std::size_t start = 0;
    /// Columns past these are paper, as are cells past the sheet's end.
    std::size_t columns = 0;
    std::string name = {};
  };

  Shape shape;
  /// Steps through the sheet to the cell on the right and the cell below.
  std::size_t across = 1;
  std::size_t down = 1;
  Tone tone;
  std::vector<Place> places;
  /// Whether the other Order would give other patterns.
  bool order_matters = false;
  /// What this reading passes over, besides what the sheet lists.
  Skipped skipped;
  /// Sentences about a doubtful value, or names that could not be read whole; or empty.
  std::string warning;
};

/// The size of the patterns, where the sheet leaves no real doubt. `grid` is one that is in use.
std::optional<Shape> evident_shape(const Sheet& sheet, std::optional<Shape> grid = {});
/// A few sizes that fit, likeliest first.
std::vector<Shape> possible_shapes(const Sheet& sheet);
/// A sentence that describes a sheet with no evident shape, and asks for one.
std::string shape_question(const Sheet& sheet);
bool holds_patterns_of(const Sheet& sheet, Shape shape);
/// Whether patterns of this size fit the sheet in more than one Placement.
bool arrangement_matters(const Sheet& sheet, Shape shape);
/// An `arrangement` that does not fit counts as automatic, which asks where two are equally likely.
Result<Layout> lay_out(const Sheet& sheet, Shape shape, Order order, Placement arrangement = Placement::automatic);

}  // namespace hopfield
