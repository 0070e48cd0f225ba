#pragma once

#include "bridge/json.hpp"
#include "hopfield/recall.hpp"

namespace hopfield {

/// A recall's `sweeps`, `energy`, `stop` and `match`, with `period` or `mixture` where it has one.
Json outcome_summary_json(const Outcome& outcome);
/// Those, with `state` and, under a real-valued rule, `values`.
Json outcome_json(const Outcome& outcome);

}  // namespace hopfield
