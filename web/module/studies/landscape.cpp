#include "hopfield/studies/landscape.hpp"

#include <array>

#include "module/dispatch.hpp"
#include "module/networks/handle.hpp"
#include "module/studies/arguments.hpp"

namespace hopfield::js {
namespace {

Json place_json(const Pattern& state, std::span<const double> values, bool real_valued) {
  if (!real_valued) return cells_json(state);
  const std::vector<Cell> cells = state.cells();
  return values.empty() ? numbers_json(std::vector<double>(cells.begin(), cells.end())) : numbers_json(values);
}

Result<Json> landscape(const Json& args) {
  Handle& handle = handle_of(args);
  const auto network = handle.network();
  HOPFIELD_TRY(network);
  int side = LandscapeOptions::usual_side;
  const Setting row{.name = "side",
                    .label = "Side",
                    .help = "",
                    .field = &side,
                    .min = LandscapeOptions::least_side,
                    .max = LandscapeOptions::most_side};
  HOPFIELD_TRY(read_settings({row}, member(args, "options")));
  const bool real_valued = rule_info(handle.options().rule).real_valued;
  const std::size_t state_bytes = handle.shape().cells() * (real_valued ? 8 : 1);
  HOPFIELD_TRY(check_room(16 * state_bytes + std::size_t{100} * side * side));
  Landscape map(*network, {.side = side});
  HOPFIELD_TRY(complete(map));
  Json answer;
  answer["side"] = side;
  answer["energy"] = numbers_json(map.energies());
  answer["valleys"] = Json::array();
  for (const Valley& valley : map.valleys()) {
    Json& entry = answer["valleys"].emplace_back();
    entry["x"] = valley.spot.x;
    entry["y"] = valley.spot.y;
    entry["state"] = place_json(valley.end.state, valley.end.values, real_valued);
  }
  return answer;
}

/// It needs no network, so a landscape outlives changes to its own.
Result<Json> state_on_landscape(const Json& args) {
  const auto shape = read_shape(args);
  HOPFIELD_TRY(shape);
  const bool real_valued = flag_in(args, "realValued");
  std::vector<Valley> valleys;
  for (const Json& state : member(args, "states")) {
    Outcome end{Pattern(*shape)};
    if (real_valued) {
      end.values = *read_numbers(state, "state");
    } else {
      end.state = *read_cells(state, *shape);
    }
    valleys.push_back({.spot = {}, .end = std::move(end)});
  }
  const auto whole = [&](std::string_view name) { return static_cast<int>(number_in(args, name)); };
  const Place place = place_among(valleys, *shape, whole("side"), {whole("x"), whole("y")});
  return place_json(place.state, place.values, real_valued);
}

constexpr auto landscape_answers =
    std::to_array<Call>({{"network.landscape", landscape}, {"stateOnLandscape", state_on_landscape}});

}  // namespace

Calls landscape_calls() { return landscape_answers; }

}  // namespace hopfield::js
