#include "app/views/tour.hpp"

#include <algorithm>

#include "app/document/document.hpp"

namespace hopfield::app {

TourInputs TourInputs::of(const Document& document) {
  const auto& view = std::get<TourView>(document.views);
  TourOptions options = view.options;
  options.runs = TourOptions().runs;
  return {view.shown_cities(), options};
}

std::unique_ptr<TourRun> TourInputs::job() const {
  constexpr int frame_interval = 10;
  return std::make_unique<TourRun>(cities, options, frame_interval);
}

std::string TourInputs::verdict(const TourRun& run) {
  const Result<Route> route = run.route();
  if (!route) return "Not a valid tour. " + route.error();
  const std::string found = "A valid tour of length " + format_fixed(route->length, 3);
  const std::optional<Route>& shortest = run.shortest();
  if (!shortest) return join(found, ". The optimum is found only up to ", most_cities_solved, " cities.");
  if (route->as_short_as(*shortest)) return found + ", the shortest possible.";
  return join(found, ", ", format_percent(route->length / shortest->length - 1), " longer than the shortest, ",
              format_fixed(shortest->length, 3), ".");
}

Playback TourInputs::playback(const TourRun& run) {
  const std::int64_t last = std::ssize(run.frames()) - 1;
  return Playback({.last_change = last, .last = last, .step_seconds = 1.0 / 60, .withholds_verdict = true});
}

TourTrialInputs TourTrialInputs::of(const Document& document) {
  const auto& view = std::get<TourView>(document.views);
  TourOptions options = view.options;
  options.variant = TourOptions().variant;
  return {view.shown_cities(), options};
}

std::unique_ptr<TourTrials> TourTrialInputs::job() const {
  return std::make_unique<TourTrials>(cities, options,
                                      std::array{TourOptions::Variant::annealed, TourOptions::Variant::original});
}

std::string TourTrialInputs::verdict(const TourTrials& trials) const {
  const auto& scores = trials.scores();
  return join("Of ", counted(scores[0].runs, "start"), " each, ", scores[0].valid,
              " gave a valid tour when annealed, and ", scores[1].valid,
              options.has_1985_constants() ? " with the 1985 constants." : " with the changed constants.");
}

Cities CityStock::resized(const Cities& cities, std::size_t count, std::uint32_t seed) {
  if (std::ranges::mismatch(cities, all_).in1 != cities.end()) all_ = cities;
  const Cities fresh = random_cities(2 * most_cities, seed);
  for (std::size_t next = 0; all_.size() < 2 * count; next += 2) {
    const auto city = std::span(fresh).subspan(next, 2);
    if (std::ranges::search(all_, city).empty()) all_.insert(all_.end(), city.begin(), city.end());
  }
  return {all_.begin(), all_.begin() + 2 * static_cast<std::ptrdiff_t>(count)};
}

void TourView::place_cities(Cities placed) {
  cities = std::move(placed);
  if (cities.empty()) standard = false;
}

Settings TourView::settings() {
  return joined(settings_of(options), {{.name = "standardCities",
                                        .label = "Standard ten",
                                        .help = "Shows the standard ten cities, until you place your own.",
                                        .field = &standard}});
}

Table city_table(const Cities& cities, const TourRun* run) {
  Table table{.header = {"City", "x", "y", "Stop"}};
  const std::size_t n = cities.size() / 2;
  for (std::size_t city = 0; city < n; ++city) {
    std::string stops;
    for (std::size_t stop = 0; run != nullptr && stop < n; ++stop) {
      if (run->visits(city, stop)) stops += join(stops.empty() ? "" : " and ", stop + 1);
    }
    table.rows.push_back({join(city + 1), join(cities[2 * city]), join(cities[2 * city + 1]), stops});
  }
  return table;
}

}  // namespace hopfield::app
