#include "hopfield/text.hpp"
#include "network/rules/conventions.hpp"

namespace hopfield {
namespace {

std::string own_formula(const NetworkOptions& options) {
  if (options.rule == Rule::hebb && options.scale == Scale::one) return "w_{ij} = Σ_{k} x_{i}^{k} x_{j}^{k}";
  if (options.rule == Rule::polynomial && !options.rectified) return "E = -Σ_{k} (m_{k} / N)^{n}";
  return std::string(rule_info(options.rule).formula);
}

/// " + 2" or " - 2"
std::string signed_term(double factor) { return join(factor > 0 ? " + " : " - ", std::abs(factor)); }

/// The symbols of what is added to each field: the rule's own bias, the given one and the held cue.
std::vector<std::string_view> added_symbols(const NetworkOptions& options, const RecallOptions& recall, bool own_bias) {
  std::vector<std::string_view> symbols;
  if (own_bias) symbols.emplace_back("b_{i}");
  if (options.bias) symbols.emplace_back(own_bias ? "c_{i}" : "b_{i}");
  if (recall.input != 0) symbols.emplace_back("I_{i}");
  return symbols;
}

std::string cut_formula(const NetworkOptions& options) {
  const bool in_pairs = rule_info(options.rule).learns || options.symmetric;
  return join(in_pairs ? "w_{ij} = w_{ji} = 0" : "w_{ij} = 0", " for ", 100 * options.cut, "% of the ",
              in_pairs ? "pairs" : "connections");
}

void add_weight_formulas(const NetworkOptions& options, const RecallOptions& recall, std::vector<std::string>& lines) {
  const Conventions conventions(options);
  const bool binary = conventions.offset != 0;
  const bool real = rule_info(options.rule).real_valued;
  const bool own_bias = real || options.rule == Rule::perceptron || (options.rule == Rule::centred && !binary);
  const auto symbols = added_symbols(options, recall, own_bias);
  std::string added;
  for (const std::string_view symbol : symbols) added += join(added.empty() ? "" : " + ", symbol);

  if (!conventions.diagonal) lines.emplace_back("w_{ii} = 0");
  if (options.cut > 0) lines.push_back(cut_formula(options));
  if (own_bias && options.bias) lines.emplace_back("c_{i} is the given bias");
  if (recall.input != 0) lines.push_back(join("I_{i} = ", recall.input, " cue_{i}"));
  if (real) {
    if (symbols.size() > 1) lines.push_back(join("In place of b_{i}: ", added));
    return;
  }
  lines.push_back(join("h_{i} = Σ_{j} w_{ij} s_{j}", added.empty() ? "" : " + ", added,
                       conventions.threshold == 0 ? "" : signed_term(-conventions.threshold),
                       binary ? ", with s = 0 or 1" : ""));
  std::string energy = join("E = -", options.half_energy ? "(1/2) " : "", "Σ_{ij} w_{ij} s_{i} s_{j}");
  if (symbols.size() > 1) added = join('(', added, ')');
  if (!added.empty()) energy += join(" - ", options.half_energy ? "" : "2 ", "Σ_{i} ", added, " s_{i}");
  if (conventions.threshold != 0)
    energy += join(signed_term(conventions.threshold * conventions.energy_scale), " Σ_{i} s_{i}");
  lines.push_back(energy);
}

}  // namespace

std::vector<std::string> formulas_of(const NetworkOptions& options, const RecallOptions& recall) {
  const RuleInfo& rule = rule_info(options.rule);
  std::vector<std::string> lines;
  if (rule.learns) lines.push_back(own_formula(options));
  if (rule.has_weights) add_weight_formulas(options, recall, lines);
  if (const Schedule schedule(recall, options); schedule.ramp > 0) {
    lines.push_back(join("T = ", schedule.first, signed_term(schedule.last - schedule.first), " min(t / ",
                         schedule.ramp, ", 1) in sweep t"));
  }
  return lines;
}

}  // namespace hopfield
