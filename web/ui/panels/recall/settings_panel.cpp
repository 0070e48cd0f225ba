#include <algorithm>
#include <array>
#include <utility>

#include "app/recall/drawing.hpp"
#include "hopfield/limits.hpp"
#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {
namespace {

/// How textbooks differ in writing the same network.
bool is_convention(const Setting& row) {
  constexpr auto names =
      std::to_array<std::string_view>({"tie", "diagonal", "scale", "halfEnergy", "units", "threshold"});
  return std::ranges::find(names, row.name) != names.end();
}

void grid_size(Ui& ui, app::App& app) {
  const Shape shape = app.workspace.document().shape;
  // The two sides are applied together, since resizing one at a time would blur the memories twice.
  const auto side = [&](std::string_view key, std::string_view label, int now) {
    Retained<int> typed(join(key, " after ", now), now);
    if (double value = typed; number_box(ui, key, label, value, {1, limits::cells, 1})) typed = static_cast<int>(value);
    return typed;
  };
  Retained<int> width = side("width", "Grid width", shape.width);
  Retained<int> height = side("height", "Grid height", shape.height);
  if (button(ui, "resize", "Resize",
             {.enabled = !app.workspace.presentation.locks(app::Control::memories),
              .help = "Rescales the drawing and the memories"})) {
    app.recall.maker.resize(app.workspace, width, height);
    width = shape.width;
    height = shape.height;
  }
  ui.flow.end_line();
}

/// Damage is drawn from the seed even where the recall has no use for one, and so shows none.
void seed_control(Ui& ui, app::Workspace& workspace) {
  RecallOptions recall = workspace.document().recall;
  Setting seed = *find_setting(settings_of(recall, workspace.document().network), "seed");
  seed.applies = !seed.applies;
  if (setting_control(ui, seed)) workspace.edit([&](app::Document& next) { next.recall = recall; });
}

void typed_patterns(Ui& ui, app::App& app) {
  std::string& text = ui.retained_text("typed patterns");
  text_area(ui, "typed patterns", "Patterns as text", text, 4);
  hint(ui, "One pattern a line, such as 00101001 or [[1, -1], [-1, 1]], or rows of # and dots.");
  if (button(ui, "preview", "Preview")) app.importer.read_text(ui.workspace, text);
  lesson_control(ui, app::Control::open, [&] { file_button(ui, "open", "Choose files"); });
  ui.flow.end_line();
}

}  // namespace

void settings_panel(Ui& ui, app::App& app) {
  NetworkOptions network = app.workspace.document().network;
  RecallOptions recall = app.workspace.document().recall;
  Settings of_rule;
  Settings conventions;
  for (const Setting& row : settings_of(network)) (is_convention(row) ? conventions : of_rule).push_back(row);
  bool changed = false;
  const auto show = [&](const Settings& rows) { changed = setting_controls(ui, rows) || changed; };
  columns(ui, 232,
          {[&] {
             show(of_rule);
             if (rule_info(network.rule).takes.has(RuleOption::weights) && network.weights &&
                 button(ui, "drop weights", "Drop the given weights")) {
               network.weights = nullptr;
               changed = true;
             }
             hint(ui, rule_info(network.rule).explanation);
           },
           [&] { show(settings_of(recall, network)); }, [&] { show(conventions); },
           [&] {
             grid_size(ui, app);
             for (const std::string& line : formulas_of(network, recall)) formula(ui, line);
             explain_toggle(ui);
           }});
  if (!changed) return;
  app::Document next = app.workspace.document();
  next.network = network;
  next.recall = recall;
  app.workspace.edit(std::move(next), ui.gesture());
}

void damage_panel(Ui& ui, app::App& app) {
  app::Workspace& workspace = app.workspace;
  if (app::DamageOptions options = workspace.document().damage; setting_controls(ui, settings_of(options))) {
    workspace.edit([&](app::Document& next) { next.damage = options; }, ui.gesture());
  }
  seed_control(ui, workspace);
  if (button(ui, "damage drawing", "Damage the drawing", {.repeats = true})) {
    Random random = app.recall.next_random(workspace.document());
    damage_drawing(workspace, random);
  }
  if (workspace.document().memories.size() < 2) return;
  ui.flow.space(gap);
  std::string& terms = ui.retained_text("mixture");
  if (terms.empty()) terms = workspace.document().memories.size() < 3 ? "1 2" : "1 2 3";
  text_box(ui, "mixture", "Memories to mix", terms, "By number. A minus sign takes the inverse: 1 2 -3");
  if (button(ui, "draw mixture", "Draw their mixture")) draw_mixture(workspace, terms);
}

void patterns_panel(Ui& ui, app::App& app) {
  columns(ui, 300,
          {[&] {
             setting_controls(ui, settings_of(app.recall.generator));
             if (button(ui, "generate", "Generate", {.enabled = app.workspace.presentation.allows_storing()})) {
               app.recall.maker.generate(app.workspace, app.recall.generator,
                                         app.recall.next_random(app.workspace.document()));
             }
           },
           [&] { typed_patterns(ui, app); }});
}

}  // namespace hopfield::ui
