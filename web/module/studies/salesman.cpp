#include "hopfield/studies/salesman.hpp"

#include "module/dispatch.hpp"
#include "module/studies/arguments.hpp"

namespace hopfield::js {
namespace {

/// Reads the options, and returns the cities.
Result<Cities> read_request(const Json& args, TourOptions& options) {
  HOPFIELD_TRY(read_options([&] { return settings_of(options); }, args, {"cities"}));
  const Json& cities = member(args, "cities");
  return cities.is_null() ? standard_cities() : read_points(cities, "cities");
}

Json route_json(const Route& route) {
  Json json;
  json["order"] = route.order;
  json["length"] = route.length;
  return json;
}

Result<Json> tour_call(const Json& args) {
  TourOptions options;
  const auto cities = read_request(args, options);
  HOPFIELD_TRY(cities);
  if (args.contains("runs")) return failure("runs applies to tourTrials, not to one tour.");
  TourRun run(*cities, options, 10);
  HOPFIELD_TRY(complete(run));
  const Result<Route> route = run.route();
  const std::optional<Route>& shortest = run.shortest();
  Json result;
  result["route"] = route ? route_json(*route) : Json();
  result["problem"] = route ? Json() : Json(route.error());
  result["shortest"] = shortest ? route_json(*shortest) : Json();
  result["outputs"] = numbers_json(run.frames().back().outputs);
  result["energy"] = chart_json(run.energy_chart());
  return result;
}

Result<Json> tour_trials_call(const Json& args) {
  TourOptions options;
  const auto cities = read_request(args, options);
  HOPFIELD_TRY(cities);
  TourTrials trials(*cities, options, std::span(&options.variant, 1));
  HOPFIELD_TRY(complete(trials));
  const TourTrials::Score& score = trials.scores().front();
  Json result;
  result["runs"] = score.runs;
  result["valid"] = score.valid;
  result["optimal"] = cities->size() / 2 <= most_cities_solved ? Json(score.optimal) : Json();
  result["meanLength"] = score.valid > 0 ? Json(score.length.mean()) : Json();
  return result;
}

}  // namespace

Calls salesman_calls() {
  static constexpr auto calls = std::to_array<Call>({{"tour", tour_call}, {"tourTrials", tour_trials_call}});
  return calls;
}

}  // namespace hopfield::js
