#include "app/recall/inspector.hpp"

#include <algorithm>

namespace hopfield::app {

std::vector<std::uint32_t> Inspector::Window::sampled(std::size_t first) const {
  std::vector<std::uint32_t> shown(std::min<std::size_t>(neurons, 128));
  for (std::size_t i = 0; i < shown.size(); ++i) {
    // From the first neuron to the last, so that the axes can name both.
    shown[i] = static_cast<std::uint32_t>(first + (i == 0 ? 0 : i * (neurons - 1) / (shown.size() - 1)));
  }
  return shown;
}

void Inspector::follow(const SharedNetwork& network) {
  if (network == network_) return;
  *this = {};
  network_ = network;
}

bool Inspector::work() {
  if (neuron_.work() || matrix_.work() || overlaps_.work()) return true;
  if (!histogram_ || histogram_->done()) return false;
  histogram_->advance();
  return true;
}

const Inspector::Answer<Inspector::Window>* Inspector::matrix(Window window) {
  return matrix_.ask(window, network_, window.sampled(window.first_row), window.sampled(window.first_column));
}

const Inspector::Answer<std::size_t>* Inspector::weights_into(std::size_t neuron) {
  return neuron_.ask(neuron, network_, neuron);
}

const Inspector::Answer<std::pair<std::size_t, std::size_t>>* Inspector::overlaps(std::size_t first,
                                                                                  std::size_t count) {
  const auto memories = network_->memories().subspan(first, count);
  return overlaps_.ask({first, count}, memories, memories);
}

const WeightHistogram* Inspector::histogram() {
  if (!histogram_) histogram_ = std::make_unique<WeightHistogram>(network_);
  return histogram_->done() ? histogram_.get() : nullptr;
}

double Inspector::field(const Pattern& state, std::span<const double> values, std::size_t neuron) {
  if (!field_ || field_->neuron != neuron || field_->state != state || !std::ranges::equal(field_->values, values)) {
    field_ = {state, {values.begin(), values.end()}, neuron, network_->field(state, neuron, values)};
  }
  return field_->field;
}

}  // namespace hopfield::app
