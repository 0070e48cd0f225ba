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
  const float shared = std::floor(spare / static_cast<float>(tabs.size()));
  // Where the bare labels do not fit one line, they wrap.
  const float padding = shared < 4 ? 16 : std::min(shared, 24.0F);
  Rect rect = ui.flow.block(ui.control_size());
  rect.w = 0;
  for (std::size_t i = 0; i < tabs.size(); ++i) {
    const bool current = i == before;
    const float width = text_width(tabs[i]) + padding;
    rect.x = rect.right();
    if (i > 0 && rect.x + width > ui.flow.x() + ui.flow.width() + 0.5F) {
      ui.flow.space(-gap);
      rect = ui.flow.block(rect.h);
    }
    rect.w = width;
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
