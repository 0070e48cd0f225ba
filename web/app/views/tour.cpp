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

std::string TourTrialInputs::verdict(const TourTrials& trials) {
  const auto& scores = trials.scores();
  return join("Of ", counted(scores[0].runs, "start"), " each, ", scores[0].valid,
              " gave a valid tour when annealed, and ", scores[1].valid, " with the 1985 constants.");
}

Table city_table(const Cities& cities, const Route* route) {
  Table table{.header = {"City", "x", "y", "Stop"}};
  for (std::size_t city = 0; 2 * city < cities.size(); ++city) {
    table.rows.push_back(
        {join(city + 1), join(cities[2 * city]), join(cities[2 * city + 1]),
         route != nullptr ? join(std::ranges::find(route->order, city) - route->order.begin() + 1) : ""});
  }
  return table;
}

}  // namespace hopfield::app
