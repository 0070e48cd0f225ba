#include "app/recall/slider_travel.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield::app {
namespace {

/// Roughly the field on a neuron at rest. Order is lost at about that temperature.
double usual_field(const Document& document) {
  const NetworkOptions& network = document.network;
  const std::size_t neurons = document.shape.cells();
  const RuleOptions takes = rule_info(network.rule).takes;
  if (takes.has(RuleOption::scale) && network.scale == Scale::one) return static_cast<double>(neurons);
  if (!takes.has(RuleOption::weights)) return 1;
  if (!network.weights || network.weights->size() < neurons) return std::ceil(std::sqrt(neurons));
  double squares = 0;
  for (std::size_t from = 0; from < neurons; ++from) squares += (*network.weights)[from] * (*network.weights)[from];
  return std::clamp(std::ceil(std::sqrt(squares)), 1.0, 1e5);
}

}  // namespace

double slider_travel(const Document& document, std::string_view setting) {
  if (setting == "beta") return 2;
  return setting == "temperature" ? 1.5 * usual_field(document) : 0;
}

}  // namespace hopfield::app
