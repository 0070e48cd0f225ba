#include <algorithm>

#include "app/document/presets.hpp"
#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {
namespace {

void offer_classic(Ui& ui, app::Workspace& workspace) {
  paragraph(ui,
            join("The rule \"", rule_info(workspace.document().network.rule).label,
                 "\" has no weights: it compares the state with each memory directly."),
            Tone::muted);
  if (!workspace.presentation.allows(app::Control::preset) || !button(ui, "classic", "Switch to Classic")) return;
  choose_preset(workspace, app::Preset::classic);
}

std::string cell_name(Shape shape, std::size_t neuron) {
  const auto width = static_cast<std::size_t>(shape.width);
  return join("neuron ", neuron + 1, " (row ", neuron / width + 1, ", column ", neuron % width + 1, ")");
}

void pointed_neuron(Ui& ui, app::RecallView& view, const app::Document& document) {
  const Moment* shown = view.run.timeline() != nullptr ? &view.run.shown() : nullptr;
  const Pattern& state = shown != nullptr ? shown->state : *document.drawing;
  const std::span<const double> values = shown != nullptr ? shown->values : std::span<const double>();
  hint(ui, "Point at a cell of either grid.");
  paragraph(ui, join("The field on ", cell_name(document.shape, view.pointed),
                     shown != nullptr ? " at this point of the recall" : " in the drawing", " is ",
                     format_number(view.inspector.field(state, values, view.pointed), 4), "."));
  if (!rule_info(document.network.rule).has_weights) return;
  if (const auto* weights = view.inspector.weights_into(view.pointed)) {
    const std::string title = join("Into neuron ", weights->question + 1);
    heat_map(ui, "into neuron",
             {.title = title,
              .across = "Column",
              .down = "Row",
              .shape = document.shape,
              .values = weights->values,
              .most_size = 220,
              .digits = 7});
  }
}

/// A retained position from 1, kept within `last`, with a slider if there is any choice.
std::size_t position(Ui& ui, std::string_view key, std::string_view label, std::size_t initial, std::size_t first,
                     std::size_t last) {
  Retained<std::size_t> kept(key, initial);
  const Range range{static_cast<double>(first), static_cast<double>(last), 1};
  double value = std::clamp(static_cast<double>(kept), range.min, range.max);
  if (last > first) slider(ui, key, label, value, range);
  return kept = static_cast<std::size_t>(value);
}

void weight_matrix(Ui& ui, app::Inspector& inspector, std::size_t neurons) {
  app::Inspector::Window window;
  ui.scope(neurons, [&] {
    window.neurons = position(ui, "shown", "Neurons shown", neurons, std::min<std::size_t>(neurons, 4), neurons);
    window.first_row = position(ui, "row", "First row", 1, 1, neurons - window.neurons + 1) - 1;
    window.first_column = position(ui, "column", "First column", 1, 1, neurons - window.neurons + 1) - 1;
  });
  const auto* tile = inspector.matrix(window);
  if (tile == nullptr) return;
  const auto rows = tile->question.sampled(tile->question.first_row);
  const auto columns = tile->question.sampled(tile->question.first_column);
  const int side = static_cast<int>(rows.size());
  heat_map(ui, "matrix",
           {.title = "Weight matrix",
            .across = "From neuron",
            .down = "Into neuron",
            .shape = {side, side},
            .values = tile->values,
            .column_name = [&](int i) { return join(columns[i] + 1); },
            .row_name = [&](int i) { return join(rows[i] + 1); },
            .digits = 7});
  if (rows.size() < tile->question.neurons)
    hint(ui, join("A sample of ", side, " evenly spread neurons. Show fewer to see every weight."));
}

void overlap_matrix(Ui& ui, app::Inspector& inspector, const app::Document& document) {
  const Span shown = pager(ui, "overlaps", "overlaps", document.memories.size(), 40);
  const auto* overlaps =
      shown.end - shown.first > 0 ? inspector.overlaps(shown.first, shown.end - shown.first) : nullptr;
  if (overlaps == nullptr) return;
  const int side = static_cast<int>(overlaps->question.second);
  const auto name = [&](int i) { return document.memories[overlaps->question.first + i].name; };
  heat_map(ui, "overlaps",
           {.title = "Overlaps between memories",
            .across = "Memory",
            .down = "Memory",
            .shape = {side, side},
            .values = overlaps->values,
            .column_name = name,
            .row_name = name,
            .most_size = std::clamp(48.0F * static_cast<float>(side), 120.0F, 360.0F)});
}

bool is_trained(const app::App& app) { return app.recall.follows(app.workspace) && app.recall.trained.network(); }

}  // namespace

void neuron_panel(Ui& ui, app::App& app) {
  if (!rule_info(app.workspace.document().network.rule).has_weights) offer_classic(ui, app.workspace);
  if (is_trained(app)) pointed_neuron(ui, app.recall, app.workspace.document());
}

void matrices_panel(Ui& ui, app::App& app) {
  if (!is_trained(app)) return;
  const app::Document& document = app.workspace.document();
  app::Inspector& inspector = app.recall.inspector;
  if (!rule_info(document.network.rule).has_weights) return overlap_matrix(ui, inspector, document);
  const auto summaries = [&] {
    if (const WeightHistogram* counted = inspector.histogram()) plot(ui, "histogram", counted->chart(), 170);
    overlap_matrix(ui, inspector, document);
  };
  columns(ui, 320, {[&] { weight_matrix(ui, inspector, document.shape.cells()); }, summaries});
}

}  // namespace hopfield::ui
