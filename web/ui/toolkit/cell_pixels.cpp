#include "ui/toolkit/cell_pixels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace hopfield::ui {
namespace {

constexpr int half_levels = 127;

/// For each pixel along one side, `taps` evenly spread cells.
std::vector<int> sampled_cells(int cells, int pixels, int taps) {
  std::vector<int> sampled(static_cast<std::size_t>(pixels) * taps);
  for (std::size_t i = 0; i < sampled.size(); ++i) {
    sampled[i] = static_cast<int>((2 * static_cast<std::int64_t>(i) + 1) * cells / (2 * std::ssize(sampled)));
  }
  return sampled;
}

template <class Value>
void average(Shape shape, const Ramp& ramp, Shape size, std::span<Colour> pixels, Value value_of) {
  std::array<Colour, 2 * half_levels + 1> colours{};
  for (int level = 0; level < std::ssize(colours); ++level) colours[level] = ramp.at(level / double{half_levels} - 1);
  // Thumbnails can afford more samples a pixel than a full-size grid.
  const int most_taps = size.cells() > 20'000 ? 2 : 4;
  const int across = std::min(most_taps, (shape.width + size.width - 1) / size.width);
  const int down = std::min(most_taps, (shape.height + size.height - 1) / size.height);
  const auto columns = sampled_cells(shape.width, size.width, across);
  const auto rows = sampled_cells(shape.height, size.height, down);
  const float to_level = half_levels / static_cast<float>(across * down);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      float sum = 0;
      for (int j = 0; j < down; ++j) {
        for (int i = 0; i < across; ++i) sum += value_of(shape.index(columns[x * across + i], rows[y * down + j]));
      }
      pixels[size.index(x, y)] = colours[static_cast<int>(std::rint(sum * to_level)) + half_levels];
    }
  }
}

/// Within -1 to 1, with 0 for what is not a number.
double bounded(double value) { return std::isnan(value) ? 0 : std::clamp(value, -1.0, 1.0); }

}  // namespace

Colour Ramp::at(double value) const {
  return blend(middle, value < 0 ? low : high, static_cast<float>(std::abs(bounded(value))));
}

double largest_size(std::span<const double> values) {
  double largest = 0;
  for (const double value : values) largest = std::max(largest, std::abs(value));
  return largest;
}

void pattern_pixels(const Pattern& pattern, const Ramp& ramp, Shape size, std::span<Colour> pixels) {
  const auto ink = pattern.ink();
  const auto unknown = pattern.unknown();
  // Arithmetic on the bits, since a branch on each cell of a noisy picture is mostly mispredicted.
  average(pattern.shape(), ramp, size, pixels, [&](std::size_t i) {
    const auto bit = [i](std::span<const Word> plane) {
      return static_cast<int>((plane[i / word_bits] >> (i % word_bits)) & 1U);
    };
    return static_cast<float>(2 * bit(ink) - 1 + (unknown.empty() ? 0 : bit(unknown)));
  });
}

void value_pixels(std::span<const double> values, Shape shape, double largest, const Ramp& ramp, Shape size,
                  std::span<Colour> pixels) {
  average(shape, ramp, size, pixels, [&](std::size_t i) { return static_cast<float>(bounded(values[i] / largest)); });
}

}  // namespace hopfield::ui
