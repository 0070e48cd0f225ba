#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hopfield/result.hpp"

namespace hopfield {

/// +1 for ink, -1 for paper, 0 for unknown.
using Cell = std::int8_t;
using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

struct Shape {
  int width = 10;
  int height = 10;

  /// A shape from users' numbers: whole, positive and within limits::cells.
  static Result<Shape> checked(double width, double height);

  [[nodiscard]] std::size_t cells() const { return static_cast<std::size_t>(width) * height; }
  [[nodiscard]] std::size_t index(int column, int row) const { return static_cast<std::size_t>(row) * width + column; }
  bool operator==(const Shape&) const = default;
};

/// A grid of cells, row by row, packed one bit a cell: cell i is bit i % 64 of word i / 64.
/// A second plane marks unknown cells, whose ink bit is 0. Bits past the last cell are 0.
class Pattern {
 public:
  Pattern() : Pattern(Shape{}) {}
  /// All paper.
  explicit Pattern(Shape shape);
  /// Refuses a wrong count and any value but -1, 0 and 1.
  static Result<Pattern> from_cells(Shape shape, std::span<const Cell> cells);
  /// From ready planes. Stray bits are cleared; `unknown` may be empty.
  static Pattern from_planes(Shape shape, std::vector<Word> ink, std::vector<Word> unknown = {});

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] std::size_t size() const { return shape_.cells(); }
  [[nodiscard]] Cell operator[](std::size_t i) const {
    if (bit(ink_, i)) return 1;
    return !unknown_.empty() && bit(unknown_, i) ? 0 : -1;
  }
  void set(std::size_t i, Cell value);
  /// Makes every cell known and lends the ink plane for overwriting. Bits past the last cell must stay 0.
  std::span<Word> overwrite() {
    unknown_.clear();
    return ink_;
  }

  /// As `from_cells`, into this pattern's own storage. After a refusal its cells are arbitrary.
  Result<> assign(std::span<const Cell> cells);

  [[nodiscard]] std::vector<Cell> cells() const;
  /// As `cells`, into room for `size` of them.
  void copy_cells(std::span<Cell> cells) const;
  [[nodiscard]] std::span<const Word> ink() const { return ink_; }
  /// May be empty when no cell is unknown.
  [[nodiscard]] std::span<const Word> unknown() const { return unknown_; }
  [[nodiscard]] std::size_t ink_count() const;
  [[nodiscard]] std::size_t unknown_count() const;

  bool operator==(const Pattern& other) const;

 private:
  static bool bit(const std::vector<Word>& plane, std::size_t i) {
    return ((plane[i / word_bits] >> (i % word_bits)) & 1U) != 0;
  }

  Shape shape_;
  std::vector<Word> ink_;
  std::vector<Word> unknown_;
};

/// The dot product of two patterns of one shape, from -N to N. Unknown cells add nothing.
int overlap(const Pattern& a, const Pattern& b);
/// How many cells differ. Unknown differs from both ink and paper.
std::size_t distance(const Pattern& a, const Pattern& b);
/// Ink and paper swapped. Unknown cells stay unknown.
Pattern inverted(const Pattern& pattern);

/// Patterns are immutable once shared, so undo steps, networks and jobs all hold the same bits.
using SharedPattern = std::shared_ptr<const Pattern>;
inline SharedPattern share(Pattern pattern) { return std::make_shared<const Pattern>(std::move(pattern)); }

struct Memory {
  std::string name;
  SharedPattern pattern;

  bool operator==(const Memory& other) const {
    return name == other.name && (pattern == other.pattern || *pattern == *other.pattern);
  }
};

/// Refuses `count` patterns of `shape` past limits::memories or limits::stored_cells.
Result<> check_memory_count(Shape shape, std::size_t count);

}  // namespace hopfield
