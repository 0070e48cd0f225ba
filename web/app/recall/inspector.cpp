#include "app/recall/inspector.hpp"

#include <algorithm>

namespace hopfield::app {
namespace {

/// Does a slice of the job, if there is one to do.
bool advanced(Job* job) {
  if (job == nullptr || job->done()) return false;
  job->advance();
  return true;
}

/// Gives a new job the few slices that a small network needs, so that its picture never blinks.
void start_briskly(Job& job) {
  for (int slice = 0; slice < 4; ++slice) advanced(&job);
}

}  // namespace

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
  return advanced(step_sum_.get()) || advanced(sum_.get()) || advanced(connections_.get()) || neuron_.work() ||
         matrix_.work() || overlaps_.work() || advanced(histogram_.get());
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

const NeuronSum* Inspector::sum(const Pattern& state, std::span<const double> values, std::size_t neuron, double cue) {
  return sum_in(sum_, state, values, neuron, cue);
}

const NeuronSum* Inspector::sum_before_step(const Pattern& state, std::size_t neuron, double cue) {
  return sum_in(step_sum_, state, {}, neuron, cue);
}

const NeuronSum* Inspector::sum_in(std::unique_ptr<NeuronSumming>& job, const Pattern& state,
                                   std::span<const double> values, std::size_t neuron, double cue) {
  if (!network_ || network_->shape() != state.shape()) return nullptr;
  if (!job || !job->is_for(state, values, neuron, cue)) {
    job.reset();
    job = std::make_unique<NeuronSumming>(network_, state, values, neuron, cue);
    start_briskly(*job);
  }
  return job->done() ? &job->sum() : nullptr;
}

const WholeNetwork* Inspector::whole() {
  if (network_ && !whole_) whole_ = std::make_unique<WholeNetwork>(network_);
  return whole_.get();
}

const StrongestConnections* Inspector::connections(std::size_t neuron) {
  if (!network_) return nullptr;
  if (!connections_ || connections_->neuron() != neuron) {
    connections_ = std::make_unique<StrongestConnections>(network_, neuron, small_network);
    start_briskly(*connections_);
  }
  return connections_->done() ? connections_.get() : nullptr;
}

}  // namespace hopfield::app
