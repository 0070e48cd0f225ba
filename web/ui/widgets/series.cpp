#include "ui/widgets/series.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hopfield::ui {
namespace {

using Style = Series::Style;

std::size_t group_of(const Chart& chart, std::size_t index) {
  const int group = chart.series[index].group;
  return group < 0 ? index : static_cast<std::size_t>(group);
}

Colour colour_of(const Ui& ui, std::size_t group) { return ui.colours.series[group % ui.colours.series.size()]; }

std::vector<Point> symbol_corners(Point at, std::size_t kind) {
  struct Polygon {
    int corners;
    /// The first corner's angle, in half turns clockwise from the top.
    float start;
    float radius;
  };
  constexpr auto symbols = std::to_array<Polygon>(
      {{12, 0, 3.4F}, {4, 0.25F, 4.4F}, {3, 0, 5}, {4, 0, 4.6F}, {3, 1, 5}, {3, 0.5F, 5}, {3, 1.5F, 5}});
  const Polygon symbol = symbols[kind % symbols.size()];
  std::vector<Point> corners;
  for (int i = 0; i < symbol.corners; ++i) {
    const float angle =
        std::numbers::pi_v<float> * (symbol.start + 2 * static_cast<float>(i) / static_cast<float>(symbol.corners));
    corners.push_back({at.x + symbol.radius * std::sin(angle), at.y - symbol.radius * std::cos(angle)});
  }
  return corners;
}

void draw_symbol(Ui& ui, Point at, std::size_t group) {
  ui.paint.polygon(symbol_corners(at, group), colour_of(ui, group));
}

Colour faded(const Ui& ui, const Chart& chart, std::size_t index) {
  return blend(colour_of(ui, group_of(chart, index)), ui.colours.card, 0.4F);
}

/// A thin, faded line with a few hollow symbols. Those tell it from other earlier curves of its colour.
void draw_earlier(Ui& ui, std::span<const Point> points, const Chart& chart, std::size_t index) {
  const Colour colour = colour_of(ui, group_of(chart, index));
  ui.paint.polyline(points, faded(ui, chart, index), 1.2F);
  const std::size_t stride = 1 + points.size() / 7;
  for (std::size_t i = index % stride; i < points.size(); i += stride) {
    std::vector<Point> corners = symbol_corners(points[i], index);
    ui.paint.polygon(corners, ui.colours.card);
    corners.push_back(corners.front());
    ui.paint.polyline(corners, colour);
  }
}

std::vector<Point> points_of(const Axes& axes, const Series& series) {
  std::vector<Point> points;
  for (std::size_t i = 0; i < series.y.size(); ++i) {
    if (std::isfinite(series.y[i]) && !(axes.y.logarithmic && series.y[i] <= 0))
      points.push_back(axes.at(series.x[i], series.y[i]));
  }
  return points;
}

void draw_line(Ui& ui, std::span<const Point> points, Style style, std::size_t group) {
  if (style == Style::dashed) ui.paint.dashed(points, colour_of(ui, group), 1.5F);
  if (style == Style::line || style == Style::line_and_points) ui.paint.polyline(points, colour_of(ui, group), 2);
}

/// About how many symbols a series gets. A bare line needs a few only if nothing else tells it apart.
std::size_t symbol_count(const Chart& chart, const Series& series) {
  if (series.style != Style::line && series.style != Style::dashed) return 150;
  const bool alone = std::ranges::count(chart.series, series.style, &Series::style) == 1;
  return (alone || series.group >= 0) && series.y.size() > 1 ? 0 : 5;
}

void draw_curve(Ui& ui, std::span<const Point> points, const Chart& chart, std::size_t index) {
  draw_line(ui, points, chart.series[index].style, group_of(chart, index));
  const std::size_t symbols = symbol_count(chart, chart.series[index]);
  if (symbols == 0) return;
  const std::size_t stride = 1 + points.size() / symbols;
  for (std::size_t i = stride / 2; i < points.size(); i += stride) draw_symbol(ui, points[i], group_of(chart, index));
}

void draw_bars(Ui& ui, const Axes& axes, const Chart& chart, std::size_t index) {
  const Series& series = chart.series[index];
  const auto is_bars = [](const Series& other) { return other.style == Style::bars; };
  const auto count = static_cast<float>(std::ranges::count_if(chart.series, is_bars));
  const auto place = static_cast<float>(std::ranges::count_if(std::span(chart.series).first(index), is_bars));
  const double pitch = series.x.size() > 1 ? series.x[1] - series.x[0] : 1;
  const float width =
      std::min(axes.area.w * static_cast<float>(pitch / (axes.x.max - axes.x.min)) * 0.8F / count, 48.0F);
  for (std::size_t i = 0; i < series.y.size(); ++i) {
    if (!std::isfinite(series.y[i]) || series.y[i] == 0) continue;
    const Point tip = axes.at(series.x[i], series.y[i]);
    const float base = axes.at(series.x[i], std::clamp(0.0, axes.y.min, axes.y.max)).y;
    const Rect bar{tip.x + width * (place - count / 2), std::min(tip.y, base), width - (count > 1 ? 2.0F : 0.0F),
                   std::abs(tip.y - base)};
    ui.paint.fill(bar, colour_of(ui, group_of(chart, index)));
    if (count > 1) draw_symbol(ui, {bar.centre().x, std::max(bar.y - 7, axes.area.y - 2)}, group_of(chart, index));
  }
}

void draw_errors(Ui& ui, const Axes& axes, const Series& series, Colour colour) {
  for (std::size_t i = 0; i < std::min(series.error.size(), series.y.size()); ++i) {
    if (!(series.error[i] > 0) || !std::isfinite(series.y[i] + series.error[i])) continue;
    const Point top = axes.at(series.x[i], series.y[i] + series.error[i]);
    const Point bottom = axes.at(series.x[i], series.y[i] - series.error[i]);
    ui.paint.fill({top.x - 0.5F, top.y, 1, bottom.y - top.y}, colour);
    // Caps that touch would hide the curve.
    if (static_cast<float>(series.y.size()) * 8 > axes.area.w) continue;
    for (const Point end : {top, bottom}) ui.paint.fill({end.x - 3.5F, end.y, 7, 0}, colour);
  }
}

}  // namespace

