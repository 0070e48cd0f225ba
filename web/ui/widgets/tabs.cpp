#include <algorithm>
#include <cmath>

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/text.hpp"

namespace hopfield::ui {

bool tab_row(Ui& ui, std::span<const Choice> tabs, std::size_t& selected) {
  const std::size_t before = selected;
  const auto text_width = [&](const Choice& tab) { return std::ceil(ui.fonts.width(tab.label, Font::strong)); };
  float spare = ui.flow.width();
  for (const Choice& tab : tabs) spare -= text_width(tab);
  const float padding = std::clamp(std::floor(spare / static_cast<float>(tabs.size())), 0.0F, 24.0F);
  const Rect row = ui.flow.block(ui.control_size());
  Rect rect{row.x, row.y, 0, row.h};
  for (std::size_t i = 0; i < tabs.size(); ++i) {
    const bool current = i == before;
    // Where even the bare labels do not fit, each gives up the same share.
    rect = {rect.right(), row.y, (text_width(tabs[i]) + padding) * row.w / (row.w - std::min(spare, 0.0F)), row.h};
    const Response response =
        ui.add(join("tab ", tabs[i].name),
               {.role = Role::button, .label = std::string(tabs[i].label), .rect = rect, .on = current});
    caption(ui, rect, tabs[i].label, current ? Font::strong : Font::body,
            current || response.hovered ? ui.colours.text : ui.colours.muted, Align::centre);
    if (current) ui.paint.fill({rect.x + padding / 2, rect.bottom() - 3, rect.w - padding, 2}, ui.colours.accent);
    if (response.event != nullptr) selected = i;
  }
  return selected != before;
}

}  // namespace hopfield::ui
