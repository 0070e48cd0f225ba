#include <algorithm>

#include "ui/panels/views/panel.hpp"

namespace hopfield::ui {
namespace {

using ExperimentsPanel = PanelOf<app::ExperimentsView>;

void example_choice(Ui& ui, ExperimentOptions& options) {
  std::vector<std::string_view> labels;
  std::vector<ExperimentOptions> examples;
  for (const app::ExperimentExample& example : app::experiment_examples()) {
    if (example.kind != options.kind) continue;
    labels.push_back(example.label);
    examples.push_back(example.options());
  }
  std::size_t selected = std::ranges::find(examples, options) - examples.begin();
  if (selected == examples.size()) labels.emplace_back("My own settings");
  if (choice(ui, "example", "Example", labels, selected)) options = examples[selected];
}

void experiments_controls(ExperimentsPanel& panel) {
  ExperimentOptions& options = panel.edited.options(panel.edited.shown);
  example_choice(panel.ui, options);
  const Settings rows = settings_of(options);
  const bool along_neurons = options.kind == Experiment::capacity;
  const Names first{"patterns",   "ink",      "activity", "neurons", along_neurons ? "degree" : "stored",
                    "alsoStored", "diagonal", "flips",    "start",   "cued"};
  const Names range{"sixLoads", "from", "to", "step"};
  const ExperimentOptions before = options;
  panel.rows(rows, first);
  if (options.neurons != before.neurons) options = app::with_neurons(before, options.neurons);
  panel.rule_chips(rows);
  if (options.six_loads || find_setting(rows, "from")->applies)
    disclosure(panel.ui, "range", "Range", [&] { panel.rows(rows, range); });
  disclosure(panel.ui, "more settings", "More settings", [&] {
    Settings rest = rows;
    std::erase_if(rest, [&](const Setting& row) { return std::ranges::count(range, row.name) > 0; });
    panel.other_rows(rest, first);
  });
}

void experiments_results(ExperimentsPanel& panel) {
  Ui& ui = panel.ui;
  auto& task = panel.tasks.of_kind.at(panel.view.shown);
  panel.run_button(task, "run", "Run", task.stage() == app::AnyTask::Stage::cancelled ? Look::primary : Look::plain);
  const Chart chart = task.chart();
  plot(ui, "curves", chart, std::clamp(std::min(ui.viewport.height - 400, ui.flow.width()), 240.0F, 440.0F));
  const bool has_earlier = !chart.series.empty() && chart.series.back().age > 0;
  if (has_earlier && button(ui, "clear", "Clear earlier curves", {.look = Look::quiet, .icon = Icon::close}))
    task.clear_earlier();
  panel.show_status();
}

}  // namespace

void view_panel(ExperimentsPanel& panel) {
  panel.settings([&] { panel.tabs(panel.edited.kind_setting()); });
  panel.lay_out(
      app::experiment_summary(panel.view.shown), [&] { card(panel.ui, [&] { experiments_results(panel); }); },
      [&] { experiments_controls(panel); });
}

}  // namespace hopfield::ui
