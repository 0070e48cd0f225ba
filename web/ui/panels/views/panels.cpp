#include "ui/panels/views/panels.hpp"

#include "ui/panels/views/panel.hpp"

namespace hopfield::ui {
namespace {

void state_space_panel(Panel& panel) {
  panel.settings([&] { panel.tabs(settings_of(panel.views.state_space).front()); });
  if (panel.document.views.state_space.mode == app::StateSpaceSetup::Mode::plane) {
    plane_panel(panel);
  } else {
    attractors_panel(panel);
  }
}

}  // namespace

void other_view(Ui& ui, app::App& app) {
  // In the order of View, after Recall.
  constexpr std::array panels{compare_panel, state_space_panel, resonance_panel, experiments_panel, tour_panel};
  Panel panel(ui, app.views);
  panels[static_cast<std::size_t>(panel.document.view) - 1](panel);
  panel.commit();
}

}  // namespace hopfield::ui
