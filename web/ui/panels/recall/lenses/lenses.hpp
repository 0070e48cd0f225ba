#pragma once

#include "app/app.hpp"
#include "ui/ui.hpp"

// Each lens pictures the state that the timeline shows. Its figure and main controls fit `height`.
namespace hopfield::ui {

void landscape_lens(Ui& ui, app::App& app, float height);
void energy_lens(Ui& ui, app::App& app, float height);
void network_lens(Ui& ui, app::App& app, float height);
void weights_lens(Ui& ui, app::App& app, float height);
void starts_lens(Ui& ui, app::App& app, float height);

}  // namespace hopfield::ui
