#pragma once

#include <span>
#include <string>

#include "app/views/tasks.hpp"

// The views' results as sentences and tables.
namespace hopfield::app {

/// What a task's finished job found. The document is the one that it was started from.
std::string verdict(Task task, const RoutineJob& job, const Document& document);

/// "Hebb, rows".
std::string entrant_name(const Entrant& entrant);
/// "Exact" or "3 wrong".
std::string wrong_cells_text(const Pattern& state, const Pattern& original);
/// One row for each entrant and memory, or for each entrant where memories are many.
Table success_table(const SuccessRates& rates, std::span<const Memory> memories);

std::string point_text(StatePoint point);
Table equilibrium_table(const BasinMap& map);
Table path_table(const TwoNeuronNetwork& network, std::span<const double> starts);

/// Attractors `first` up to `end`: their states, what each is, its basin and its energy.
Table attractor_table(const AttractorSearch& search, std::size_t first, std::size_t end,
                      std::span<const Memory> memories);

/// Each city with its place in the route, if there is one.
Table city_table(const Cities& cities, const Route* route);

}  // namespace hopfield::app
