#pragma once

#include "app/app.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// The open view, when it is not Recall.
void other_view(Ui& ui, app::App& app);

}  // namespace hopfield::ui
