#include "hopfield/text.hpp"
#include "network/rules/conventions.hpp"

namespace hopfield {
namespace {

std::string own_formula(const NetworkOptions& options) {
  if (options.rule == Rule::hebb && options.scale == Scale::one) return "w_{ij} = Σ_{k} x_{i}^{k} x_{j}^{k}";
  if (options.rule == Rule::polynomial && !options.rectified) return "E = -Σ_{k} (m_{k} / N)^{n}";
  return std::string(rule_info(options.rule).formula);
}

}  // namespace

std::vector<std::string> formulas_of(const NetworkOptions& options) {
  const RuleInfo& rule = rule_info(options.rule);
  if (!rule.takes.has(RuleOption::half_energy)) return {own_formula(options)};
  const Conventions conventions(options);
  const bool binary = conventions.offset != 0;
  const bool biased = options.rule == Rule::perceptron || (options.rule == Rule::centred && !binary);
  std::string bias = biased ? " + b_{i}" : "";
  if (const double threshold = conventions.threshold; threshold != 0)
    bias += join(threshold > 0 ? " - " : " + ", std::abs(threshold));

  std::vector<std::string> lines;
  if (rule.learns) lines.push_back(own_formula(options));
  if (!conventions.diagonal) lines.emplace_back("w_{ii} = 0");
  lines.push_back(join("h_{i} = Σ_{j} w_{ij} s_{j}", bias, binary ? ", with s = 0 or 1" : ""));
  std::string energy = join("E = -", options.half_energy ? "(1/2) " : "", "Σ_{ij} w_{ij} s_{i} s_{j}");
  if (biased) energy += join(" - ", options.half_energy ? "" : "2 ", "Σ_{i} b_{i} s_{i}");
  if (const double factor = conventions.threshold * conventions.energy_scale; factor != 0)
    energy += join(factor > 0 ? " + " : " - ", std::abs(factor), " Σ_{i} s_{i}");
  lines.push_back(energy);
  return lines;
}

}  // namespace hopfield
