#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hopfield/setting.hpp"

namespace hopfield::app {

struct Document;
struct Presentation;

/// The ways in which Recall pictures its network.
enum class Lens : std::uint8_t { landscape, energy, network, weights, starts };
inline constexpr auto lens_tabs = std::to_array<Choice>({{"landscape", "Landscape"},
                                                         {"energy", "Energy"},
                                                         {"network", "Network"},
                                                         {"weights", "Weights"},
                                                         {"starts", "Starts"}});

/// Those that give away nothing that the lesson hides.
std::vector<Lens> offered_lenses(const Document& document, const Presentation& presentation);
/// Whether Recall is open with this lens: the chosen one, or the first on offer where that is hidden.
bool is_in_view(Lens lens, const Document& document, const Presentation& presentation);

}  // namespace hopfield::app
