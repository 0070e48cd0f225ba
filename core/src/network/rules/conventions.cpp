#include "network/rules/conventions.hpp"

namespace hopfield {

Conventions::Conventions(const NetworkOptions& options) {
  const RuleInfo& rule = rule_info(options.rule);
  diagonal = rule.takes.has(RuleOption::diagonal) ? options.diagonal : rule.implies.has(RuleOption::diagonal);
  if (rule.takes.has(RuleOption::half_energy) && !options.half_energy) energy_scale = 2;
  if (!rule.takes.has(RuleOption::units)) return;
  threshold = options.threshold;
  if (options.units == Units::binary) gain = offset = 0.5;
}

double Conventions::total_activity(const Pattern& state) const {
  const auto above_paper = static_cast<double>(2 * state.ink_count() + state.unknown_count());
  return activity(-1) * static_cast<double>(state.size()) + gain * above_paper;
}

double Conventions::total_squares(const Pattern& state) const {
  const double paper = activity(-1) * activity(-1);
  double sum = paper * static_cast<double>(state.size()) +
               (offset * offset - paper) * static_cast<double>(state.unknown_count());
  if (offset != 0) sum += 4 * gain * offset * static_cast<double>(state.ink_count());
  return sum;
}

double Conventions::weighted_squares(const Pattern& state, std::span<const double> weights, double total) const {
  const double paper = activity(-1) * activity(-1);
  double sum = paper * total + (offset * offset - paper) * simd::sum_where(state.unknown(), weights.data());
  if (offset != 0) sum += 4 * gain * offset * simd::sum_where(state.ink(), weights.data());
  return sum;
}

double Conventions::energy(const Pattern& state, double quadratic, double biased) const {
  const double held_back = threshold == 0 ? 0 : threshold * total_activity(state);
  return energy_scale * (held_back - biased - quadratic / 2);
}

double input_field(const RecallOptions& options, const NetworkOptions& network, double cell) {
  const Conventions units(network);
  return rule_info(network.rule).has_weights ? options.input * (units.gain * cell + units.offset) : 0;
}

std::vector<int> cell_sums(const Model& model) {
  std::vector<int> sums(model.columns().padded());
  for (std::size_t k = 0; k < model.memories().size(); ++k) {
    sums[k] = static_cast<int>(2 * model.memories()[k]->ink_count()) - static_cast<int>(model.neurons());
  }
  return sums;
}

}  // namespace hopfield
