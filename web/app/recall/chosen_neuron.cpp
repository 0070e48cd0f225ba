#include "app/recall/chosen_neuron.hpp"

#include <utility>

#include "app/recall/inspector.hpp"

namespace hopfield::app {

ChosenNeuron::ChosenNeuron(Shape shape)
    : index_(shape.cells() <= small_network ? 0 : shape.index((shape.width - 1) / 2, (shape.height - 1) / 2)) {}

void ChosenNeuron::point(Place place, std::optional<std::size_t> neuron) {
  if (std::exchange(pointed_[std::to_underlying(place)], neuron) != neuron && neuron && !pinned) index_ = *neuron;
}

void ChosenNeuron::follow(RecallRun& run) {
  const Moment* now = run.timeline() != nullptr ? &run.shown() : nullptr;
  const std::int64_t earlier = std::exchange(step_, now != nullptr ? now->step : 0);
  if (now == nullptr || step_ == earlier || !now->neuron || pinned) return;
  const Playback& playback = run.playback();
  const bool racing = playback.playing() && !run.slow_motion && now->state.size() > small_network;
  const bool skipped_to_end = step_ == playback.course().last && step_ != earlier + 1;
  if (!racing && !skipped_to_end) index_ = *now->neuron;
}

}  // namespace hopfield::app
