#include "hopfield/studies/theory.hpp"

#include <algorithm>
#include <cmath>

#include "network/response.hpp"

namespace hopfield {

// The field times the stored bit is N - 1, plus P for a diagonal, plus (P - 1)(N - 1) fair signs.
double one_step_error(int neurons, int memories, bool diagonal, Tie tie) {
  const double signs = (memories - 1.0) * (neurons - 1.0);
  const double signal = neurons - 1.0 + (diagonal ? memories : 0);
  const double tying_pluses = (signs - signal) / 2;
  if (tying_pluses < 0) return 0;

  // Binomial terms outwards from the middle, each as a multiple of the middle one.
  const double tie_cost = (after_tie(1, tie) != 1 ? 0.5 : 0) + (after_tie(-1, tie) != -1 ? 0.5 : 0);
  double all = 0;
  double wrong = 0;
  double term = 1;
  for (auto pluses = static_cast<int>(signs / 2); pluses >= 0 && term > 1e-18 * wrong + 1e-300; --pluses) {
    all += 2 * pluses == signs ? term : 2 * term;
    if (pluses <= tying_pluses) wrong += pluses == tying_pluses ? tie_cost * term : term;
    term *= pluses / (signs - pluses + 1);
  }
  return wrong / all;
}

double gaussian_one_step_error(int neurons, int memories) {
  return std::erfc(std::sqrt(neurons / (2.0 * memories))) / 2;
}

double mean_field_overlap(double temperature) {
  if (temperature >= 1) return 0;
  if (temperature <= 0) return 1;
  double low = 0;
  double high = 1;
  for (int halving = 0; halving < 50; ++halving) {
    const double q = (low + high) / 2;
    (q < std::tanh(q / temperature) ? low : high) = q;
  }
  return high;
}

double CapacityLaw::at(double neurons) const {
  return factor * std::pow(neurons, power) / std::pow(std::log(neurons), log_power);
}

std::optional<CapacityLaw> capacity_law(const NetworkOptions& rule, double tolerance) {
  // At the critical load 1.6% of the cells are wrong, and past it about a third.
  const bool spans_critical_errors = tolerance >= 0.02 && tolerance <= 0.2;
  if (rule.diagonal || (rule.units == Units::binary && rule_info(rule.rule).takes.has(RuleOption::units))) return {};
  if (rule.rule == Rule::hebb && spans_critical_errors) return CapacityLaw{"0.138 N", critical_load};
  if (tolerance > 0) return {};
  if (rule.rule == Rule::hebb) return CapacityLaw{"N / (2 ln N)", 0.5, 1, 1};
  if (rule.rule == Rule::storkey) return CapacityLaw{"N / sqrt(2 ln N)", std::sqrt(0.5), 1, 0.5};
  if (rule.rule == Rule::projection) return CapacityLaw{"N"};
  if (rule.rule != Rule::polynomial || rule.rectified || rule.degree < 2) return {};
  // Krotov and Hopfield (2016): N^(n-1) / (2 (2n-3)!! ln N).
  double divisor = 2;
  for (int odd = 3; odd <= 2 * rule.degree - 3; odd += 2) divisor *= odd;
  return CapacityLaw{join("N", rule.degree > 2 ? join("^", rule.degree - 1) : "", " / (", divisor, " ln N)"),
                     1 / divisor, rule.degree - 1.0, 1};
}

}  // namespace hopfield
