#pragma once

#include "app/recall/recall_run.hpp"
#include "hopfield/chart.hpp"
#include "hopfield/timeline.hpp"

namespace hopfield::app {

/// With a marker at the moment shown.
Chart energy_chart(const RecallRun& run);
/// The moment's overlap with each memory, as a share of N.
Chart overlap_chart(const Document& document, std::span<const int> overlaps);
/// "Start", "Update 114" or "Sweep 2".
std::string position_label(const RecallRun& run, std::int64_t step);

}  // namespace hopfield::app
