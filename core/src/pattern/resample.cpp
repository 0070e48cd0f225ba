#include "pattern/resample.hpp"

#include <algorithm>
#include <array>

#include "hopfield/resize.hpp"

namespace hopfield {
namespace {

Shape shape_of(const AxisMap& columns, const AxisMap& rows) {
  return {.width = static_cast<int>(columns.size()), .height = static_cast<int>(rows.size())};
}

int longest(const AxisMap& map) { return std::ranges::max(map, {}, &Interval::length).length(); }

/// Whether a cell holds more ink than its two neighbours along some line together, as a thin
/// stroke does and an even tint does not. `ink` has a margin of one cell.
bool on_ridge(const int* ink, std::ptrdiff_t stride) {
  return std::ranges::any_of(std::array<std::ptrdiff_t, 4>{1, stride, stride - 1, stride + 1},
                             [&](std::ptrdiff_t step) { return ink[-step] < *ink && ink[-step] + ink[step] <= *ink; });
}

BitPlane summarised(std::span<const Word> plane, Shape shape, const AxisMap& columns, const AxisMap& rows) {
  const Shape target = shape_of(columns, rows);
  const Shape padded{.width = target.width + 2, .height = target.height + 2};
  std::vector<int> ink(padded.cells());
  for (int y = 0; y < target.height; ++y) {
    for (int row = rows[y].from; row < rows[y].to; ++row) {
      for (int x = 0; x < target.width; ++x) {
        ink[padded.index(x + 1, y + 1)] +=
            count_bits(plane, shape.index(columns[x].from, row), shape.index(columns[x].to, row));
      }
    }
  }
  BitPlane result = blank_plane(target);
  for (int y = 0; y < target.height; ++y) {
    for (int x = 0; x < target.width; ++x) {
      const int& here = ink[padded.index(x + 1, y + 1)];
      const int width = columns[x].length();
      const int height = rows[y].length();
      if (here == 0 || 2 * here < std::min(width, height)) continue;
      if (2 * here >= width * height || on_ridge(&here, padded.width)) set_bit(result, target.index(x, y));
    }
  }
  return result;
}

}  // namespace

AxisMap stretch(Interval source, Interval target, int length) {
  AxisMap map(length);
  const std::int64_t old_length = source.length();
  const std::int64_t new_length = target.length();
  const auto at_halves = [&](int halves, std::int64_t rounding) {
    return source.from + static_cast<int>((halves * old_length + rounding) / (2 * new_length));
  };
  for (int place = std::max(target.from, 0); place < std::min(target.to, length); ++place) {
    const int halves = 2 * (place - target.from);
    if (old_length <= new_length) {
      map[place] = {.from = at_halves(halves + 1, 0), .to = at_halves(halves + 1, 0) + 1};
    } else {
      map[place] = {.from = at_halves(halves, new_length), .to = at_halves(halves + 2, new_length)};
    }
  }
  return map;
}

BitPlane sampled(std::span<const Word> plane, Shape shape, const AxisMap& columns, const AxisMap& rows) {
  const Shape target = shape_of(columns, rows);
  BitPlane result = blank_plane(target);
  BitPlane old_row = blank_plane({.width = shape.width, .height = 1});
  BitPlane new_row = blank_plane({.width = target.width, .height = 1});
  for (int y = 0; y < target.height; ++y) {
    if (rows[y].length() == 0) continue;
    if (y == 0 || rows[y] != rows[y - 1]) {
      std::ranges::fill(old_row, 0);
      merge_bits(plane, shape.index(0, rows[y].from), old_row, 0, shape.width);
      merge_bits(plane, shape.index(0, rows[y].to - 1), old_row, 0, shape.width);
      for (std::size_t word = 0; word < new_row.size(); ++word) {
        Word cells = 0;
        for (std::size_t x = std::min(columns.size(), (word + 1) * word_bits); x-- > word * word_bits;) {
          const Interval shown = columns[x];
          cells = cells << 1U | (shown.length() == 0 ? 0 : bit_at(old_row, shown.from) | bit_at(old_row, shown.to - 1));
        }
        new_row[word] = cells;
      }
    }
    merge_bits(new_row, 0, result, target.index(0, y), target.width);
  }
  return result;
}

BitPlane resampled(std::span<const Word> plane, Shape shape, const AxisMap& columns, const AxisMap& rows) {
  const bool mild = longest(columns) <= 2 && longest(rows) <= 2;
  return mild ? sampled(plane, shape, columns, rows) : summarised(plane, shape, columns, rows);
}

Pattern resized(const Pattern& pattern, Shape shape) {
  const Shape old = pattern.shape();
  if (old == shape) return pattern;
  // The strokes of a dark picture are its paper.
  if (2 * pattern.ink_count() > pattern.size()) return inverted(resized(inverted(pattern), shape));
  const AxisMap columns = stretch({.to = old.width}, {.to = shape.width}, shape.width);
  const AxisMap rows = stretch({.to = old.height}, {.to = shape.height}, shape.height);
  return Pattern::from_planes(
      shape, resampled(pattern.ink(), old, columns, rows),
      pattern.unknown().empty() ? BitPlane{} : resampled(pattern.unknown(), old, columns, rows));
}

}  // namespace hopfield
