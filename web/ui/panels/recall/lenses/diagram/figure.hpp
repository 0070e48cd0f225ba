#pragma once

#include "ui/panels/recall/lenses/diagram/pictures.hpp"

namespace hopfield::ui {

/// What the user asked of the diagram. It is carried out once the scene is no longer needed.
struct DiagramRequest {
  bool flip = false;
  bool update = false;
  /// For the chosen neuron.
  std::optional<double> weight = {};
  std::optional<double> bias = {};
};

/// Far past any exercise, and the range of the other settings that add to a field.
inline constexpr Range weight_range{.min = -1e6, .max = 1e6};

/// Draws the scene in `rect`, and lets the pointer and the keyboard choose a neuron. Pressing a connection sets
/// `source`, whose weight into the chosen neuron has a box to type in while `editing`.
DiagramRequest diagram_figure(Ui& ui, Rect rect, const app::NetworkScene& scene, app::ChosenNeuron& chosen,
                              std::size_t& source, bool editing);

}  // namespace hopfield::ui
