#include "ui/widgets/relief.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace hopfield::ui {
namespace {

constexpr float contour_lines = 12;
/// Of the sheet, as a share of its side.
constexpr float sheet_thickness = 0.03F;

/// Four numbers that the compiler works on as one, such as red, green and blue from 0 to 255.
using Quad = float __attribute__((vector_size(16)));

Quad unpacked(Colour colour) {
  return Quad{static_cast<float>(colour & 0xFFU), static_cast<float>((colour >> 8U) & 0xFFU),
              static_cast<float>((colour >> 16U) & 0xFFU), 0};
}

Colour packed(Quad colour) {
  const auto level = [&](int channel) { return static_cast<Colour>(std::min(static_cast<int>(colour[channel]), 255)); };
  return 0xFF000000U | level(0) | (level(1) << 8U) | (level(2) << 16U);
}

template <class T>
T between(const T* values, int side, Point on_plane) {
  const auto last = static_cast<float>(side - 1);
  const float x = std::clamp(on_plane.x * last, 0.0F, last - 0.001F);
  const float y = std::clamp(on_plane.y * last, 0.0F, last - 0.001F);
  const auto column = static_cast<int>(x);
  const auto row = static_cast<int>(y);
  const T* corner = values + static_cast<std::ptrdiff_t>(row) * side + column;
  const float right = x - static_cast<float>(column);
  const T upper = corner[0] + (corner[1] - corner[0]) * right;
  const T lower = corner[side] + (corner[side + 1] - corner[side]) * right;
  return upper + (lower - upper) * (y - static_cast<float>(row));
}

/// Light and contour lines follow these, so that single cells do not glitter. The surface keeps the true heights.
std::vector<float> softened(std::span<const float> heights, int side) {
  std::vector<float> soft(heights.begin(), heights.end());
  std::vector<float> turned(soft.size());
  // Each pass blurs the rows and transposes.
  for (int pass = 0; pass < (side > 33 ? 6 : 2); ++pass) {
    for (int row = 0; row < side; ++row) {
      const float* line = &soft[static_cast<std::size_t>(row) * side];
      for (int i = 0; i < side; ++i)
        turned[i * side + row] = (line[std::max(i - 1, 0)] + 2 * line[i] + line[std::min(i + 1, side - 1)]) / 4;
    }
    soft.swap(turned);
  }
  return soft;
}

/// The rise for a whole side of the plane.
Point slope_at(std::span<const float> heights, int side, int column, int row) {
  const int x = std::clamp(column, 1, side - 2);
  const int y = std::clamp(row, 1, side - 2);
  const float scale = static_cast<float>(side - 1) / 2;
  return {(heights[row * side + x + 1] - heights[row * side + x - 1]) * scale,
          (heights[(y + 1) * side + column] - heights[(y - 1) * side + column]) * scale};
}

/// Fills one column of pixels from its foot upwards. A pixel that two spans share gets its part of each.
class ColumnFill {
 public:
  ColumnFill(Colour* top, Shape size)
      : top_(top), stride_(size.width), row_(size.height - 1), reached_(static_cast<float>(size.height)) {}

  [[nodiscard]] bool shows(float y) const { return y < reached_; }

  void up_to(float y, Quad colour) {
    for (; row_ >= 0 && y <= static_cast<float>(row_); --row_) {
      top_[row_ * stride_] = packed(gathered_ + colour * (reached_ - static_cast<float>(row_)) + 0.5F);
      gathered_ = Quad{};
      reached_ = static_cast<float>(row_);
    }
    if (!shows(y)) return;
    gathered_ += colour * (reached_ - y);
    reached_ = y;
  }

 private:
  Colour* top_;
  std::ptrdiff_t stride_;
  int row_;
  float reached_;
  Quad gathered_{};
};

}  // namespace

