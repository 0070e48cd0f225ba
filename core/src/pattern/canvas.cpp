#include "pattern/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hopfield {
namespace {

/// The first cell whose centre is not before `position`.
int first_cell(double position, int cells) {
  return std::clamp(static_cast<int>(std::ceil(position * cells / 100 - 0.5)), 0, cells);
}

}  // namespace

template <class Crossings>
void Canvas::fill(double top, double bottom, Tone tone, Crossings crossings) {
  const int end = first_cell(bottom, shape_.height);
  for (int row = first_cell(top, shape_.height); row < end; ++row) {
    const double y = (row + 0.5) * 100 / shape_.height;
    const double stripe = y * stripes_ / 100;
    const double darkness = tone.top + (tone.bottom - tone.top) * (y - top) / (bottom - top);
    const Word paint = (stripe - std::floor(stripe)) * 10 < darkness ? ~Word{0} : 0;
    crossings_.clear();
    crossings(y, crossings_);
    for (std::size_t i = 0; i + 1 < crossings_.size(); i += 2) {
      for_words(shape_.index(first_cell(crossings_[i], shape_.width), row),
                shape_.index(first_cell(crossings_[i + 1], shape_.width), row),
                [&](std::size_t word, Word mask) { ink_[word] = (ink_[word] & ~mask) | (paint & mask); });
    }
  }
}

void Canvas::fill_polygon(std::span<const Point> corners, Tone tone) {
  const auto [highest, lowest] = std::ranges::minmax(corners, {}, &Point::y);
  fill(highest.y, lowest.y, tone, [&](double y, std::vector<double>& xs) {
    Point from = corners.back();
    for (const Point to : corners) {
      if ((from.y <= y) != (to.y <= y)) {
        const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        xs.insert(std::ranges::upper_bound(xs, x), x);
      }
      from = to;
    }
  });
}

void Canvas::fill_oval(Point centre, Point radius, Tone tone) {
  fill(centre.y - radius.y, centre.y + radius.y, tone, [&](double y, std::vector<double>& xs) {
    const double rise = (y - centre.y) / radius.y;
    const double half_chord = radius.x * std::sqrt(std::max(1 - rise * rise, 0.0));
    xs.push_back(centre.x - half_chord);
    xs.push_back(centre.x + half_chord);
  });
}

void Canvas::draw_line(std::span<const Point> path, double width, Tone tone) {
  const double radius = width / 2;
  Point from = path.front();
  for (const Point to : path) {
    fill_oval(to, {.x = radius, .y = radius}, tone);
    const double length = std::sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
    if (length > 0) {
      const double dx = (to.y - from.y) * radius / length;
      const double dy = (from.x - to.x) * radius / length;
      const std::array<Point, 4> corners{
          {{from.x + dx, from.y + dy}, {to.x + dx, to.y + dy}, {to.x - dx, to.y - dy}, {from.x - dx, from.y - dy}}};
      fill_polygon(corners, tone);
    }
    from = to;
  }
}

}  // namespace hopfield
