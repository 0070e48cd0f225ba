#include "ui/widgets/plot.hpp"

#include <algorithm>
#include <cmath>

#include "ui/widgets/axes.hpp"
#include "ui/widgets/series.hpp"
#include "ui/widgets/table.hpp"
#include "ui/widgets/text.hpp"

namespace hopfield::ui {
namespace {

std::string x_text(const Chart& chart, double x) {
  const bool named = x >= 0 && x < static_cast<double>(chart.x.categories.size());
  return named ? chart.x.categories[static_cast<std::size_t>(x)] : format_number(x, 4);
}

std::string summary(const Chart& chart) {
  std::string text = join(chart.title, ": ", chart.y.label, " against ", chart.x.label, ".");
  for (const Series& series : chart.series) {
    if (series.y.empty()) continue;
    text += join(" ", series.full_name(), " goes from ", format_number(series.y.front(), 4), " at ",
                 x_text(chart, series.x.front()), " to ", format_number(series.y.back(), 4), " at ",
                 x_text(chart, series.x[series.y.size() - 1]), ".");
  }
  return text;
}

/// Starts a line of the legend.
void earlier_label(Ui& ui, std::string_view text) {
  ui.flow.end_line();
  const float width = ui.fonts.width(text, Font::small) + 6;
  if (width > ui.flow.width()) return hint(ui, text);
  const Rect rect = ui.flow.item(width, 14);
  ui.add("earlier", {.label = std::string(text), .rect = rect});
  caption(ui, rect, text, Font::small, ui.colours.muted);
}

void legend(Ui& ui, const Chart& chart) {
  if (chart.series.empty() || (chart.series.size() == 1 && chart.series[0].age == 0)) return;
  int age = 0;
  for (std::size_t i = 0; i < chart.series.size(); ++i) {
    if (chart.series[i].age != age) earlier_label(ui, "Earlier: " + chart.series[i].differed);
    age = chart.series[i].age;
    const std::string& name = chart.series[i].name;
    const Rect entry = ui.flow.item(ui.fonts.width(name, Font::small) + 38, 14);
    draw_series_key(ui, {entry.x, entry.y, 24, entry.h}, chart, i);
    caption(ui, {entry.x + 30, entry.y, entry.w - 30, entry.h}, name, Font::small, ui.colours.text);
  }
  ui.flow.end_line();
}

void draw_markers(Ui& ui, const Axes& axes, const Chart& chart) {
  for (const Marker& marker : chart.markers) {
    if (marker.x < axes.x.min || marker.x > axes.x.max) continue;
    const float x = axes.at(marker.x, axes.y.min).x;
    ui.paint.dashed(std::array{Point{x, axes.area.y}, Point{x, axes.area.bottom()}}, ui.colours.outline);
    const bool on_right = x + 6 + ui.fonts.width(marker.label, Font::small) < axes.area.right();
    const Rect room{on_right ? x + 5 : axes.area.x, axes.area.y, on_right ? axes.area.right() - x : x - 5 - axes.area.x,
                    18};
    caption(ui, room, marker.label, Font::small, ui.colours.muted, on_right ? Align::left : Align::right);
  }
}

void show_nearest_value(Ui& ui, const Axes& axes, const Chart& chart, Point pointer) {
  const Series* nearest = nullptr;
  std::size_t index = 0;
  float least = INFINITY;
  for (const Series& series : chart.series) {
    for (std::size_t i = 0; i < series.y.size(); ++i) {
      const Point at = axes.at(series.x[i], series.y[i]);
      // Mostly by x, so that a value can be read from anywhere above or below it.
      const float distance = std::abs(at.x - pointer.x) + std::abs(at.y - pointer.y) / 20;
      if (!(distance < least) || !axes.area.inset(-2).contains(at)) continue;
      least = distance;
      nearest = &series;
      index = i;
    }
  }
  if (nearest == nullptr) return;
  const Point at = axes.at(nearest->x[index], nearest->y[index]);
  ui.paint.ring(at, 6, ui.colours.text, 1.5F);
  tooltip(ui, at, {ui.flow.x(), axes.area.y, ui.flow.width(), axes.area.h},
          join(chart.series.size() > 1 || nearest->age > 0 ? nearest->full_name() + " at " : "",
               x_text(chart, nearest->x[index]), ": ", nearest->y[index]));
}

void plot_body(Ui& ui, std::string_view key, const Chart& chart, float height) {
  const Rect rect = ui.flow.block(height);
  const Response response = ui.add(key, {.role = Role::image, .label = summary(chart), .rect = rect});
  const Axes axes = draw_axes(ui, rect, chart);
  draw_markers(ui, axes, chart);
  if (ui.paint.shows(rect)) draw_series(ui, axes, chart);
  legend(ui, chart);
  if (const auto at = ui.pointer(); at && response.hovered) show_nearest_value(ui, axes, chart, *at);
}

}  // namespace

void plot(Ui& ui, std::string_view key, const Chart& chart, float height) {
  const float top = ui.flow.next_top();
  const bool has_data = std::ranges::any_of(chart.series, [](const Series& series) { return !series.y.empty(); });
  const FigureActions actions = figure_header(ui, key, chart.title, true, has_data);
  plot_body(ui, key, chart, height);
  ui.end_figure(key, top);
  if (actions.table) table_rows(ui, key, chart.title, tabulate(chart, 6));
  if (actions.csv) download_csv(ui, chart.title, tabulate(chart, 15));
}

}  // namespace hopfield::ui
