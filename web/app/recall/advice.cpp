#include "app/recall/advice.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield::app {
namespace {

/// The mean size of the overlap between two memories, from 0 to 1, over the first few.
double mean_overlap(const Document& document) {
  const std::size_t count = std::min<std::size_t>(document.memories.size(), document.shape.cells() > 100'000 ? 5 : 26);
  double sum = 0;
  double pairs = 0;
  for (std::size_t a = 0; a < count; ++a) {
    for (std::size_t b = 0; b < a; ++b, ++pairs) {
      sum += std::abs(overlap(*document.memories[a].pattern, *document.memories[b].pattern));
    }
  }
  return pairs > 0 ? sum / pairs / static_cast<double>(document.shape.cells()) : 0;
}

std::string cause_of(const Document& document) {
  const NetworkOptions& options = document.network;
  if (!rule_info(options.rule).learns) return "Custom weights take no notice of the memories.";
  if (rule_info(options.rule).takes.has(RuleOption::beta)) {
    return "Memories that are nearly alike outvote each other, the more so the lower beta is.";
  }
  const auto neurons = static_cast<double>(document.shape.cells());
  const double shared = mean_overlap(document);
  // Random patterns overlap by about 0.8 / sqrt(N).
  if (shared > 2 / std::sqrt(neurons)) {
    return join("The memories overlap (by ", format_fixed(shared, 2),
                " N on average), so they pull each other out of shape. "
                "The usual limit of 0.138 N memories holds only for random patterns.");
  }
  const double load = static_cast<double>(document.memories.size()) / neurons;
  if (options.threshold != 0 && load < 0.1) return "The threshold does not lie between the fields of ink and paper.";
  return join("At ", format_number(load, 2), " memories for each neuron, their crosstalk is too strong for this rule.");
}

}  // namespace

Advice advise(const Document& document, std::size_t unstable) {
  const Rule rule = document.network.rule;
  // Projection keeps a weight matrix to look at, and recalls well up to about a third of N.
  const bool projection_suits =
      rule_info(rule).hebbian && document.memories.size() <= std::min<std::size_t>(document.shape.cells() / 3, 200);
  const NetworkOptions better{.rule = projection_suits ? Rule::projection : Rule::exponential};
  Advice advice{.cause = join(format_count(unstable), " of ", counted(document.memories.size(), "memory", "memories"),
                              unstable == 1 ? " is" : " are", " unstable. ", cause_of(document)),
                .better = better};
  if (rule == better.rule) advice.better.reset();
  if (advice.better) advice.better->weights = document.network.weights;
  return advice;
}

}  // namespace hopfield::app
