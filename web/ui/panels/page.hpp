#pragma once

#include "app/app.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// The whole page: the header, notices and the open view.
void page(Ui& ui, app::App& app);
/// The title, the views' tabs and the file buttons, in one row.
void header(Ui& ui, app::App& app);

}  // namespace hopfield::ui
