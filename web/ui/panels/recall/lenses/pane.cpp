#include <algorithm>
#include <array>
#include <utility>

#include "ui/panels/recall/lenses/lenses.hpp"
#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {

void lens_pane(Ui& ui, app::App& app, float height, bool tight) {
  constexpr std::array lenses{landscape_lens, energy_lens, network_lens, weights_lens, starts_lens};
  static_assert(lenses.size() == app::lens_tabs.size());
  app::Workspace& workspace = app.workspace;
  const std::vector<app::Lens> offered = offered_lenses(workspace.document(), workspace.presentation);
  if (offered.empty()) return;
  std::vector<Choice> tabs;
  std::size_t selected = 0;
  for (const app::Lens lens : offered) {
    if (is_in_view(lens, workspace.document(), workspace.presentation)) selected = tabs.size();
    tabs.push_back(app::lens_tabs[std::to_underlying(lens)]);
  }
  const float bottom = ui.flow.next_top() + height;
  if (tab_row(ui, tabs, selected)) workspace.show(offered[selected]);
  ui.flow.space(-4);
  const float outer_x = ui.flow.x();
  card(ui, [&] {
    const float inner_bottom = bottom - (ui.flow.x() - outer_x);
    ui.flow.space(-6);
    const LensRoom room{inner_bottom - ui.flow.bottom(), tight};
    // After an edit, what the lenses hold is of another document. Such a pass is never shown.
    if (app.recall.follows(workspace))
      ui.scope(tabs[selected].name, [&] { lenses[std::to_underlying(offered[selected])](ui, app, room); });
    ui.flow.space(std::max(0.0F, inner_bottom - ui.flow.bottom()));
  });
}

}  // namespace hopfield::ui
