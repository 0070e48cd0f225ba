#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hopfield/formats/sheet.hpp"

namespace hopfield {

enum class Order : std::uint8_t { rows, columns };

/// Where the patterns lie in a sheet.
struct Layout {
  struct Place {
    /// The index of the first cell.
    std::size_t start = 0;
    std::string name = {};
  };

  Shape shape;
  /// Steps through the sheet to the cell on the right and the cell below.
  std::size_t across = 1;
  std::size_t down = 1;
  /// Columns past these are paper, as are cells past the sheet's end.
  std::size_t columns = 0;
  std::vector<Place> places;
  /// Whether the other Order would give other patterns.
  bool order_matters = false;
};

/// The size of the patterns, where the sheet leaves no real doubt. `grid` is one that is in use.
std::optional<Shape> evident_shape(const Sheet& sheet, std::optional<Shape> grid = {});
/// A few sizes that fit, likeliest first.
std::vector<Shape> possible_shapes(const Sheet& sheet);
/// A sentence that describes a sheet with no evident shape, and asks for one.
std::string shape_question(const Sheet& sheet);
bool holds_patterns_of(const Sheet& sheet, Shape shape);
Result<Layout> lay_out(const Sheet& sheet, Shape shape, Order order);

}  // namespace hopfield
