#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "hopfield/formats/reading.hpp"
#include "hopfield/formats/writing.hpp"
#include "hopfield/resize.hpp"

namespace hopfield {
namespace {

constexpr char grey = '\xB4';

void paint(const Pattern& pattern, int scale, Image& image, std::size_t corner) {
  // Paper, unknown and ink, as little-endian RGBA.
  constexpr std::array<std::uint32_t, 3> colours{0xFFFFFFFF, 0xFFB4B4B4, 0xFF000000};
  const Shape shape = pattern.shape();
  std::vector<std::uint32_t> line(static_cast<std::size_t>(shape.width) * scale);
  for (int row = 0; row < shape.height; ++row) {
    for (int column = 0; column < shape.width; ++column)
      std::fill_n(&line[column * scale], scale, colours[pattern[shape.index(column, row)] + 1]);
    for (int copy = 0; copy < scale; ++copy)
      std::memcpy(&image.rgba[4 * (corner + (row * scale + copy) * image.width)], line.data(), 4 * line.size());
  }
}

}  // namespace

Result<Image> patterns_image(std::span<const SharedPattern> patterns) {
  if (patterns.empty()) return failure("There are no patterns to export.");
  constexpr double most_pixels = 3e6;
  constexpr int longest_side = 16384;
  const int count = static_cast<int>(patterns.size());
  Shape shape = patterns.front()->shape();
  const double room = std::sqrt(most_pixels / count / static_cast<double>(shape.cells()));
  if (room < 1)
    shape = {.width = std::max(static_cast<int>(shape.width * room), 1),
             .height = std::max(static_cast<int>(shape.height * room), 1)};
  const int scale =
      std::max(std::min((count == 1 ? 640 : 160) / std::max(shape.width, shape.height), static_cast<int>(room)), 1);
  const int gap = count == 1 ? 0 : std::max(shape.width * scale / 20, 1);
  const int across =
      std::min(count, std::max(static_cast<int>(std::ceil(std::sqrt(count))), shape.width * scale > 160 ? 1 : 8));
  const int down = (count + across - 1) / across;
  const double width = across * (static_cast<double>(shape.width) * scale + gap) + gap;
  const double height = down * (static_cast<double>(shape.height) * scale + gap) + gap;
  if (std::max(width, height) > longest_side || width * height > 4 * most_pixels)
    return failure("These patterns are too long and narrow for a picture. Export them as CSV.");

  Image image{.width = static_cast<int>(width), .height = static_cast<int>(height)};
  HOPFIELD_TRY(check_room(static_cast<std::size_t>(8 * width * height)));
  image.rgba.assign(static_cast<std::size_t>(4 * width * height), grey);
  for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) image.rgba[alpha] = '\xFF';
  for (int i = 0; i < count; ++i) {
    const std::size_t left = gap + i % across * (shape.width * scale + gap);
    const std::size_t top = gap + i / across * (shape.height * scale + gap);
    paint(resized(*patterns[i], shape), scale, image, top * image.width + left);
  }
  return image;
}

}  // namespace hopfield
