#pragma once

#include <array>
#include <limits>

#include "formats/text/survey.hpp"

namespace hopfield {

/// Every line of a table that is not blank is one of these.
enum class LineRole : std::uint8_t { row, totals, column_numbers, sizes, text };

/// What a table's scan has met above a line.
struct RowsAbove {
  std::size_t count = 0;
  /// The line just above is a row.
  bool adjacent = false;
  /// Of the first columns.
  std::array<double, 64> sums{};
  double highest = -std::numeric_limits<double>::infinity();

  void add(std::size_t column, double value) {
    if (column < sums.size()) sums[column] += value;
    if (value > highest) highest = value;
  }
};

/// `last` says that no other line follows.
LineRole role_of(const LineFacts& line, const Survey& survey, const RowsAbove& above, bool last);

}  // namespace hopfield
