#pragma once

#include <optional>
#include <vector>

#include "hopfield/formats/layout.hpp"

// The ways in which patterns of one size may lie in a sheet.
namespace hopfield {

/// Where patterns start along a sheet's rows or its columns.
struct Starts {
  std::size_t count = 1;
  std::size_t first = 0;
  std::size_t pitch = 0;
  /// Stands in for the pitch where they are not evenly spaced.
  std::vector<std::size_t> listed = {};

  std::size_t operator[](std::size_t i) const { return listed.empty() ? first + i * pitch : listed[i]; }
};

struct Cut {
  enum class Kind : std::uint8_t { rows, columns, grids, stream };

  Kind kind;
  Starts down = {};
  /// A stream runs on from row to row.
  Starts across = {};
  bool skips_labels = false;

  [[nodiscard]] std::size_t count() const { return down.count * across.count; }
};

/// Every cut that uses all of the sheet's cells, likeliest first.
std::vector<Cut> find_cuts(const Sheet& sheet, Shape shape);

/// The columns that hold cells, without those that surely hold labels.
std::size_t cell_columns(const Sheet& sheet);
/// The length that all the blocks share, or 0.
std::size_t common_length(const std::vector<Sheet::Block>& blocks);
/// Whether the blocks lie within patterns of this length that have `gap` blank lines after each.
bool keep_pitch(const std::vector<Sheet::Block>& blocks, std::size_t length, std::size_t gap, std::size_t first = 0);
/// The rows that hold ink under any of several headings, counted from the heading.
std::optional<Sheet::Block> rows_under_headings(const Sheet& sheet);

}  // namespace hopfield
