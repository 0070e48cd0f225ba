#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hopfield/pattern.hpp"

namespace hopfield {

/// A rectangle of values from a file, before it is cut into patterns.
struct Sheet {
  enum class Kind : std::uint8_t {
    table,
    /// Text with spaces for paper, whose lines are always rows of a picture.
    art,
    picture
  };
  /// Rows that the file sets apart from the others.
  struct Block {
    std::size_t first_row = 0;
    std::size_t rows = 0;
    std::string name = {};
  };
  /// A first or last column of numbers that may label the rows.
  struct Labels {
    bool first = false;
    /// False where only the size of the patterns can tell.
    bool certain = false;
  };

  Kind kind = Kind::table;
  std::string file_name;
  /// The MATLAB variable, if it is one.
  std::string variable;
  std::size_t rows = 0;
  std::size_t columns = 0;

  /// Row by row. A level stands (level - paper) mod 256 steps from paper, and ink is `steps` away.
  std::vector<std::uint8_t> levels;
  std::uint8_t paper = 0;
  int steps = 255;
  /// The values are -1, 0 and 1, so the middle one is unknown.
  bool ternary = false;
  /// Cells written as "?"; may be shorter than `levels`.
  std::vector<bool> unknown;

  std::vector<Block> blocks;
  /// Brackets or a third dimension made the blocks, so each is surely a pattern.
  bool nested = false;
  std::optional<Labels> labels;
  std::vector<std::string> row_names;
  std::vector<std::string> column_names;
  /// The size that the file's header gives its patterns.
  std::optional<Shape> declared_shape;
  /// A picture that had more than limits::cells pixels.
  bool shrunk = false;
  /// Why the values cannot be trusted as patterns, or empty.
  std::string fault;
  /// The exact values of a square table, where they were asked for.
  std::shared_ptr<const std::vector<double>> weights;
};

}  // namespace hopfield
