#include "network/rules/table.hpp"

#include <array>
#include <cassert>
#include <optional>

namespace hopfield {

// Each is defined in its rule's file.
CreateModel create_exponential, create_hebb, create_centred, create_storkey, create_projection, create_perceptron,
    create_newhop, create_polynomial, create_softmax, create_custom;
EstimateBytes storkey_bytes, span_bytes, perceptron_bytes, custom_bytes;

namespace {

// A rule without a row must not compile, whatever the build's warnings.
#pragma GCC diagnostic error "-Wswitch"

/// The table. It gives nothing past the last rule.
constexpr std::optional<RuleRow> row_of(Rule rule) {
  using enum RuleOption;
  switch (rule) {
    case Rule::exponential:
      return RuleRow{{.name = "exponential",
                      .label = "Exponential memory",
                      .explanation = "Every memory votes on every cell, and a memory's vote grows exponentially with "
                                     "its overlap. It holds very many memories, but turns even noise into one of them.",
                      .formula = "E = -(1/β) ln Σ_{k} exp(β m_{k})",
                      .takes = {beta}},
                     create_exponential};
    case Rule::hebb:
      return RuleRow{{.name = "hebb",
                      .label = "Hebb",
                      .explanation = "Cells that agree in the memories pull each other the same way. It holds about "
                                     "0.138 N random patterns, and far fewer drawings, because they overlap.",
                      .formula = "w_{ij} = (1/N) Σ_{k} x_{i}^{k} x_{j}^{k}",
                      .has_weights = true,
                      .hebbian = true,
                      .takes = {half_energy, units, diagonal, scale}},
                     create_hebb};
    case Rule::centred:
      return RuleRow{{.name = "centred",
                      .label = "Centred Hebb",
                      .explanation = "Hebb's rule after subtracting the mean cell a, also called the covariance rule. "
                                     "It corrects for patterns with little ink, but not for shared strokes.",
                      .formula = "w_{ij} = Σ_{k} (x_{i}^{k} - a)(x_{j}^{k} - a) / (N (1 - a^{2}))",
                      .has_weights = true,
                      .hebbian = true,
                      .takes = {half_energy, units, diagonal},
                      .implies = {scale}},
                     create_centred};
    case Rule::storkey:
      return RuleRow{{.name = "storkey",
                      .label = "Storkey",
                      .explanation = "Hebb's rule, less the field g that the earlier memories already give. It holds "
                                     "about three times as many random patterns, and their order matters.",
                      .formula = "Δw_{ij} = (x_{i} x_{j} - x_{i} g_{ji} - g_{ij} x_{j}) / N",
                      .has_weights = true,
                      .hebbian = true,
                      .takes = {half_energy, units},
                      .implies = {scale}},
                     create_storkey,
                     storkey_bytes};
    case Rule::projection:
      return RuleRow{
          {.name = "projection",
           .label = "Projection",
           .explanation = "The weights project a state onto the space that the memories span, so every memory is "
                          "stable however much they overlap. It is also called the pseudo-inverse rule.",
           .formula = "W = X^{T} (X X^{T})^{-1} X",
           .has_weights = true,
           .takes = {half_energy, units, diagonal}},
          create_projection,
          span_bytes};
    case Rule::perceptron:
      return RuleRow{{.name = "perceptron",
                      .label = "Perceptron",
                      .explanation = "Goes over the memories again and again, strengthening the weights of each neuron "
                                     "whose field is wrong or weak (e = 1), until all are safe by a margin.",
                      .formula = "Δw_{ij} = (e_{i} + e_{j}) x_{i} x_{j} / (M N)",
                      .has_weights = true,
                      .takes = {half_energy, margin}},
                     create_perceptron,
                     perceptron_bytes};
    case Rule::newhop:
      return RuleRow{{.name = "newhop",
                      .label = "Saturating (newhop)",
                      .short_label = "newhop",
                      .explanation = "The design of MATLAB's newhop. Neurons take grey values, which grow along the "
                                     "differences between memories (R) and shrink across them, until they saturate.",
                      .formula = "s = clamp(W s + b),  W = 1.16 R + 0.22 (I - R)",
                      .has_weights = true,
                      .real_valued = true,
                      .sweep_limit = 2000,
                      .implies = {diagonal, half_energy}},
                     create_newhop,
                     span_bytes};
    case Rule::polynomial:
      return RuleRow{{.name = "polynomial",
                      .label = "Polynomial memory",
                      .explanation = "Raises each overlap to the power n, so that the nearest memory stands out. With "
                                     "n = 2 and negative overlaps counted, it is Hebb's network.",
                      .formula = "E = -Σ_{k} max(m_{k} / N, 0)^{n}",
                      .takes = {degree}},
                     create_polynomial};
    case Rule::softmax:
      return RuleRow{{.name = "softmax",
                      .label = "Softmax memory",
                      .explanation = "Replaces the state with an average of the memories, weighted towards the "
                                     "nearest. This is the attention step of a transformer.",
                      .formula = "s = Σ_{k} softmax(β m)_{k} x^{k}",
                      .real_valued = true,
                      .sweep_limit = 10,
                      .takes = {beta}},
                     create_softmax};
    case Rule::custom:
      return RuleRow{{.name = "custom",
                      .label = "Custom weights",
                      .explanation = "Learns nothing: the weights are your own, or random Gaussian ones. Only "
                                     "symmetric weights are sure to bring the network to rest.",
                      .formula = "h_{i} = Σ_{j} w_{ij} s_{j}",
                      .has_weights = true,
                      .learns = false,
                      .longest_cycle = 1000,
                      .takes = {half_energy, units, diagonal, weights}},
                     create_custom,
                     custom_bytes};
  }
  return std::nullopt;
}

constexpr std::size_t rule_count = [] {
  std::size_t count = 0;
  while (row_of(static_cast<Rule>(count))) ++count;
  return count;
}();
static_assert(rule_count <= most_rules);

template <class Make>
constexpr auto for_each_rule(Make make) {
  std::array<decltype(make(Rule{})), rule_count> made{};
  for (std::size_t k = 0; k < rule_count; ++k) made[k] = make(static_cast<Rule>(k));
  return made;
}

constexpr auto rules = for_each_rule([](Rule rule) { return rule; });
constexpr auto rows = for_each_rule([](Rule rule) { return *row_of(rule); });
constexpr auto choices =
    for_each_rule([](Rule rule) { return Choice{row_of(rule)->info.name, row_of(rule)->info.label}; });

}  // namespace

const RuleRow& rule_row(Rule rule) {
  assert(static_cast<std::size_t>(rule) < rule_count);
  return rows[static_cast<std::size_t>(rule)];
}

const RuleInfo& rule_info(Rule rule) { return rule_row(rule).info; }
std::span<const Choice> rule_choices() { return choices; }
std::span<const Rule> all_rules() { return rules; }

std::vector<Rule> learning_rules() {
  std::vector<Rule> learning;
  for (const Rule rule : rules) {
    if (rule_info(rule).learns) learning.push_back(rule);
  }
  return learning;
}

}  // namespace hopfield
