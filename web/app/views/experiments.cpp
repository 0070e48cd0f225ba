#include "app/views/experiments.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <tuple>

#include "app/document/document.hpp"

namespace hopfield::app {
namespace {

using enum Experiment;

struct ExperimentRow {
  Experiment kind;
  std::string_view section;
  std::string_view summary;
};

constexpr auto experiment_rows = std::to_array<ExperimentRow>({
    {load, "load",
     "Store more and more patterns, and recall each from a damaged copy. On random patterns Hebb's rule collapses near "
     "0.138 memories per neuron; other rules last longer."},
    {noise, "noise",
     "Flip more and more of a memory's cells, and see how often it comes back. Past one half, a cue is nearer to the "
     "memory's inverse."},
    {one_step, "oneStep",
     "Start at a stored pattern and update one neuron: how often does it flip? Keeping the diagonal lowers the error, "
     "because each neuron votes to stay as it is."},
    {temperature, "temperature",
     "Update a Hebb network with noise, and see how long it stays where it started. In a large network with few "
     "memories, a memory lasts until temperature 1; more memories melt it sooner."},
    {stable_count, "stableCount",
     "Add patterns one at a time, and count those that the network still holds. With the diagonal kept and no cells "
     "flipped the count can recover at high load, but only because each neuron then holds itself in place."},
    {sparse, "sparse",
     "0/1 patterns with few active neurons, under the covariance rule. The threshold decides how many can be "
     "stored before one becomes unstable, and sparser patterns need a lower one."},
    {capacity, "capacity",
     "Capacity is how many random memories can be stored before more than one in ten fail to come back. Dashed lines "
     "are the laws for large N, where one is known."},
});
static_assert(experiment_rows.size() == experiment_choices.size());

constexpr auto examples = std::to_array<ExperimentExample>({
    {load, "Three rules", ""},
    {load, "Hebb, 1,000 neurons",
     "storkey=0 projection=0 neurons=1000 from=60 to=220 step=20 flips=0 measure=overlap repeats=3"},
    {load, "Capacity of 10×10",
     "storkey=0 projection=0 neurons=100 from=1 to=30 step=1 flips=0 tolerance=0 update=synchronous tie=plus "
     "repeats=20"},
    {load, "0/1 neurons, as in 1982",
     "storkey=0 projection=0 neurons=100 units=binary from=1 to=20 step=1 flips=0 tolerance=0 repeats=50"},
    {noise, "Three rules", ""},
    {noise, "My memories, Hebb",
     "patterns=memories projection=0 exponential=0 diagonal=kept update=synchronous tie=plus cues=30"},
    {one_step, "120 neurons", ""},
    {one_step, "1,000 neurons", "neurons=1000 diagonal=zero sixLoads=0 from=50 to=650 step=50 trials=20000"},
    {temperature, "Two loads", ""},
    {temperature, "200,000 updates at 0.5", "from=0.5 to=0.5 sweeps=1000 warmUp=0 repeats=100"},
    {temperature, "A mixture melts",
     "neurons=2000 stored=3 alsoStored=0 start=mixture update=shuffled to=1.2 step=0.05 sweeps=15 warmUp=25"},
    {stable_count, "Random patterns", ""},
    {stable_count, "Biased patterns", "patterns=biased ink=0.69"},
    {stable_count, "From noisy cues", "flips=0.05 update=synchronous to=150 step=2 repeats=5"},
    {stable_count, "My memories, in order", "patterns=memories"},
    {sparse, "Diagonal kept", ""},
    {sparse, "Diagonal zeroed", "diagonal=zero"},
    {capacity, "Three rules", ""},
    {capacity, "Degree 4", "hebb=0 storkey=0 degree=4 from=10 to=50 step=10"},
    {capacity, "Hebb, a few errors allowed",
     "storkey=0 polynomial=0 tolerance=0.03 from=100 to=700 step=150 cues=30 repeats=3"},
    {capacity, "Exponential memory", "hebb=0 storkey=0 polynomial=0 exponential=1 from=6 to=16 step=2"},
});

/// A value along the plot, with its unit.
std::string place_text(Experiment kind, double x) {
  const std::string number = format_number(x, 4);
  if (kind == load) return format_number(x, 3) + " memories per neuron";
  if (kind == noise) return format_number(100 * x, 3) + "% of cells flipped";
  if (kind == temperature) return "temperature " + number;
  if (kind == sparse) return "threshold " + number;
  const auto count = static_cast<std::uint64_t>(x);
  return kind == capacity ? counted(count, "neuron") : counted(count, "memory", "memories") + " stored";
}

/// A measured value, with its unit.
std::string value_text(const ExperimentOptions& options, double y) {
  const Experiment kind = options.kind;
  const std::string percent = format_number(100 * y, 3) + "%";
  if (kind == one_step) return percent + " of bits flip";
  if (kind == temperature || options.measure == ExperimentOptions::Measure::overlap)
    return "an overlap of " + format_number(y, 3);
  if (kind == load || kind == noise) return percent + " recalled";
  const std::string count = y < 100 ? format_number(y, 3) : format_count(std::llround(y));
  const std::string_view state = kind != stable_count ? "" : options.flips > 0 ? " recalled" : " stable";
  return join(count, state, count == "1" ? " memory" : " memories");
}

/// What is worth saying of one measured curve.
std::string curve_summary(const Series& series, const ExperimentOptions& options) {
  const Experiment kind = options.kind;
  const auto at = [&](std::size_t i) {
    return join(value_text(options, series.y[i]), " at ", place_text(kind, series.x[i]));
  };
  const std::size_t last = series.y.size() - 1;
  if (last == 0 || kind == one_step || kind == capacity) return at(last);
  if (kind == stable_count || kind == sparse) {
    const std::size_t peak = std::ranges::max_element(series.y) - series.y.begin();
    // A count that ran out of patterns, or was still rising when the sweep ended, may go higher.
    const bool open = kind == sparse && series.y[peak] == options.memories;
    return (open || peak == last ? "reaches " : "peak of ") + at(peak);
  }
  const std::size_t fall = std::ranges::find_if(series.y, [](double y) { return y < 0.5; }) - series.y.begin();
  const std::string half = value_text(options, 0.5);
  if (fall > last) return join("never under ", half, " up to ", place_text(kind, series.x[last]));
  return join("first under ", half, " at ", place_text(kind, series.x[fall]));
}

}  // namespace

ExperimentsView::ExperimentsView() {
  for (const ExperimentRow& row : experiment_rows) options(row.kind) = ExperimentOptions::prepared(row.kind);
}

Setting ExperimentsView::kind_setting() {
  return {.name = "kind",
          .label = "Experiment",
          .help = "The experiment that is open. Each keeps settings of its own.",
          .field = choice_field(shown),
          .choices = experiment_choices};
}

std::vector<Section> ExperimentsView::sections() {
  std::vector<Section> sections{{"experiments", {kind_setting()}}};
  for (const ExperimentRow& row : experiment_rows) sections.push_back({row.section, settings_of(options(row.kind))});
  return sections;
}

ExperimentsView::Tasks::Tasks() {
  for (const ExperimentRow& row : experiment_rows) {
    of_kind.try_emplace(row.kind,
                        [&row](const Document& document) { return ExperimentInputs::of(document, row.kind); });
  }
}

std::vector<ListedTask> ExperimentsView::Tasks::list(const ExperimentsView& view) {
  std::vector<ListedTask> listed;
  listed.reserve(of_kind.size());
  for (auto& [kind, task] : of_kind) listed.push_back({&task, kind == view.shown});
  return listed;
}

ExperimentInputs ExperimentInputs::of(const Document& document, Experiment kind) {
  const ExperimentOptions& options = std::get<ExperimentsView>(document.views).options(kind);
  if (options.source != ExperimentOptions::Source::memories) return {options, {}};
  return {options, document.memory_patterns()};
}

std::unique_ptr<Sweep> ExperimentInputs::job() const { return start_experiment(options, memories); }

std::string ExperimentInputs::verdict(const Sweep& sweep) const {
  const Chart chart = sweep.chart();
  std::string sentence = "Finished.";
  for (const Series& series : chart.series) {
    if (!series.error.empty()) sentence += join(" ", series.name, ": ", curve_summary(series, options), ".");
  }
  return sentence;
}

Chart ExperimentTask::chart() const {
  // For the one pass in which the view is opened.
  if (stage() == Stage::waiting) return {};
  Chart chart = so_far() != nullptr ? so_far()->chart() : start_experiment(inputs().options)->chart();
  earlier_.add_to(chart, inputs().options, inputs().memories);
  return chart;
}

std::string ExperimentTask::conclude() {
  earlier_.keep(inputs().options, inputs().memories, result()->chart());
  return Task::conclude();
}

ExperimentOptions ExperimentExample::options() const {
  ExperimentOptions options = ExperimentOptions::prepared(kind);
  const Settings rows = settings_of(options);
  for (const std::string_view change : split(changes, ' ')) {
    if (change.empty()) continue;
    const auto parts = split(change, '=');
    [[maybe_unused]] const Result<> parsed = find_setting(rows, parts[0])->parse(parts[1]);
    assert(parsed);
  }
  return options;
}

std::span<const ExperimentExample> experiment_examples() { return examples; }

ExperimentOptions with_neurons(const ExperimentOptions& options, int neurons) {
  if (neurons == options.neurons) return options;
  const auto range = [](auto&& of) { return std::tie(of.from, of.to, of.step); };
  ExperimentOptions scaled = scaled_to(options, neurons);
  for (const ExperimentExample& example : examples) {
    if (example.kind != options.kind) continue;
    const ExperimentOptions source = example.options();
    if (range(scaled_to(source, options.neurons)) != range(options)) continue;
    range(scaled) = range(scaled_to(source, neurons));
    break;
  }
  return scaled;
}

std::string_view experiment_summary(Experiment kind) {
  return std::ranges::find(experiment_rows, kind, &ExperimentRow::kind)->summary;
}

}  // namespace hopfield::app
