#pragma once

#include <optional>

#include "hopfield/alignment.hpp"
#include "hopfield/recall.hpp"

// A network ends somewhere whatever it is shown, so ending on a memory is not yet a recognition.
namespace hopfield {

/// Whether the cue is close to the memory, or the inverse, that `match` names; where that names
/// none, to the memory nearest the cue. `cue` is what the run started from, and `change` is
/// what alignment did to it.
bool is_familiar(const Network& network, const Pattern& cue, AlignedCue::Change change,
                 const std::optional<Match>& match);

}  // namespace hopfield
