#include "ui/panels/views/state_space.hpp"

namespace hopfield::ui {

void view_panel(StateSpacePanel& panel) {
  panel.settings([&] { panel.tabs(panel.edited.settings().front()); });
  panel.view.mode == app::StateSpaceView::Mode::plane ? plane_panel(panel) : attractors_panel(panel);
}

}  // namespace hopfield::ui
