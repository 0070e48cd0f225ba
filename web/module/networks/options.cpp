#include "module/networks/options.hpp"

#include <algorithm>
#include <array>

namespace hopfield::js {
namespace {

bool names(const Json& object, std::string_view key) { return !member(object, key).is_null(); }

bool is_implied(const Setting& setting, const RuleInfo& rule) {
  const std::string_view name = setting.name;
  const double value = setting.value();
  if (name == "seed") return true;
  if (name == "update")
    return value == static_cast<double>(rule.real_valued ? Update::synchronous : Update::sequential);
  if (name == "diagonal") return (value != 0) == rule.implies.has(RuleOption::diagonal);
  if (name == "halfEnergy") return value != 0 && rule.implies.has(RuleOption::half_energy);
  if (name == "scale") return value == static_cast<double>(Scale::per_neuron) && rule.implies.has(RuleOption::scale);
  constexpr auto off_at_zero = std::to_array<std::string_view>(
      {"tie", "units", "threshold", "temperature", "cut", "input", "anneal", "finalTemperature"});
  return value == 0 && std::ranges::find(off_at_zero, name) != off_at_zero.end();
}

Result<> refuse_inapplicable(const Settings& settings, const Json& object, const NetworkOptions& network) {
  const RuleInfo& rule = rule_info(network.rule);
  for (const Setting& setting : settings) {
    if (setting.applies || !names(object, setting.name) || is_implied(setting, rule)) continue;
    const std::string given = setting.is_list() ? std::string(setting.name) : join(setting.name, ": ", setting.text());
    std::string circumstance = "here";
    if (setting.reason.contains("rule")) circumstance = join("to the ", rule.name, " rule");
    if (setting.reason.contains("diagonal")) circumstance = "with the diagonal kept";
    return failure(given, " does not apply ", circumstance, ": it ", setting.reason, ".");
  }
  return {};
}

/// Here a list is had by leaving it out, never by an empty one.
Result<> check_lists(const Settings& settings, const Json& object, Shape shape) {
  for (const Setting& setting : settings) {
    if (setting.is_list() && names(object, setting.name) && setting.value() == 0)
      return failure(setting.name, " is empty. Leave it out to have none.");
    HOPFIELD_TRY(setting.check_fit(shape.cells(), 0));
  }
  return {};
}

/// Given weights are used as they are, unless other options ask for a change.
Result<> read_weights(const Json& value, Shape shape, NetworkOptions& options) {
  if (value.is_binary()) HOPFIELD_TRY(check_room(value.get_binary().size()));
  auto weights = read_numbers(value, "weights");
  HOPFIELD_TRY(weights);
  options.rule = Rule::custom;
  options.symmetric = false;
  for (std::size_t i = 0; i < weights->size(); i += shape.cells() + 1) options.diagonal |= (*weights)[i] != 0;
  options.weights = std::make_shared<const std::vector<double>>(*std::move(weights));
  return {};
}

}  // namespace

Result<NetworkOptions> read_network_options(const Json& object, Shape shape) {
  constexpr auto others = std::to_array<std::string_view>({"width", "height", "weights"});
  NetworkOptions options;
  if (names(object, "weights")) HOPFIELD_TRY(read_weights(member(object, "weights"), shape, options));
  if (names(object, "bias")) HOPFIELD_TRY(check_room(2 * sizeof(double) * shape.cells()));
  HOPFIELD_TRY(read_settings(settings_of(options), object, others));
  if (options.weights && !rule_info(options.rule).takes.has(RuleOption::weights)) {
    return failure("weights does not apply to the ", rule_info(options.rule).name, " rule, only to custom.");
  }
  HOPFIELD_TRY(refuse_inapplicable(settings_of(options), object, options));
  HOPFIELD_TRY(check_lists(settings_of(options), object, shape));
  HOPFIELD_TRY(check_capacity(shape, options, 0));
  return options;
}

Result<RecallOptions> read_recall_options(const Json& object, const NetworkOptions& network, Shape shape) {
  RecallOptions options;
  Settings settings = settings_of(options, network);
  // Here the usual limit is had by leaving the option out; 0 would read as "no sweeps".
  std::ranges::find(settings, "maxSweeps", &Setting::name)->min = 1;
  HOPFIELD_TRY(read_settings(settings, object));
  if (names(object, "finalTemperature") && !names(object, "anneal")) options.anneal = true;
  settings = settings_of(options, network);
  HOPFIELD_TRY(refuse_inapplicable(settings, object, network));
  HOPFIELD_TRY(check_lists(settings, object, shape));
  return options;
}

}  // namespace hopfield::js
