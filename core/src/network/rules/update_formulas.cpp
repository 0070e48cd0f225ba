#include "hopfield/neuron.hpp"
#include "hopfield/text.hpp"
#include "network/rules/conventions.hpp"

namespace hopfield {
namespace {

std::vector<std::string> vote_formulas(std::string_view term) {
  return {"m_{k} = Σ_{j} x_{j}^{k} s_{j},  r_{k} = m_{k} - x_{i}^{k} s_{i}", join("F(m) = ", term),
          "g_{k} = F(r_{k} + 1) - F(r_{k} - 1)", "h_{i} = Σ_{k} x_{i}^{k} g_{k} / Σ_{k} |g_{k}|"};
}

std::vector<std::string> further_formulas(const NetworkOptions& network) {
  switch (network.rule) {
    case Rule::exponential:
      return vote_formulas(join("exp(β m),  β = ", network.beta));
    case Rule::polynomial:
      return vote_formulas(join(network.rectified ? "max(m / N, 0)" : "(m / N)", "^{n},  n = ", network.degree));
    case Rule::softmax:
      return {join("m_{k} = Σ_{j} x_{j}^{k} s_{j},  β = ", network.beta),
              "E = -(1/β) ln((1/P) Σ_{k} exp(β m_{k})) + (s·s + N) / 2"};
    case Rule::newhop:
      return {"E = -(1/2) s·W s - b·s + (1/2) s·s"};
    default:
      return {};
  }
}

}  // namespace

std::vector<std::string> update_formulas(const NetworkOptions& network, const RecallOptions& recall) {
  std::vector<std::string> lines = further_formulas(network);
  // A real-valued rule's own formula is its update.
  if (rule_info(network.rule).real_valued) return lines;
  const Conventions conventions(network);
  const Schedule schedule(recall, network);
  if (schedule.heated()) {
    lines.push_back(
        join("P(s_{i} = 1) = (1 + tanh(h_{i} / T)) / 2", schedule.ramp > 0 ? "" : join(",  T = ", schedule.last)));
  }
  if (schedule.first == 0 || schedule.last == 0) {
    const std::string tied = network.tie == Tie::keep ? "s_{i}" : join(conventions.activity(after_tie(0, network.tie)));
    lines.push_back(join(schedule.heated() ? "At T = 0: " : "", "s_{i} ← 1 if h_{i} > 0,  ", conventions.activity(-1),
                         " if h_{i} < 0,  ", tied, " if h_{i} = 0"));
  }
  return lines;
}

}  // namespace hopfield
