#pragma once

#include <string>

#include "app/recall/landscape_lens.hpp"
#include "hopfield/chart.hpp"
#include "hopfield/studies/landscape.hpp"

// What is said and tabulated about a landscape.
namespace hopfield::app {

/// Whether a valley is one that was meant: a memory, or any minimum of weights that learned nothing.
bool is_intended(const Valley& valley);
/// "H", "Inverse of H", "Mixture".
std::string valley_name(const Document& document, const Valley& valley);
/// What the picture is and is not, for under it.
std::string landscape_caption(const Document& document, const LandscapeLens& lens);
/// For those who cannot see it.
std::string landscape_summary(const Document& document, const Landscape& map, const Pattern& state);
std::string spot_summary(const Document& document, const Landscape& map, Spot spot);
/// The valleys and the unstable memories.
Table landmark_table(const Document& document, const Landscape& map);
/// Every point, with its basin if those are given.
Table surface_table(const Document& document, const Landscape& map, const Basins* basins);

}  // namespace hopfield::app