Relief::Relief(Rect rect, int side, std::span<const float> heights, Viewpoint viewpoint)
    : rect_(rect), side_(side), heights_(heights), cos_(std::cos(viewpoint.turn)), sin_(std::sin(viewpoint.turn)) {
  const float extent = std::abs(cos_) + std::abs(sin_);
  const float depth = viewpoint.depth * (1 - viewpoint.tilt);
  float top = extent;
  float bottom = -extent;
  const auto last = static_cast<float>(side - 1);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const float toward =
          (static_cast<float>(column) / last - 0.5F) * sin_ + (static_cast<float>(row) / last - 0.5F) * cos_;
      const float y = toward + (1 - heights[row * side + column]) * depth;
      top = std::min(top, y);
      bottom = std::max(bottom, y);
    }
  }
  const float thickness = sheet_thickness * (1 - viewpoint.tilt);
  bottom += thickness;
  // Distances on the plane mean nothing, so it may be stretched to fill the room.
  scale_.y = std::min((rect.h - 4) / (bottom - top), rect.w / extent);
  scale_.x = std::min((rect.w - 4) / extent, scale_.y * (2.2F - 0.6F * viewpoint.tilt));
  drop_ = depth * scale_.y;
  thickness_ = thickness * scale_.y;
  top_centre_ = {rect.centre().x, rect.centre().y - (top + bottom) * scale_.y / 2};
}

Point Relief::on_plane(float across, float toward) const {
  return {0.5F + across * cos_ + toward * sin_, 0.5F - across * sin_ + toward * cos_};
}

float Relief::height_at(Point on_plane) const { return between(heights_.data(), side_, on_plane); }

Point Relief::project(Point on_plane) const {
  const Point off{on_plane.x - 0.5F, on_plane.y - 0.5F};
  return {top_centre_.x + (off.x * cos_ - off.y * sin_) * scale_.x,
          page_y(off.x * sin_ + off.y * cos_, height_at(on_plane))};
}

Relief::Ray Relief::ray_at(float page_x) const {
  Ray ray{.across = (page_x - top_centre_.x) / scale_.x, .near = 1, .far = -1};
  const auto keep_within = [&](float start, float rate) {
    if (std::abs(rate) < 1e-5F) rate = 1e-5F;
    ray.near = std::min(ray.near, 0.5F / std::abs(rate) - start / rate);
    ray.far = std::max(ray.far, -0.5F / std::abs(rate) - start / rate);
  };
  keep_within(ray.across * cos_, sin_);
  keep_within(-ray.across * sin_, cos_);
  return ray;
}

std::optional<Point> Relief::pick(Point on_page) const {
  const Ray ray = ray_at(on_page.x);
  for (int step = 0; step <= static_cast<int>(std::floor((ray.near - ray.far) * scale_.y)); ++step) {
    const float toward = ray.near - static_cast<float>(step) / scale_.y;
    const Point point = on_plane(ray.across, toward);
    // What lies below the nearest edge is the sheet's side.
    if (page_y(toward, height_at(point)) <= on_page.y) return step == 0 ? std::nullopt : std::optional(point);
  }
  return std::nullopt;
}

