#include "hopfield/studies/experiments.hpp"

#include "module/dispatch.hpp"
#include "module/studies/arguments.hpp"

namespace hopfield::js {
namespace {

Result<Json> experiment_call(const Json& args) {
  Experiment kind{};
  HOPFIELD_TRY(read_setting(
      {.name = "The experiment", .label = {}, .help = {}, .field = choice_field(kind), .choices = experiment_choices},
      member(args, "kind")));
  const Json& given = member(args, "options");
  ExperimentOptions options = ExperimentOptions::prepared(kind);
  if (given.contains("rules") && find_setting(settings_of(options), "hebb") == nullptr) {
    return failure("rules does not apply: this experiment has one rule.");
  }
  HOPFIELD_TRY(read_rules(options.lineup, given));
  auto memories = read_memories(given);
  HOPFIELD_TRY(memories);
  if (!memories->empty()) options.source = ExperimentOptions::Source::memories;
  if (given.contains("from") || given.contains("to") || given.contains("step")) options.six_loads = false;
  HOPFIELD_TRY(read_options([&] { return settings_of(options); }, given, {"rules", "memories", "at"}));
  if (!memories->empty() && options.source != ExperimentOptions::Source::memories) {
    return failure("memories does not apply to generated patterns.");
  }
  auto at = given.contains("at") ? read_numbers(member(given, "at"), "at") : std::vector<double>();
  HOPFIELD_TRY(at);

  const auto sweep = start_experiment(options, std::move(*memories), std::move(*at));
  HOPFIELD_TRY(complete(*sweep));
  return chart_json(sweep->chart());
}

}  // namespace

Calls experiment_calls() {
  static constexpr auto calls = std::to_array<Call>({{"experiment", experiment_call}});
  return calls;
}

}  // namespace hopfield::js
