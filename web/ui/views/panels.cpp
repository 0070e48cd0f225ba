#include "ui/views/panels.hpp"

namespace hopfield::ui {

void other_view(Ui& /*ui*/, app::App& /*app*/) {}

}  // namespace hopfield::ui
