#include "ui/files/panels.hpp"

namespace hopfield::ui {

void import_panel(Ui& /*ui*/, app::App& /*app*/) {}
void typed_patterns(Ui& /*ui*/, app::App& /*app*/) {}
void export_panel(Ui& /*ui*/, app::App& /*app*/) {}

}  // namespace hopfield::ui
