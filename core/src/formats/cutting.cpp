// From a sheet's levels to a pattern: gather, scale, then threshold or dither.
#include <algorithm>
#include <array>
#include <cmath>

#include "hopfield/formats/conversion.hpp"
#include "hopfield/resize.hpp"
#include "pattern/resample.hpp"

namespace hopfield {
namespace {

/// Darkness from 0 to 255.
struct Greys {
  Shape shape;
  std::vector<std::uint8_t> cells;
  BitPlane unknown = {};
};

Greys gathered(const Sheet& sheet, const Layout& layout, std::size_t index, const ImportOptions& options) {
  const Shape shape = upright_shape(layout, options);
  Greys greys{.shape = shape, .cells = std::vector<std::uint8_t>(shape.cells(), options.invert ? 255 : 0)};
  const bool may_be_unknown = layout.tone.ternary || !sheet.unknown.empty();
  if (may_be_unknown) greys.unknown = blank_plane(shape);
  const unsigned gain = (256U << 16U) / layout.tone.steps + 1;
  const unsigned flip = options.invert ? 255 : 0;
  const std::size_t step = options.transpose ? shape.width : 1;
  for (int row = 0; row < layout.shape.height; ++row) {
    std::size_t from = layout.places[index].start + row * layout.down;
    std::size_t to = options.transpose ? row : shape.index(0, row);
    for (std::size_t left = layout.places[index].columns; left > 0 && from < sheet.levels.size(); --left) {
      const unsigned steps = static_cast<std::uint8_t>(sheet.levels[from] - layout.tone.paper);
      greys.cells[to] = static_cast<std::uint8_t>(std::min(steps * gain >> 16U, 255U) ^ flip);
      if (may_be_unknown &&
          ((layout.tone.ternary && steps == 1) || (from < sheet.unknown.size() && sheet.unknown[from])))
        set_bit(greys.unknown, to);
      from += layout.across;
      to += step;
    }
  }
  return greys;
}

/// Each cell is the mean of those that it covers.
Greys scaled(const Greys& greys, Shape shape) {
  const AxisMap columns = stretch({.to = greys.shape.width}, {.to = shape.width}, shape.width);
  const AxisMap rows = stretch({.to = greys.shape.height}, {.to = shape.height}, shape.height);
  Greys result{.shape = shape, .cells = std::vector<std::uint8_t>(shape.cells())};
  for (int y = 0; y < shape.height; ++y) {
    for (int x = 0; x < shape.width; ++x) {
      unsigned sum = 0;
      for (int row = rows[y].from; row < rows[y].to; ++row) {
        for (int column = columns[x].from; column < columns[x].to; ++column)
          sum += greys.cells[greys.shape.index(column, row)];
      }
      const unsigned count = rows[y].length() * columns[x].length();
      result.cells[shape.index(x, y)] = static_cast<std::uint8_t>((sum + count / 2) / count);
    }
  }
  return result;
}

BitPlane thresholded(const Greys& greys, int least) {
  BitPlane ink = blank_plane(greys.shape);
  for (std::size_t i = 0; i < greys.cells.size(); ++i)
    ink[i / word_bits] |= Word{greys.cells[i] >= least} << (i % word_bits);
  return ink;
}

/// Floyd and Steinberg's error diffusion. The threshold lightens or darkens the whole picture.
BitPlane dithered(const Greys& greys, int least) {
  BitPlane ink = blank_plane(greys.shape);
  // Sixteenths of error owed to each column, with a margin on the left.
  std::vector<int> owed(greys.shape.width + 1);
  std::size_t i = 0;
  for (int row = 0; row < greys.shape.height; ++row) {
    int last_error = 0;
    for (int column = 0; column < greys.shape.width; ++column, ++i) {
      const int wanted = std::clamp(greys.cells[i] + 128 - least, 0, 255) + (owed[column + 1] + 7 * last_error) / 16;
      const int error = wanted >= 128 ? wanted - 255 : wanted;
      ink[i / word_bits] |= Word{wanted >= 128} << (i % word_bits);
      owed[column] += 3 * error;
      owed[column + 1] = 5 * error + last_error;
      last_error = error;
    }
  }
  return ink;
}

/// The largest shape with the proportions of `shape` that fits in `grid`.
Shape fitted(Shape shape, Shape grid) {
  const double scale =
      std::min(static_cast<double>(grid.width) / shape.width, static_cast<double>(grid.height) / shape.height);
  return {.width = std::max(static_cast<int>(std::lround(shape.width * scale)), 1),
          .height = std::max(static_cast<int>(std::lround(shape.height * scale)), 1)};
}

BitPlane centred(std::span<const Word> plane, Shape shape, Shape grid) {
  if (plane.empty()) return {};
  BitPlane result = blank_plane(grid);
  const std::size_t corner = grid.index((grid.width - shape.width) / 2, (grid.height - shape.height) / 2);
  for (int row = 0; row < shape.height; ++row)
    merge_bits(plane, shape.index(0, row), result, corner + grid.index(0, row), shape.width);
  return result;
}

}  // namespace

Pattern cut_pattern(const Sheet& sheet, const Layout& layout, std::size_t index, const ImportOptions& options,
                    Shape shape) {
  Greys greys = gathered(sheet, layout, index, options);
  const Shape inner = fitted(greys.shape, shape);
  if (std::ranges::all_of(greys.unknown, [](Word word) { return word == 0; })) greys.unknown.clear();
  // Tones are averaged before they are cut. Two-tone patterns are resized after, which keeps thin strokes.
  if (inner != greys.shape && layout.tone.steps > 2 && greys.unknown.empty()) greys = scaled(greys, inner);
  const int least = std::clamp(static_cast<int>(std::ceil(options.threshold * 256)), 1, 255);
  BitPlane ink = options.dither ? dithered(greys, least) : thresholded(greys, least);
  Pattern pattern = Pattern::from_planes(greys.shape, std::move(ink), std::move(greys.unknown));
  if (greys.shape != inner) pattern = resized(pattern, inner);
  if (inner == shape) return pattern;
  return Pattern::from_planes(shape, centred(pattern.ink(), inner, shape), centred(pattern.unknown(), inner, shape));
}

}  // namespace hopfield
