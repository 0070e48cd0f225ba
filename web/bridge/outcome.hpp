#pragma once

#include "bridge/json.hpp"
#include "hopfield/recall.hpp"

namespace hopfield {

/// A recall's `sweeps`, `energy`, `stop`, `match` and `familiar`, with `period` or `mixture` where it has one.
Json outcome_summary_json(const Outcome& outcome, bool familiar);
/// Those, with `state` and, under a real-valued rule, `values`.
Json outcome_json(const Outcome& outcome, bool familiar);

}  // namespace hopfield
