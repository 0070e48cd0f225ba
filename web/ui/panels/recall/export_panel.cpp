#include <array>

#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {
namespace {

/// Longer text would slow every frame, and nobody pastes it into an answer.
constexpr std::size_t most_text_cells = 16'384;

bool format_button(Ui& ui, std::string_view file, std::string_view what, std::string_view format, bool enabled) {
  return button(ui, join(file, ".", format), join(what, " as ", format), {.enabled = enabled, .text = format});
}

void row_label(Ui& ui, std::string_view what) {
  ui.flow.end_line();
  caption(ui, ui.flow.item(96, ui.control_size()), what, Font::body, ui.colours.text);
}

/// `patterns` is called only when a button is pressed.
void pattern_row(Ui& ui, app::Exporter& exporter, std::string_view what, std::string_view file, bool enabled,
                 const std::function<std::vector<Memory>()>& patterns) {
  row_label(ui, what);
  if (format_button(ui, file, what, "PNG", enabled)) {
    std::vector<SharedPattern> shown;
    for (const Memory& memory : patterns()) shown.push_back(memory.pattern);
    app::export_picture(ui.workspace, join(file, ".png"), shown);
  }
  if (format_button(ui, file, what, "CSV", enabled))
    exporter.start(ui.workspace, join(file, ".csv"), patterns_csv(patterns()));
}

void file_exports(Ui& ui, app::App& app, const Pattern* result) {
  const app::Document& document = app.workspace.document();
  app::Exporter& exporter = app.exporter;
  pattern_row(ui, exporter, "Drawing", "drawing", true,
              [&] { return std::vector<Memory>{{"Drawing", document.drawing}}; });
  pattern_row(ui, exporter, "Result", "result", result != nullptr,
              [&] { return std::vector<Memory>{{"Result", share(*result)}}; });
  pattern_row(ui, exporter, "Memories", "memories", !document.memories.empty(), [&] { return document.memories; });
  if (!document.cues.empty()) pattern_row(ui, exporter, "Cues", "cues", true, [&] { return document.cues; });
  if (rule_info(document.network.rule).has_weights) {
    const SharedNetwork& network = app.recall.trained.network();
    row_label(ui, "Weights");
    if (format_button(ui, "weights", "Weights", "CSV", network != nullptr))
      exporter.start(ui.workspace, "weights.csv", weights_csv(network));
  }
  ui.flow.end_line();
  if (const Job* job = exporter.job(); job != nullptr && progress(ui, "writing", "Writing", job->progress()))
    exporter.cancel();
  if (exporter.text().empty()) return;
  read_only_text(ui, "written", exporter.name(), exporter.text(), 3);
  hint(ui, "If nothing was downloaded, copy this text instead.");
}

void text_exports(Ui& ui, const Pattern& drawing, const Pattern* result) {
  if (drawing.size() > most_text_cells) return hint(ui, "This grid is too large to show as text. Export it as CSV.");
  constexpr auto notations = std::to_array<std::string_view>({"Nested list", "Bit string", "Rows of # and dots"});
  Retained<std::size_t> notation("notation");
  std::size_t selected = notation;
  if (choice(ui, "notation", "Text as", notations, selected)) notation = selected;
  read_only_text(ui, "drawing text", "Drawing as text", state_text(drawing, static_cast<Notation>(selected)), 3);
  if (result != nullptr)
    read_only_text(ui, "result text", "Result as text", state_text(*result, static_cast<Notation>(selected)), 3);
}

}  // namespace

void export_panel(Ui& ui, app::App& app) {
  const Outcome* outcome = app.recall.run.result();
  const Pattern* result = outcome != nullptr ? &outcome->state : nullptr;
  columns(
      ui, 280,
      {[&] { file_exports(ui, app, result); }, [&] { text_exports(ui, *app.workspace.document().drawing, result); }});
}

}  // namespace hopfield::ui
