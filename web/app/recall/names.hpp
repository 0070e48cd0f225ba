#pragma once

#include <vector>

#include "hopfield/pattern.hpp"

namespace hopfield::app {

/// Renames the patterns from `first` on whose name an earlier one has: "Pasted 2", or "7 (2)" after a digit.
void make_names_distinct(std::vector<Memory>& list, std::size_t first);

}  // namespace hopfield::app
