#pragma once

#include <span>
#include <string>

#include "app/document/document.hpp"
#include "hopfield/alignment.hpp"
#include "hopfield/recall.hpp"

namespace hopfield::app {

enum class CueQuality : std::uint8_t { near_a_memory, far_from_all, empty };

/// Goes by correlation over the known cells, since shared paper makes any two letters overlap.
CueQuality cue_quality(const Pattern& cue, std::span<const SharedPattern> memories);

/// "moved 1 cell right and 2 up", or empty if the cue is as drawn.
std::string alignment_phrase(const AlignedCue& cue);
/// What a recall came to, in plain sentences.
std::string verdict_sentence(const Document& document, const AlignedCue& cue, CueQuality quality,
                             const Outcome& outcome);

}  // namespace hopfield::app
