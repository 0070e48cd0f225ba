#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "app/recall/recall_run.hpp"

namespace hopfield::app {

/// The neuron whose field and weights are shown. It follows the pointer and the timeline's step, unless it is pinned.
class ChosenNeuron {
 public:
  enum class Place : std::uint8_t { drawing, result, diagram };

  ChosenNeuron() : ChosenNeuron(Shape{}) {}
  /// The first neuron of a small network, and the middle one of a larger.
  explicit ChosenNeuron(Shape shape);

  [[nodiscard]] std::size_t index() const { return index_; }
  /// What is pointed at in one place, told at every pass. Only a change counts, or a pointer at rest would
  /// overrule the timeline.
  void point(Place place, std::optional<std::size_t> neuron);
  /// A deliberate choice, which takes the pin along.
  void choose(std::size_t neuron) { index_ = neuron; }
  /// Takes up the neuron of a new step, unless the steps pass too fast to be read.
  void follow(RecallRun& run);

  bool pinned = false;

 private:
  std::size_t index_;
  std::array<std::optional<std::size_t>, 3> pointed_ = {};
  std::int64_t step_ = 0;
};

}  // namespace hopfield::app
