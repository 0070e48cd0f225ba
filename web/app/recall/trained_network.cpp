#include "app/recall/trained_network.hpp"

#include <algorithm>
#include <utility>

namespace hopfield::app {

void TrainedNetwork::follow(Workspace& workspace) {
  if (std::exchange(revision_, workspace.revision()) == workspace.revision()) return;
  const Document& document = workspace.document();
  // The other views train networks of their own, and may need the memory.
  std::optional<Inputs> inputs;
  if (document.view == View::recall) inputs = {document.shape, document.network, document.memory_patterns()};
  if (inputs == inputs_) return;
  inputs_ = std::move(inputs);
  cancel();
  network_.reset();
  stability_.reset();
  refusal_.clear();
  resume();
}

void TrainedNetwork::cancel() {
  training_.reset();
  ++generation_;
}

void TrainedNetwork::resume() {
  if (!inputs_ || network_ || training_) return;
  auto started = Training::start(inputs_->shape, inputs_->options, inputs_->memories);
  if (started) {
    training_ = *std::move(started);
  } else {
    refusal_ = started.error();
  }
}

bool TrainedNetwork::work(Workspace& /*workspace*/) {
  if (!training_) return false;
  if (!training_->done()) training_->advance();
  if (training_->done()) {
    network_ = training_->network();
    training_.reset();
    stability_.emplace(network_);
  }
  return true;
}

bool TrainedNetwork::check_stability() {
  if (!stability_ || stability_->done()) return false;
  stability_->advance();
  return true;
}

std::optional<std::size_t> TrainedNetwork::unstable_cells(std::size_t memory) const {
  if (!stability_ || memory >= stability_->unstable_cells().size()) return std::nullopt;
  return stability_->unstable_cells()[memory];
}

std::optional<std::size_t> TrainedNetwork::unstable_count() const {
  if (!stability_ || !stability_->done()) return std::nullopt;
  return std::ranges::count_if(stability_->unstable_cells(), [](std::size_t cells) { return cells > 0; });
}

}  // namespace hopfield::app
