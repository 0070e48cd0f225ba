#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/dialect.hpp"

// What the lines of a table are, judged by the lines around them.
namespace hopfield {

/// What one line holds. A long one is judged by its start.
struct LineFacts {
  std::string_view first_field;
  /// Counting up to the last that is not empty, and counting all.
  std::size_t fields = 0;
  std::size_t width = 0;
  std::size_t words = 0;
  std::vector<double> values;
  /// Its first field is known to be a name, and counts as neither a word nor a value.
  bool labelled = false;
  bool starts_with_word = false;
  /// It starts with a mark that may begin a comment, or a name.
  bool marked = false;
  bool has_holes = false;
  bool whole = false;

  /// Whether it numbers columns: 0, 1, 2... or 1, 2, 3..., perhaps once for each of several grids.
  [[nodiscard]] bool counts_up() const;
  [[nodiscard]] std::size_t beyond_one(std::size_t margin = 0) const;
};

/// The line that `text` starts with.
LineFacts facts_of(std::string_view text, const Dialect& dialect, bool labelled = false);

/// What most of a table's first rows have in common.
struct Survey {
  /// The values in a row, or 0 if no number of them is the commonest.
  std::size_t values = 0;
  std::size_t width = 0;
  bool exported = false;
  /// Most rows start with a word; most with a name, which may be a number; all have a field for one.
  bool worded = false;
  bool named = false;
  bool name_column = false;
  /// The cells lie from -1 to 1.
  bool two_tone = false;
  /// Only ink is written, and empty cells are paper.
  bool sparse = false;
  /// Single numbers on lines of their own label the grids.
  bool lone_labels = false;
};

Survey survey_table(std::string_view text, const Dialect& dialect);

/// What the line above the rows says of the columns.
struct Header {
  /// The fields that it calls names or labels, and those that it calls totals, counted from 0.
  std::vector<std::size_t> label_fields;
  std::vector<std::size_t> total_fields;
  std::vector<std::string> column_names;
  std::optional<Shape> shape;
};

Result<Header> read_header(std::string_view line, const Dialect& dialect);
bool names_totals(std::string_view field);

}  // namespace hopfield
