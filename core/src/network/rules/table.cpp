#include "network/rules/table.hpp"

#include <array>

namespace hopfield {
namespace {

constexpr unsigned pairwise = Takes::half_energy | Takes::units;

/// In the order of Rule.
constexpr auto rows = std::to_array<RuleRow>({
    {{.name = "exponential",
      .label = "Exponential memory",
      .explanation = "Every memory votes on every cell, and a memory's vote grows exponentially with its overlap. It "
                     "holds very many memories, but turns even noise into one of them.",
      .formula = "E = -(1/β) ln Σ_{k} exp(β m_{k})",
      .has_weights = false,
      .real_valued = false},
     Takes::beta,
     create_exponential},
    {{.name = "hebb",
      .label = "Hebb",
      .explanation = "Cells that agree in the memories pull each other the same way. It holds about 0.138 N random "
                     "patterns, and far fewer drawings, because they overlap.",
      .formula = "w_{ij} = (1/N) Σ_{k} x_{i}^{k} x_{j}^{k}",
      .has_weights = true,
      .real_valued = false},
     pairwise | Takes::diagonal | Takes::scale,
     create_hebb},
    {{.name = "centred",
      .label = "Centred Hebb",
      .explanation = "Hebb's rule after subtracting the mean cell a, also called the covariance rule. It corrects for "
                     "patterns with little ink, but not for shared strokes.",
      .formula = "w_{ij} = Σ_{k} (x_{i}^{k} - a)(x_{j}^{k} - a) / (N (1 - a^{2}))",
      .has_weights = true,
      .real_valued = false},
     pairwise | Takes::diagonal,
     create_centred},
    {{.name = "storkey",
      .label = "Storkey",
      .explanation = "Hebb's rule, less the field g that the earlier memories already give. It holds about three times "
                     "as many random patterns, and their order matters.",
      .formula = "Δw_{ij} = (x_{i} x_{j} - x_{i} g_{ji} - g_{ij} x_{j}) / N",
      .has_weights = true,
      .real_valued = false},
     pairwise,
     create_storkey,
     storkey_bytes},
    {{.name = "projection",
      .label = "Projection",
      .explanation = "The weights project a state onto the space that the memories span, so every memory is stable "
                     "however much they overlap. It is also called the pseudo-inverse rule.",
      .formula = "W = X^{T} (X X^{T})^{-1} X",
      .has_weights = true,
      .real_valued = false},
     pairwise | Takes::diagonal,
     create_projection,
     span_bytes},
    {{.name = "perceptron",
      .label = "Perceptron",
      .explanation = "Goes over the memories again and again, strengthening the weights of each neuron whose field is "
                     "wrong or weak (e = 1), until all are safe by a margin.",
      .formula = "Δw_{ij} = (e_{i} + e_{j}) x_{i} x_{j} / (M N)",
      .has_weights = true,
      .real_valued = false},
     Takes::half_energy | Takes::margin,
     create_perceptron,
     perceptron_bytes},
    {{.name = "newhop",
      .label = "Saturating (newhop)",
      .explanation = "The design of MATLAB's newhop. Neurons take grey values, which grow along the differences "
                     "between memories (R) and shrink across them, until they saturate.",
      .formula = "s = clamp(W s + b),  W = 1.16 R + 0.22 (I - R)",
      .has_weights = true,
      .real_valued = true},
     0,
     create_newhop,
     span_bytes},
    {{.name = "polynomial",
      .label = "Polynomial memory",
      .explanation = "Raises each overlap to the power n, so that the nearest memory stands out. With n = 2 and "
                     "negative overlaps counted, it is Hebb's network.",
      .formula = "E = -Σ_{k} max(m_{k} / N, 0)^{n}",
      .has_weights = false,
      .real_valued = false},
     Takes::degree,
     create_polynomial},
    {{.name = "softmax",
      .label = "Softmax memory",
      .explanation = "Replaces the state with an average of the memories, weighted towards the nearest. This is the "
                     "attention step of a transformer.",
      .formula = "s = Σ_{k} softmax(β m)_{k} x^{k}",
      .has_weights = false,
      .real_valued = true},
     Takes::beta,
     create_softmax},
    {{.name = "custom",
      .label = "Custom weights",
      .explanation = "Learns nothing: the weights are your own, or random Gaussian ones. Only symmetric weights are "
                     "sure to bring the network to rest.",
      .formula = "h_{i} = Σ_{j} w_{ij} s_{j}",
      .has_weights = true,
      .real_valued = false},
     pairwise | Takes::diagonal,
     create_custom,
     custom_bytes},
});

constexpr auto choices = [] {
  std::array<Choice, rows.size()> listed;
  for (std::size_t k = 0; k < rows.size(); ++k) listed[k] = {.name = rows[k].info.name, .label = rows[k].info.label};
  return listed;
}();

}  // namespace

const RuleRow& rule_row(Rule rule) { return rows[static_cast<std::size_t>(rule)]; }
const RuleInfo& rule_info(Rule rule) { return rule_row(rule).info; }
std::span<const Choice> rule_choices() { return choices; }

}  // namespace hopfield
