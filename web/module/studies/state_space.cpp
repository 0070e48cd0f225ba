#include "hopfield/studies/attractors.hpp"
#include "hopfield/studies/two_neurons.hpp"
#include "module/dispatch.hpp"
#include "module/studies/arguments.hpp"

namespace hopfield::js {
namespace {

Json point_json(StatePoint point) { return std::array{point.x, point.y}; }

Result<> read_targets(TwoNeuronOptions& options, const Json& targets) {
  const auto points = read_points(targets, "targets");
  HOPFIELD_TRY(points);
  options.targets = {};
  for (std::size_t i = 0; i < points->size(); i += 2) {
    const std::size_t corner =
        std::ranges::find(state_corners, StatePoint{(*points)[i], (*points)[i + 1]}) - state_corners.begin();
    if (corner == state_corners.size()) return failure("Each target must be a corner, such as [1, -1].");
    options.targets[corner] = true;
  }
  return {};
}

Result<Json> two_neurons_call(const Json& args) {
  TwoNeuronOptions options;
  int side = 64;
  Settings rows = settings_of(options);
  rows.push_back({.name = "side", .label = {}, .help = {}, .field = &side, .min = 1, .max = 1024});
  HOPFIELD_TRY(read_options([&] { return rows; }, args, {"targets", "starts"}));
  if (args.contains("targets")) HOPFIELD_TRY(read_targets(options, member(args, "targets")));
  const auto starts = args.contains("starts") ? read_points(member(args, "starts"), "starts") : random_starts(options);
  HOPFIELD_TRY(starts);
  HOPFIELD_TRY(check_starts(*starts));
  BasinMap map(options, side);
  HOPFIELD_TRY(complete(map));

  const TwoNeuronNetwork& network = map.network();
  Json result;
  result["basins"] = bytes_json(map.basins());
  for (const Equilibrium& equilibrium : network.equilibria()) {
    Json json;
    json["point"] = point_json(equilibrium.point);
    json["kind"] = equilibrium_names[static_cast<std::size_t>(equilibrium.kind)];
    json["energy"] = network.energy(equilibrium.point);
    result["equilibria"].push_back(std::move(json));
  }
  result["paths"] = Json::array();
  for (std::size_t i = 0; i < starts->size(); i += 2) {
    const StatePoint start{(*starts)[i], (*starts)[i + 1]};
    Json json;
    for (const StatePoint point : network.path(start)) json["points"].push_back(point_json(point));
    json["end"] = network.destination(start);
    result["paths"].push_back(std::move(json));
  }
  return result;
}

// There may be a million attractors, so they travel as arrays of numbers.
Result<Json> attractors_call(const Json& args) {
  auto memories = read_memories(args);
  HOPFIELD_TRY(memories);
  if (memories->empty()) return failure("memories must be an array of patterns, with at least one in it.");
  NetworkOptions network{.rule = Rule::hebb};
  AttractorOptions options;
  const auto rows = [&] {
    Settings all = settings_of(network);
    all.push_back(settings_of(options).front());
    return all;
  };
  HOPFIELD_TRY(read_options(rows, args, {"memories"}));
  AttractorSearch search(memories->front()->shape(), network, *memories, options);
  HOPFIELD_TRY(complete(search));

  std::vector<double> states;
  std::vector<double> periods;
  std::vector<double> basins;
  for (const AttractorSearch::Attractor& attractor : search.attractors()) {
    periods.push_back(attractor.period);
    basins.push_back(attractor.basin);
    AttractorSearch::State state = attractor.first;
    for (std::size_t k = 0; k < attractor.period; ++k, state = search.successor(state)) states.push_back(state);
  }
  Json result;
  result["fixedPoints"] = search.fixed_points();
  result["states"] = numbers_json(states);
  result["periods"] = numbers_json(periods);
  result["basins"] = numbers_json(basins);
  return result;
}

}  // namespace

Calls state_space_calls() {
  static constexpr auto calls =
      std::to_array<Call>({{"statePlane", two_neurons_call}, {"attractors", attractors_call}});
  return calls;
}

}  // namespace hopfield::js
