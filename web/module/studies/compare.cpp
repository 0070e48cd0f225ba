#include "hopfield/studies/compare.hpp"

#include "module/dispatch.hpp"
#include "module/studies/arguments.hpp"

namespace hopfield::js {
namespace {

/// Reads the options, and returns the memories.
Result<std::vector<SharedPattern>> read_request(const Json& args, CompareOptions& options,
                                                std::initializer_list<std::string_view> others) {
  HOPFIELD_TRY(read_rules(options.lineup, args));
  HOPFIELD_TRY(read_options([&] { return settings_of(options); }, args, others));
  auto memories = read_memories(args);
  if (memories && memories->empty()) {
    for (const Memory& digit : example_digits()) memories->push_back(digit.pattern);
  }
  return memories;
}

Json entrant_json(const Entrant& entrant, bool stable) {
  Json json;
  json["rule"] = rule_info(entrant.contender.network.rule).name;
  json["diagonal"] = entrant.contender.network.diagonal;
  json["arrangement"] = arrangement_choices[static_cast<std::size_t>(entrant.arrangement)].name;
  json["stable"] = stable;
  return json;
}

Result<Json> compare_call(const Json& args) {
  CompareOptions options;
  const auto memories = read_request(args, options, {"rules", "memories", "width", "height", "target", "cue"});
  HOPFIELD_TRY(memories);
  int target = 0;
  const Setting target_row{
      .name = "target", .label = {}, .help = {}, .field = &target, .max = static_cast<double>(memories->size() - 1)};
  if (args.contains("target")) HOPFIELD_TRY(read_setting(target_row, member(args, "target")));
  const Pattern& original = *(*memories)[target];
  const Result<Pattern> cue =
      args.contains("cue") ? read_cells(member(args, "cue"), original.shape()) : noisy_cue(original, options);
  HOPFIELD_TRY(cue);

  Comparison comparison(*memories, target, *cue, options);
  HOPFIELD_TRY(complete(comparison));
  std::size_t cells = 0;
  for (const Comparison::Run& run : comparison.runs()) cells += run.steps.size() * original.size();
  if (cells > std::size_t{1} << 25) return failure("These steps are too many to return. Choose fewer steps or rules.");
  Json result;
  result["cue"] = cells_json(*cue);
  for (const Comparison::Run& run : comparison.runs()) {
    Json json = entrant_json(run.entrant, run.stable);
    for (const EntrantState& step : run.steps) json["steps"].push_back(cells_json(step.state));
    json["wrongCells"] = distance(run.steps.back().state, original);
    result["runs"].push_back(std::move(json));
  }
  return result;
}

Result<Json> success_rates_call(const Json& args) {
  CompareOptions options;
  const auto memories = read_request(args, options, {"rules", "memories", "width", "height"});
  HOPFIELD_TRY(memories);
  SuccessRates rates(*memories, options);
  HOPFIELD_TRY(complete(rates));
  Json result;
  for (const SuccessRates::Score& score : rates.scores()) {
    Json json = entrant_json(score.entrant, score.stable);
    json["memory"] = score.memory;
    json["exact"] = score.exact.mean();
    json["wrongCells"] = score.wrong_cells.mean();
    result.push_back(std::move(json));
  }
  return result;
}

}  // namespace

Calls compare_calls() {
  static constexpr auto calls = std::to_array<Call>({{"compare", compare_call}, {"successRates", success_rates_call}});
  return calls;
}

}  // namespace hopfield::js
