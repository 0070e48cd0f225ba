#pragma once

#include "hopfield/alignment.hpp"

namespace hopfield {

/// How a cue and a memory were brought together. The wider the search, the better a chance fit.
struct Search {
  std::size_t memories = 1;
  AlignedCue::Change change = AlignedCue::Change::none;
};

/// Whether the cue passes for the memory: under noise, with a part lost, or drawn again.
/// Only the cells that the cue knows count.
bool resembles(const Pattern& cue, const Pattern& memory, Search search);

/// The share of each pattern's ink that touches none of the other's, added up: from 0 to 2.
/// It takes a step for each cell, so it is for small grids.
double unmatched_strokes(const Pattern& a, const Pattern& b);

}  // namespace hopfield
