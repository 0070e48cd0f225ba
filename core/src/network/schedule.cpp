#include <algorithm>

#include "hopfield/recall.hpp"

namespace hopfield {

int usual_sweep_limit(Rule rule, Update update) {
  if (const int own = rule_info(rule).sweep_limit; own > 0) return own;
  return update == Update::synchronous ? 200 : 100;
}

bool follows_order(const RecallOptions& options, const NetworkOptions& network) {
  return !options.order.empty() && !rule_info(network.rule).real_valued;
}

Update update_in_effect(const RecallOptions& options, const NetworkOptions& network) {
  if (rule_info(network.rule).real_valued) return Update::synchronous;
  return options.order.empty() ? options.update : Update::sequential;
}

Schedule::Schedule(const RecallOptions& options, const NetworkOptions& network)
    : limit(options.max_sweeps > 0 ? options.max_sweeps
                                   : usual_sweep_limit(network.rule, update_in_effect(options, network))) {
  if ((options.temperature <= 0 && !options.anneal) || !takes_temperature(network)) return;
  first = options.temperature;
  last = options.anneal ? options.final_temperature : first;
  if (first != last) ramp = limit - std::min(std::max(limit / 10, 10), limit / 2);
}

}  // namespace hopfield
