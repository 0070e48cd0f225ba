#pragma once

#include "app/app.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/relief.hpp"

// What is drawn on a landscape's surface.
namespace hopfield::ui {

/// A colour for each point: by height, warm around a spurious valley, or else by basin.
std::vector<Colour> surface_colours(const Palette& colours, const app::LandscapeLens& lens);
Point plane_point(const Landscape& map, Spot spot);
/// Thumbnails of the valleys, and of the unstable memories with their ways down. They stay within `room`.
/// Returns where each valley's is.
std::vector<Rect> draw_landmarks(Ui& ui, const Relief& relief, Rect room, const app::LandscapeLens& lens);
void draw_ball(Ui& ui, const Relief& relief, const app::LandscapeLens& lens);
/// The state at a point, and what is said of it.
void draw_probe(Ui& ui, const Relief& relief, Rect room, const Landscape& map, Spot spot);
/// The range of energies in one line, with their colours unless those show the basins.
void draw_energy_scale(Ui& ui, Rect row, const app::LandscapeLens& lens);

}  // namespace hopfield::ui