void Relief::render(std::span<const Colour> colours, Colour rim, Colour background, Shape size,
                    std::span<Colour> pixels) const {
  const float zoom = static_cast<float>(size.height) / rect_.h;
  // Each point's colour, lit from the upper left of the page; and its height, its height in contour lines, the pixels
  // between those lines, and their strength.
  std::vector<Quad> lit(colours.size());
  std::vector<Quad> forms(colours.size());
  const std::vector<float> soft = softened(heights_, side_);
  for (int point = 0; point < side_ * side_; ++point) {
    const Point slope = slope_at(soft, side_, point % side_, point / side_);
    const Point turned{slope.x * cos_ - slope.y * sin_, slope.x * sin_ + slope.y * cos_};
    const float steepness = std::sqrt(turned.x * turned.x + turned.y * turned.y);
    const float facing = (0.8F * turned.x + 0.45F * turned.y) / std::sqrt(9 + steepness * steepness);
    lit[point] = unpacked(colours[point]) * (0.97F + 0.26F * facing);
    const Point rise{turned.x / scale_.x, turned.y / scale_.y};
    const float spacing = zoom / (contour_lines * std::max(std::sqrt(rise.x * rise.x + rise.y * rise.y), 0.001F));
    forms[point] = Quad{heights_[point], soft[point] * contour_lines, spacing, 0.2F * std::min(steepness, 1.0F)};
  }
  const Quad wall = unpacked(blend(rim, background, 0.25F));
  const Quad paper = unpacked(background);
  const float line_width = std::max(1.0F, 0.75F * zoom);
  for (int column = 0; column < size.width; ++column) {
    ColumnFill fill(&pixels[column], size);
    const Ray ray = ray_at(rect_.x + (static_cast<float>(column) + 0.5F) * rect_.w / static_cast<float>(size.width));
    const auto pixel_y = [&](float toward, float height) { return (page_y(toward, height) - rect_.y) * zoom; };
    const int steps = static_cast<int>(std::ceil((ray.near - ray.far) * scale_.y * zoom));
    if (steps > 0) {
      const Point edge = on_plane(ray.across, ray.near);
      const bool faces_front = (std::abs(edge.y - 0.5F) > std::abs(edge.x - 0.5F)) == (std::abs(cos_) > std::abs(sin_));
      const float y = pixel_y(ray.near, height_at(edge));
      fill.up_to(y + thickness_ * zoom, paper);
      fill.up_to(y, wall * (faces_front ? 1.0F : 0.85F));
    }
    for (int step = 1; step <= steps; ++step) {
      const float toward = ray.near - (ray.near - ray.far) * static_cast<float>(step) / static_cast<float>(steps);
      const Point point = on_plane(ray.across, toward);
      const Quad form = between(forms.data(), side_, point);
      const float y = pixel_y(toward, form[0]);
      if (!fill.shows(y)) continue;
      const float from_line = std::abs(form[1] - static_cast<float>(static_cast<int>(form[1])) - 0.5F) * form[2];
      fill.up_to(y, between(lit.data(), side_, point) * (1 - form[3] * std::max(0.0F, 1 - from_line / line_width)));
    }
    fill.up_to(0, paper);
  }
}

void Relief::draw(Ui& ui, std::span<const Colour> colours, bool draft) const {
  if (!ui.paint.shows(rect_)) return;
  const float ratio = ui.fonts.ratio();
  const float most_pixels = ui.exported != nullptr ? 4e6F : draft ? 3e5F : 1.1e6F;
  const float coarseness = std::ceil(ratio * std::sqrt(rect_.w * rect_.h / most_pixels));
  const ImVec2 room = ui.place_item(rect_);
  const Shape size{std::max(1, static_cast<int>(room.x / coarseness)),
                   std::max(1, static_cast<int>(room.y / coarseness))};
  const auto view = std::to_array<float>({cos_, sin_, drop_, scale_.x, scale_.y});
  std::size_t key = fingerprint(std::as_bytes(std::span(view)), ui.colours.card);
  key = fingerprint(std::as_bytes(heights_), fingerprint(std::as_bytes(colours), key));
  ui.paint.image(rect_, ui.textures.get(key, size.width, size.height, [&](std::span<Colour> pixels) {
    render(colours, ui.colours.outline, ui.colours.card, size, pixels);
  }));
  // The pixels alone would leave the edges jagged.
  std::vector<Point> rim;
  for (int i = 0; i <= 4 * (side_ - 1); ++i) {
    const float along = static_cast<float>(i) / static_cast<float>(side_ - 1);
    const auto leg = [&](float start) { return std::clamp(along - start, 0.0F, 1.0F); };
    rim.push_back(project({leg(0) - leg(2), leg(1) - leg(3)}));
  }
  ui.paint.polyline(rim, blend(ui.colours.outline, ui.colours.card, 0.25F), 1.25F);
}

}  // namespace hopfield::ui
