#pragma once

#include "app/app.hpp"
#include "ui/widgets/buttons.hpp"

namespace hopfield::ui {

/// Save and Share, in the header.
void sharing_buttons(Ui& ui, app::App& app, Look look);
/// Whatever they opened, under the header.
void sharing_panels(Ui& ui, app::App& app);
/// The last row of the page.
void sharing_footer(Ui& ui, app::App& app);

void share_panel(Ui& ui, app::Sharing& sharing);
void earlier_work_panel(Ui& ui, app::Sharing& sharing);

}  // namespace hopfield::ui
