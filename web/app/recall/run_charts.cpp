#include "app/recall/run_charts.hpp"

namespace hopfield::app {

Chart energy_chart(const RecallRun& run) {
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
  Chart chart{.title = "Energy (lower is better)",
              .x = {.label = "Sweeps"},
              .y = {.label = "Energy"},
              .series = {std::move(energy)},
              .markers = {{.x = sweeps(now.step), .label = join("E = ", now.energy)}}};
  if (const Moment* drawn = run.as_drawn())
    chart.series.push_back({.name = "As drawn", .x = {0}, .y = {drawn->energy}, .style = Series::Style::points});
  return chart;
}

Chart overlap_chart(const Document& document, const Moment& moment) {
  Chart chart{
      .title = "Overlap with memories", .x = {.label = "Memory"}, .y = {.label = "Overlap / N", .min = -1, .max = 1}};
  // Names fit under only so many bars; past that the memories go by number.
  const bool named = moment.overlaps.size() <= 40;
  Series bars{.name = "Overlap", .style = Series::Style::bars};
  for (std::size_t k = 0; k < std::min(moment.overlaps.size(), document.memories.size()); ++k) {
    if (named) chart.x.categories.push_back(document.memories[k].name);
    bars.x.push_back(static_cast<double>(named ? k : k + 1));
    bars.y.push_back(moment.overlaps[k] / static_cast<double>(moment.state.size()));
  }
  chart.series.push_back(std::move(bars));
  return chart;
}

std::string step_label(const Timeline& timeline, std::int64_t step) {
  const std::int64_t per_sweep = timeline.steps_per_sweep();
  if (step <= 0) return step < 0 ? "As drawn" : "Start";
  return step % per_sweep == 0 ? join("Sweep ", step / per_sweep) : join("Update ", format_count(step));
}

}  // namespace hopfield::app
