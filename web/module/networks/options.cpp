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
  if (name == "update") return value == static_cast<double>(Update::synchronous);
  if (name == "diagonal") return (value != 0) == rule.implies.has(RuleOption::diagonal);
  if (name == "halfEnergy") return value != 0 && rule.implies.has(RuleOption::half_energy);
  if (name == "scale") return value == static_cast<double>(Scale::per_neuron) && rule.implies.has(RuleOption::scale);
  return value == 0 && (name == "tie" || name == "units" || name == "threshold" || name == "temperature");
}

Result<> refuse_inapplicable(const Settings& settings, const Json& object, const NetworkOptions& network) {
  const RuleInfo& rule = rule_info(network.rule);
  for (const Setting& setting : settings) {
    if (setting.applies || !names(object, setting.name) || is_implied(setting, rule)) continue;
    if (setting.name == "temperature" && network.diagonal && rule.has_weights && !rule.real_valued) {
      return failure("temperature does not apply with the diagonal kept.");
    }
    if (setting.name == "weightSeed" && network.weights)
      return failure("weightSeed does not apply to given weights unless some are cut.");
    return failure(setting.name, ": ", setting.text(), " does not apply to the ", rule.name, " rule.");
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
  HOPFIELD_TRY(read_settings(settings_of(options), object, others));
  if (options.weights && !rule_info(options.rule).takes.has(RuleOption::weights)) {
    return failure("weights does not apply to the ", rule_info(options.rule).name, " rule, only to custom.");
  }
  HOPFIELD_TRY(refuse_inapplicable(settings_of(options), object, options));
  HOPFIELD_TRY(check_capacity(shape, options, 0));
  return options;
}

Result<RecallOptions> read_recall_options(const Json& object, const NetworkOptions& network) {
  RecallOptions options;
  Settings settings = settings_of(options, network);
  // Here the usual limit is had by leaving the option out; 0 would read as "no sweeps".
  std::ranges::find(settings, "maxSweeps", &Setting::name)->min = 1;
  HOPFIELD_TRY(read_settings(settings, object));
  HOPFIELD_TRY(refuse_inapplicable(settings_of(options, network), object, network));
  return options;
}

}  // namespace hopfield::js
