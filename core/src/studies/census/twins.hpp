#pragma once

#include <cstdint>
#include <vector>

#include "hopfield/routine.hpp"
#include "hopfield/studies/census.hpp"

namespace hopfield {

/// Where updates have no chance in them, two starts that one sweep takes to the same state run alike from there, unless
/// either is already on an attractor. Gives each of all the states the lowest start that it runs like, which may be
/// itself. Leaves `twins` empty for any other census.
Routine find_twins(const Network& network, const StartSet& starts, const RecallOptions& options,
                   std::vector<std::uint32_t>& twins);

}  // namespace hopfield
