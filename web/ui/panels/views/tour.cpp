#include <algorithm>

#include "ui/panels/views/panel.hpp"
#include "ui/panels/views/point_editor.hpp"

namespace hopfield::ui {
namespace {

using TourPanel = PanelOf<app::TourView>;

constexpr PointRules city_rules{"Cities", "City", "Remove city", most_cities};

bool has_enough_cities(const app::TourView& view) { return view.shown_cities().size() >= 2 * fewest_cities; }

Point city_at(const Axes& axes, const Cities& cities, std::size_t city) {
  return axes.at(cities[2 * city], cities[2 * city + 1]);
}

/// Each pair of cities is joined as strongly as the network holds them at neighbouring stops.
void draw_legs(Ui& ui, const Axes& axes, const Cities& cities, std::span<const double> outputs) {
  const std::size_t n = cities.size() / 2;
  for (std::size_t a = 0; a < n; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      double strength = 0;
      for (std::size_t stop = 0; stop < n; ++stop) {
        strength += outputs[a * n + stop] * (outputs[b * n + (stop + 1) % n] + outputs[b * n + (stop + n - 1) % n]);
      }
      const float shown = std::min(1.0F, 1.15F * static_cast<float>(strength));
      if (shown < 0.04F) continue;
      const Colour colour = (ui.colours.accent & 0xFFFFFFU) | (static_cast<Colour>(255 * shown) << 24U);
      ui.paint.line(city_at(axes, cities, a), city_at(axes, cities, b), colour, 1 + 2 * shown);
    }
  }
}

void draw_shortest(Ui& ui, const Axes& axes, const Cities& cities, const Route& shortest) {
  std::vector<Point> points;
  points.reserve(shortest.order.size() + 1);
  for (const std::size_t city : shortest.order) points.push_back(city_at(axes, cities, city));
  points.push_back(points.front());
  ui.paint.dashed(points, ui.colours.muted, 1.5F);
}

bool misses_shortest(const TourRun& run) {
  const Result<Route> route = run.route();
  return run.shortest() && !(route && route->as_short_as(*run.shortest()));
}

void city_map(TourPanel& panel, const TourRun* run, std::span<const double> outputs) {
  Ui& ui = panel.ui;
  const Axes axes = square_axes(ui, "x", "y", 0);
  const Cities cities = panel.view.shown_cities();
  Cities edited = cities;
  const std::optional<std::size_t> selected = edit_points(ui, axes, city_rules, edited);

  const app::Playback& playback = panel.tasks.tour.playback;
  const bool shows_shortest = run != nullptr && playback.step() == playback.course().last && misses_shortest(*run);
  if (shows_shortest) draw_shortest(ui, axes, cities, *run->shortest());
  if (run != nullptr) draw_legs(ui, axes, cities, outputs);
  for (std::size_t city = 0; 2 * city < cities.size(); ++city) {
    const Point at = city_at(axes, cities, city);
    const bool marked = city == selected;
    ui.paint.disc(at, 11, marked ? ui.colours.text : ui.colours.card);
    ui.paint.ring(at, 11, ui.colours.text, 1.5F);
    caption(ui, {at.x - 12, at.y - 9, 24, 18}, join(city + 1), Font::small, marked ? ui.colours.card : ui.colours.text,
            Align::centre);
  }
  // The line is kept while empty, or the slider below would move as it reaches the end.
  const Rect note = ui.flow.block(18);
  place(ui, {note.x, note.y}, note.w, [&] {
    if (shows_shortest) hint(ui, "Dashed: the shortest tour.");
    if (!has_enough_cities(panel.view)) hint(ui, join("A tour takes ", fewest_cities, " cities or more."));
  });
  point_buttons(ui, city_rules, selected, edited);
  if (edited != cities) panel.edited.place_cities(edited);
}

void tour_results(TourPanel& panel) {
  Ui& ui = panel.ui;
  const auto* run = panel.tasks.tour.result();
  app::Playback& playback = panel.tasks.tour.playback;
  const bool too_few = !has_enough_cities(panel.view);
  const auto n = static_cast<int>(panel.view.shown_cities().size() / 2);
  const std::vector<double> outputs =
      run != nullptr ? run->frames()[playback.step()].outputs : std::vector<double>(n * n, 1.0 / std::max(n, 1));
  const FigureTable stops{"Cities and stops", [&] { return app::city_table(panel.view.shown_cities(), run); },
                          most_cities};
  card(ui, [&] {
    ui.disable_if(too_few, [&] { panel.run_button(panel.tasks.tour, "find", "Find a tour"); });
    panel.show_status();
    columns(ui, 280,
            {[&] { exportable(ui, "tour", "Tour", stops, [&] { city_map(panel, run, outputs); }); },
             [&] {
               if (too_few) return;
               heat_map(ui, "neurons",
                        {.title = "Neurons",
                         .across = "Stop",
                         .down = "City",
                         .shape = {n, n},
                         .values = outputs,
                         .most_size = std::clamp(ui.viewport.height - 370, 240.0F, 340.0F),
                         .fixed_largest = 1});
             }});
    panel.scrubber(playback, "Step", run != nullptr ? run->frames()[1].step : 1);
    if (run != nullptr) disclosure(ui, "energy", "Energy", [&] { plot(ui, "plot", run->energy_chart()); });
  });
  ui.flow.space(gap);
  card(ui, [&] {
    ui.disable_if(too_few,
                  [&] { panel.run_button(panel.tasks.trials, "compare", "Compare the variants", Look::plain); });
    if (const auto* trials = panel.tasks.trials.so_far())
      table(ui, "variants compared", "Variants compared", trials->table());
  });
}

void tour_controls(TourPanel& panel) {
  Ui& ui = panel.ui;
  TourOptions& options = panel.edited.options;
  const Settings rows = settings_of(options);
  panel.rows(rows, {"variant"});
  if (button(ui, "another start", "Another start",
             {.icon = Icon::noise, .enabled = has_enough_cities(panel.view), .repeats = true})) {
    ++options.seed;
    panel.start(panel.tasks.tour);
  }
  ui.flow.space(4);
  const Cities cities = panel.view.shown_cities();
  auto count = static_cast<double>(cities.size()) / 2;
  if (slider(ui, "city count", "City count", count, {fewest_cities, most_cities, 1},
             "Adds cities at random, or takes the last ones away."))
    panel.edited.cities = panel.tasks.stock.resized(cities, static_cast<std::size_t>(count), options.seed);
  if (button(ui, "scatter", "Scatter"))
    panel.edited.cities =
        random_cities((has_enough_cities(panel.view) ? cities : standard_cities()).size() / 2, ++options.seed);
  if (button(ui, "standard ten", "Standard ten")) panel.edited = {.options = options, .cities = {}};
  disclosure(ui, "more settings", "More settings", [&] { panel.other_rows(rows, {"variant"}); });
}

}  // namespace

void view_panel(TourPanel& panel) {
  panel.lay_out(
      "Each neuron stands for one city at one stop, and short tours have low energy, so settling can find one. Drag "
      "the cities, or press the map to add more.",
      [&] { tour_results(panel); }, [&] { tour_controls(panel); }, 620);
  // Once a tour has been asked for, every change settles a new one.
  const bool asked = panel.tasks.tour.stage() != app::AnyTask::Stage::waiting;
  if (asked && panel.edited != panel.view && has_enough_cities(panel.edited)) panel.start(panel.tasks.tour);
}

}  // namespace hopfield::ui
