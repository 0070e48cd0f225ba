#include "ui/sharing/panels.hpp"

namespace hopfield::ui {

void sharing_buttons(Ui& /*ui*/, app::App& /*app*/, Look /*look*/) {}
void sharing_panels(Ui& /*ui*/, app::App& /*app*/) {}
void sharing_footer(Ui& /*ui*/, app::App& /*app*/) {}

}  // namespace hopfield::ui
