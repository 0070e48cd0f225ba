#pragma once

#include "app/app.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// The panel of the view that is open.
void open_view(Ui& ui, app::App& app);

}  // namespace hopfield::ui
