#pragma once

#include <string>

#include "app/document/workspace.hpp"
#include "hopfield/alignment.hpp"
#include "hopfield/recall.hpp"

namespace hopfield::app {

/// Whether the cue was close to what came back; if not, whether it is close to some other memory.
enum class CueQuality : std::uint8_t { familiar, near_another, far_from_all };

CueQuality cue_quality(const Network& network, const AlignedCue& cue, const Outcome& outcome);

/// "moved 1 cell right and 2 up", or empty if the cue is as drawn.
std::string alignment_phrase(const AlignedCue& cue);
/// What a recall came to, in plain sentences.
std::string verdict_sentence(const Workspace& workspace, const AlignedCue& cue, CueQuality quality,
                             const Outcome& outcome);

}  // namespace hopfield::app
