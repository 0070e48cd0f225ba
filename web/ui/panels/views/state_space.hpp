#pragma once

#include "ui/panels/views/panel.hpp"

namespace hopfield::ui {

using StateSpacePanel = PanelOf<app::StateSpaceView>;

void plane_panel(StateSpacePanel& panel);
void attractors_panel(StateSpacePanel& panel);

}  // namespace hopfield::ui
