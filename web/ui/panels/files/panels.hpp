#pragma once

#include "app/app.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// The preview of what was read, under the header in any view. Nothing when no file is waiting.
void import_panel(Ui& ui, app::App& app);
/// Patterns typed or pasted as text, within the Recall view's "Add patterns".
void typed_patterns(Ui& ui, app::App& app);
/// The contents of the Recall view's "Export".
void export_panel(Ui& ui, app::App& app);

}  // namespace hopfield::ui
