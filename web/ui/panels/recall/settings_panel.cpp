#include <algorithm>
#include <array>
#include <utility>

#include "app/recall/drawing.hpp"
#include "app/recall/slider_travel.hpp"
#include "hopfield/limits.hpp"
#include "ui/panels/recall/panels.hpp"

namespace hopfield::ui {
namespace {

/// Where a row of the settings table is shown. Whatever is not listed belongs to the rule.
enum class Group : std::uint8_t { rule, dynamics, run, ties, units };

Group group_of(const Setting& row) {
  using enum Group;
  constexpr auto groups = std::to_array<std::pair<std::string_view, Group>>({{"update", dynamics},
                                                                             {"temperature", dynamics},
                                                                             {"anneal", dynamics},
                                                                             {"finalTemperature", dynamics},
                                                                             {"align", dynamics},
                                                                             {"maxSweeps", run},
                                                                             {"seed", run},
                                                                             {"order", run},
                                                                             {"input", run},
                                                                             {"bias", run},
                                                                             {"tie", ties},
                                                                             {"diagonal", ties},
                                                                             {"halfEnergy", ties},
                                                                             {"scale", units},
                                                                             {"units", units},
                                                                             {"threshold", units}});
  for (const auto& [name, group] : groups) {
    if (name == row.name) return group;
  }
  return rule;
}

/// A copy of the network's and the recall's options, whose controls make one edit.
class SettingsDraft {
 public:
  explicit SettingsDraft(Ui& ui)
      : network(ui.workspace.document().network), recall(ui.workspace.document().recall), ui_(ui) {}

  void show(Group group) {
    Settings rows = app::joined(settings_of(recall, network), settings_of(network));
    std::erase_if(rows, [&](const Setting& row) { return group_of(row) != group; });
    const auto travel = [&](const Setting& row) { return app::slider_travel(ui_.workspace.document(), row.name); };
    changed = setting_controls(ui_, rows, travel) || changed;
  }

  void commit() {
    if (!changed) return;
    app::Document next = ui_.workspace.document();
    next.network = network;
    next.recall = recall;
    ui_.workspace.edit(std::move(next), ui_.gesture());
  }

  NetworkOptions network;
  RecallOptions recall;
  bool changed = false;

 private:
  Ui& ui_;
};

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

void settings_panel(Ui& ui, app::App& /*app*/) {
  SettingsDraft draft(ui);
  const auto rule = [&] {
    draft.show(Group::rule);
    if (rule_info(draft.network.rule).takes.has(RuleOption::weights) && draft.network.weights &&
        button(ui, "drop weights", "Drop the given weights")) {
      draft.network.weights = nullptr;
      draft.changed = true;
    }
  };
  columns(ui, 228,
          {rule, [&] { draft.show(Group::dynamics); }, [&] { draft.show(Group::run); },
           [&] {
             hint(ui, rule_info(draft.network.rule).explanation);
             explain_toggle(ui);
           }});
  draft.commit();
}

void conventions_panel(Ui& ui, app::App& app) {
  SettingsDraft draft(ui);
  columns(ui, 228,
          {[&] { grid_size(ui, app); }, [&] { draft.show(Group::ties); }, [&] { draft.show(Group::units); },
           [&] {
             for (const std::string& line : formulas_of(draft.network, draft.recall)) formula(ui, line);
             explain_toggle(ui);
           }});
  draft.commit();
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
