#pragma once

#include "app/app.hpp"
#include "ui/ui.hpp"

// Each lens pictures the state that the timeline shows.
namespace hopfield::ui {

struct LensRoom {
  /// For the figure and its main controls.
  float height;
  /// What does not fit is left out, since the settings are open below or the screen ends there.
  bool tight;
};

void landscape_lens(Ui& ui, app::App& app, LensRoom room);
void energy_lens(Ui& ui, app::App& app, LensRoom room);
void network_lens(Ui& ui, app::App& app, LensRoom room);
void weights_lens(Ui& ui, app::App& app, LensRoom room);
void starts_lens(Ui& ui, app::App& app, LensRoom room);

}  // namespace hopfield::ui