void draw_series(Ui& ui, const Axes& axes, const Chart& chart) {
  ui.paint.clip(axes.area.inset(-6));
  for (std::size_t index = chart.series.size(); index-- > 0;) {
    if (chart.series[index].age > 0) draw_earlier(ui, points_of(axes, chart.series[index]), chart, index);
  }
  for (std::size_t index = 0; index < chart.series.size(); ++index) {
    const Series& series = chart.series[index];
    if (series.age > 0) continue;
    if (series.style == Style::bars) {
      draw_bars(ui, axes, chart, index);
    } else {
      draw_curve(ui, points_of(axes, series), chart, index);
    }
    draw_errors(ui, axes, series,
                series.style == Style::bars ? ui.colours.text : colour_of(ui, group_of(chart, index)));
  }
  ui.paint.unclip();
}

void draw_series_key(Ui& ui, Rect rect, const Chart& chart, std::size_t index) {
  const Series& series = chart.series[index];
  const Point middle = rect.centre();
  const std::array ends{Point{rect.x, middle.y}, Point{rect.right(), middle.y}};
  if (series.age > 0) {
    ui.paint.polyline(ends, faded(ui, chart, index), 1.2F);
    return draw_earlier(ui, std::array{middle}, chart, index);
  }
  draw_line(ui, ends, series.style, group_of(chart, index));
  if (symbol_count(chart, series) > 0) draw_symbol(ui, middle, group_of(chart, index));
}

}  // namespace hopfield::ui
