#include "ui/widgets/axes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "ui/widgets/text.hpp"

namespace hopfield::ui {
namespace {

struct Tick {
  double value;
  std::string label;
};

/// 1, 2 or 5 times a power of ten, giving at most `count` intervals.
double round_step(double length, float count) {
  const double least = length / std::max(count, 1.0F);
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (power * factor >= least) return power * factor;
  }
  return power * 10;
}

AxisRange data_range(const Chart& chart, bool vertical) {
  const Axis& axis = vertical ? chart.y : chart.x;
  AxisRange range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest(), axis.logarithmic};
  const auto include = [&range](double value) {
    if (!std::isfinite(value) || (range.logarithmic && value <= 0)) return;
    range.min = std::min(range.min, value);
    range.max = std::max(range.max, value);
  };
  for (const Series& series : chart.series) {
    const bool bars = series.style == Series::Style::bars;
    if (bars && vertical) include(0);
    const double half_bar = series.x.size() > 1 ? (series.x[1] - series.x[0]) / 2 : 0.5;
    for (std::size_t i = 0; i < series.y.size(); ++i) {
      const double reach = vertical ? (i < series.error.size() ? series.error[i] : 0) : (bars ? half_bar : 0);
      for (const double offset : {-reach, reach}) include((vertical ? series.y[i] : series.x[i]) + offset);
    }
  }
  if (!axis.categories.empty()) return {-0.5, static_cast<double>(axis.categories.size()) - 0.5};
  if (range.min > range.max) range = {axis.logarithmic ? 0.1 : 0, 1, axis.logarithmic};
  return range;
}

/// The axis's own limits, or else the data's, widened to round numbers if it is vertical.
AxisRange range_of(const Chart& chart, bool vertical, float tick_count) {
  const Axis& axis = vertical ? chart.y : chart.x;
  AxisRange range = data_range(chart, vertical);
  if (range.logarithmic) {
    range = {std::pow(10.0, std::floor(std::log10(range.min))), std::pow(10.0, std::ceil(std::log10(range.max))), true};
  } else if (range.max - range.min <= 1e-9 * std::abs(range.max)) {
    const double margin = std::max(1.0, std::abs(range.max) / 10);
    range = {range.min - margin, range.max + margin};
  } else if (vertical) {
    const double step = round_step(range.max - range.min, tick_count);
    range = {std::floor(range.min / step + 1e-9) * step, std::ceil(range.max / step - 1e-9) * step};
  }
  range.min = axis.min.value_or(range.min);
  range.max = axis.max.value_or(range.max);
  if (range.max <= range.min)
    range.max = range.logarithmic ? range.min * 10 : range.min + std::max(1.0, std::abs(range.min));
  return range;
}

std::string tick_label(double value, double step) {
  if (step >= 1e5 && step < 1e9 && value != 0) return join(value / 1e6, "M");
  return format_number(std::abs(value) < step * 1e-6 ? 0 : value, 8);
}

std::vector<Tick> ticks_of(const Axis& axis, AxisRange range, float count) {
  const double low = range.logarithmic ? std::log10(range.min) : range.min;
  const double high = range.logarithmic ? std::log10(range.max) : range.max;
  double step = round_step(high - low, count + 1);
  if (range.logarithmic || !axis.categories.empty()) step = std::max(step, 1.0);
  std::vector<Tick> ticks;
  const double first = std::ceil(low / step - 1e-9);
  for (int i = 0; i < 100 && (first + i) * step <= high + step * 1e-9; ++i) {
    const double value = (first + i) * step;
    if (range.logarithmic) {
      ticks.push_back({std::pow(10.0, value), format_number(std::pow(10.0, value))});
    } else if (axis.categories.empty()) {
      ticks.push_back({value, tick_label(value, step)});
    } else if (value >= 0 && value < static_cast<double>(axis.categories.size())) {
      ticks.push_back({value, axis.categories[static_cast<std::size_t>(value)]});
    }
  }
  return ticks;
}

float widest(const Ui& ui, const std::vector<Tick>& ticks) {
  float width = 0;
  for (const Tick& tick : ticks) width = std::max(width, ui.fonts.width(tick.label, Font::small));
  return std::ceil(width);
}

}  // namespace

double AxisRange::part(double value) const {
  if (logarithmic) return std::log(std::max(value, min * 1e-3) / min) / std::log(max / min);
  return (value - min) / (max - min);
}

Point Axes::at(double x_value, double y_value) const {
  const auto near = [](double part) { return static_cast<float>(std::clamp(part, -4.0, 5.0)); };
  return {area.x + area.w * near(x.part(x_value)), area.bottom() - area.h * near(y.part(y_value))};
}

Axes draw_axes(Ui& ui, Rect rect, const Chart& chart, bool square) {
  constexpr float top = 9;
  constexpr float below = 40;
  const float y_count = (rect.h - top - below) / 36;
  Axes axes{.area = {}, .x = range_of(chart, false, 0), .y = range_of(chart, true, y_count)};
  const auto y_ticks = ticks_of(chart.y, axes.y, y_count);
  const float left = widest(ui, y_ticks) + 32;
  axes.area = {rect.x + left, rect.y + top, std::max(rect.w - left - 12, 10.0F), std::max(rect.h - top - below, 10.0F)};
  if (square) axes.area.w = axes.area.h = std::min(axes.area.w, axes.area.h);
  const Rect area = axes.area;

  for (const Tick& tick : y_ticks) {
    const float y = axes.at(axes.x.min, tick.value).y;
    ui.paint.fill({area.x, y, area.w, 0}, ui.colours.rule);
    caption(ui, {rect.x, y - 9, left - 10, 18}, tick.label, Font::small, ui.colours.muted, Align::right);
  }
  const bool named = !chart.x.categories.empty();
  const float label_room = named ? 18 : std::max(56.0F, widest(ui, ticks_of(chart.x, axes.x, 4)) + 24);
  const auto x_ticks = ticks_of(chart.x, axes.x, area.w / label_room - 1);
  const float room = named ? area.w / static_cast<float>(std::max<std::size_t>(x_ticks.size(), 1)) : label_room;
  for (const Tick& tick : x_ticks) {
    const float x = axes.at(tick.value, axes.y.min).x;
    ui.paint.fill({x, area.bottom(), 0, 4}, ui.colours.outline);
    caption(ui, {x - room / 2, area.bottom() + 4, room, 18}, tick.label, Font::small, ui.colours.muted, Align::centre);
  }
  ui.paint.fill({area.x, area.bottom(), area.w, 0}, ui.colours.outline);
  caption(ui, {area.x, area.bottom() + 22, area.w, 18}, chart.x.label, Font::small, ui.colours.muted, Align::centre);
  ui.paint.upright_text({rect.x + 8, area.centre().y + 8}, chart.y.label, Font::small, ui.colours.muted);
  return axes;
}

}  // namespace hopfield::ui
