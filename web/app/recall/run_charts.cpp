#include "app/recall/run_charts.hpp"

namespace hopfield::app {

Chart energy_chart(const RecallRun& run) {
  Chart chart{.title = "Energy (lower is better)", .x = {.label = "Sweeps"}, .y = {.label = "Energy"}};
  if (run.timeline() == nullptr) return chart;
  const Timeline& timeline = *run.timeline();
  const auto sweeps = [&](std::int64_t step) {
    return static_cast<double>(step) / static_cast<double>(timeline.steps_per_sweep());
  };
  Series energy{.name = "Energy",
                .style = timeline.energies().size() <= 30 ? Series::Style::line_and_points : Series::Style::line};
  for (const Timeline::Sample& sample : timeline.energies()) {
    energy.x.push_back(sweeps(sample.step));
    energy.y.push_back(sample.energy);
  }
  const Moment& now = run.shown();
  chart.series.push_back(std::move(energy));
  chart.markers.push_back({.x = sweeps(now.step), .label = join("E = ", now.energy)});
  if (const Moment* drawn = run.as_drawn())
    chart.series.push_back({.name = "As drawn", .x = {0}, .y = {drawn->energy}, .style = Series::Style::points});
  return chart;
}

Chart overlap_chart(const Document& document, std::span<const int> overlaps) {
  Chart chart{
      .title = "Overlap with memories", .x = {.label = "Memory"}, .y = {.label = "Overlap / N", .min = -1, .max = 1}};
  // Names fit under only so many bars; past that the memories go by number.
  const bool named = overlaps.size() <= 40;
  Series bars{.name = "Overlap", .style = Series::Style::bars};
  for (std::size_t k = 0; k < std::min(overlaps.size(), document.memories.size()); ++k) {
    if (named) chart.x.categories.push_back(document.memories[k].name);
    bars.x.push_back(static_cast<double>(named ? k : k + 1));
    bars.y.push_back(overlaps[k] / static_cast<double>(document.shape.cells()));
  }
  chart.series.push_back(std::move(bars));
  return chart;
}

std::string position_label(const RecallRun& run, std::int64_t step) {
  const std::int64_t per_sweep = run.timeline()->steps_per_sweep();
  if (step <= 0) return step < 0 ? "As drawn" : run.as_drawn() != nullptr ? "Aligned" : "Start";
  return step % per_sweep == 0 ? join("Sweep ", step / per_sweep) : join("Update ", format_count(step));
}

}  // namespace hopfield::app
