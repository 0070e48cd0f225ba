#include "app/views/earlier_curves.hpp"

#include <algorithm>

#include "app/views/experiments.hpp"

namespace hopfield::app {
namespace {

std::string shown_value(const Setting& row) {
  if (row.is_switch()) return row.value() != 0 ? "on" : "off";
  return row.is_choice() ? std::string(row.choices[static_cast<std::size_t>(row.value())].label) : row.text();
}

/// That of the series with this name, or else one that no series has.
int colour_group(const Chart& chart, std::string_view name) {
  int unused = 0;
  for (int index = 0; index < std::ssize(chart.series); ++index) {
    const Series& series = chart.series[index];
    const int group = series.group < 0 ? index : series.group;
    if (series.name == name) return group;
    unused = std::max(unused, group + 1);
  }
  return unused;
}

}  // namespace

std::string EarlierCurves::Run::differences(const ExperimentOptions& present, Memories present_memories) const {
  ExperimentOptions then = options;
  // A range that only followed the neurons is no difference of its own.
  ExperimentOptions now = with_neurons(present, then.neurons);
  now.neurons = present.neurons;
  const Settings rows = settings_of(then);
  const Settings present_rows = settings_of(now);
  std::string text;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].applies && rows[i].value() != present_rows[i].value())
      text += join(text.empty() ? "" : ", ", rows[i].label, " = ", shown_value(rows[i]));
  }
  const auto same = [](const auto& kept, const SharedPattern& memory) { return kept.lock() == memory; };
  if (then.source == now.source && !std::ranges::equal(memories, present_memories, same))
    text += join(text.empty() ? "" : ", ", "other memories (", memories.size(), ")");
  return text;
}

void EarlierCurves::keep(const ExperimentOptions& options, Memories memories, Chart chart) {
  std::erase_if(runs_, [&](const Run& run) { return run.differences(options, memories).empty(); });
  std::erase_if(chart.series, [](const Series& series) { return series.error.empty(); });
  if (runs_.size() > most_runs) runs_.pop_back();
  runs_.insert(runs_.begin(), {options, {memories.begin(), memories.end()}, std::move(chart)});
}

void EarlierCurves::add_to(Chart& chart, const ExperimentOptions& options, Memories memories) const {
  int age = 0;
  std::size_t curves = 0;
  for (const Run& run : runs_) {
    const std::string differed = run.differences(options, memories);
    if (differed.empty() || run.chart.y.label != chart.y.label) continue;
    std::vector<Series> changed = run.chart.series;
    std::erase_if(changed, [&](const Series& earlier) {
      return std::ranges::any_of(chart.series, [&](const Series& shown) {
        return shown.name == earlier.name && shown.x == earlier.x && shown.y == earlier.y;
      });
    });
    if (changed.empty()) continue;
    curves += changed.size();
    ++age;
    if (age > most_runs || (age > 1 && curves > most_curves)) return;
    for (Series& series : changed) {
      series.group = colour_group(chart, series.name);
      series.age = age;
      series.differed = differed;
      chart.series.push_back(std::move(series));
    }
  }
}

void EarlierCurves::forget_others(const ExperimentOptions& options, Memories memories) {
  std::erase_if(runs_, [&](const Run& run) { return !run.differences(options, memories).empty(); });
}

}  // namespace hopfield::app
