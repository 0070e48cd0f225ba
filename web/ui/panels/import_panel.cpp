#include <algorithm>
#include <array>

#include "hopfield/limits.hpp"
#include "ui/panels/page.hpp"

namespace hopfield::ui {
namespace {

using app::Destination;

constexpr auto destination_labels = std::to_array<std::string_view>(
    {"Memories", "Memories, replacing the stored ones", "Cues to try", "Custom weights", "The picture to send"});

std::string size_text(Shape shape) { return join(shape.width, "×", shape.height); }

std::string summary(const app::Importer& importer, const app::Document& document) {
  const app::ImportPlan& plan = importer.plan();
  const Destination destination = importer.choices().destination;
  std::string text = destination == Destination::weights
                         ? join("Weights for ", plan.grid.cells(), " neurons. Row i holds those into neuron i")
                         : join(counted(plan.count, "pattern"), " of ", size_text(plan.grid));
  if (destination != Destination::weights && plan.own != plan.grid)
    text += plan.grid == document.shape ? ", fitted to the grid" : ", rescaled";
  if (destination == Destination::signal || plan.grid == document.shape) return text + ".";
  const bool keeps = !document.memories.empty() && destination != Destination::only_memories;
  return join(text, ". The grid changes from ", size_text(document.shape),
              keeps ? ", and the stored memories are rescaled." : ".");
}

void thumbnails(Ui& ui, const app::Importer& importer) {
  const std::vector<Memory>& patterns = importer.patterns();
  const std::size_t count = importer.plan().count;
  const float size = std::min(count == 1 ? 220.0F : count <= 4 ? 120.0F : 76.0F, ui.flow.width());
  const auto across = std::max<std::size_t>(static_cast<std::size_t>((ui.flow.width() + gap) / (size + gap)), 1);
  const Span shown = pager(ui, "patterns", "patterns", patterns.size(), across * (ui.phone() ? 2 : 3));
  for (std::size_t i = shown.first; i < std::min(shown.end, patterns.size()); ++i)
    captioned_grid(ui, patterns[i].name, *patterns[i].pattern, size);
  ui.flow.end_line();
}

/// Buttons for the likely shapes, and boxes for any other.
bool shape_controls(Ui& ui, std::string_view key, std::string_view what, std::span<const Shape> offered,
                    std::optional<Shape> current, std::optional<Shape>& chosen) {
  bool changed = false;
  ui.scope(key, [&] {
    caption(ui, ui.flow.item(89, ui.control_size()), what, Font::body, ui.colours.text);
    for (const Shape shape : offered) {
      const std::string text = size_text(shape);
      if (!button(ui, text, join(what, " ", text), {.pressed = current == shape, .text = text})) continue;
      chosen = shape;
      changed = true;
    }

    const bool unlisted = current && std::ranges::count(offered, *current) == 0;
    const bool typing = unlisted || opener(ui, "other", join("Other ", what), {.look = Look::quiet, .text = "Other"});
    ui.flow.end_line();
    if (!typing) return;
    const Shape start = current.value_or(offered.empty() ? Shape{} : offered.front());
    double width = start.width;
    double height = start.height;
    constexpr Range sides{.min = 1, .max = limits::cells, .step = 1};
    bool typed = number_box(ui, "width", join(what, " width"), width, sides);
    typed = number_box(ui, "height", join(what, " height"), height, sides) || typed;
    const auto shape = Shape::checked(width, height);
    if (!typed || !ui.workspace.succeeded(shape)) return;
    chosen = *shape;
    changed = true;
  });
  return changed;
}

bool destination_control(Ui& ui, const app::Importer& importer, Destination& destination) {
  const auto offered = destinations_for(importer.sheets(), ui.workspace.document());
  if (offered.size() == 1) return false;
  std::vector<std::string_view> labels;
  labels.reserve(offered.size());
  for (const Destination each : offered) labels.push_back(destination_labels[static_cast<std::size_t>(each)]);
  std::size_t selected = std::ranges::find(offered, destination) - offered.begin();
  if (selected == offered.size() || !choice(ui, "destination", "Use as", labels, selected)) return false;
  destination = offered[selected];
  return true;
}

bool pattern_controls(Ui& ui, const app::Importer& importer, app::ImportChoices& choices) {
  const app::ImportPlan& plan = importer.plan();
  const auto any_part = [&](auto test) { return std::ranges::any_of(plan.parts, test); };
  bool changed = false;
  if (std::ranges::any_of(importer.sheets(), [](const Sheet& sheet) { return sheet.kind != Sheet::Kind::picture; })) {
    std::optional<Shape> size = choices.size;
    if (!size && plan.obstacle.empty()) size = plan.parts.front().layout.shape;
    // Once a size is evident, a row of unlikely ones would only distract.
    const bool asked = choices.size || !size;
    changed = shape_controls(ui, "size", "Pattern size",
                             asked ? std::span<const Shape>(plan.sizes) : std::span<const Shape>(&*size, 1), size,
                             choices.size);
  }
  if (plan.parts.empty()) return changed;
  std::vector<Shape> grids{choices.destination == Destination::signal ? plan.grid : ui.workspace.document().shape};
  if (plan.own != grids.front()) grids.push_back(plan.own);
  changed = shape_controls(ui, "grid", "Grid size", grids, plan.grid, choices.grid) || changed;

  const bool greys = any_part([](const auto& part) { return part.layout.tone.steps > 2; });
  for (Setting& setting : settings_of(choices.options)) {
    if (setting.name == "arrangement") continue;
    if (setting.name == "order") setting.applies = any_part([](const auto& part) { return part.layout.order_matters; });
    if (setting.name == "threshold" || setting.name == "dither") setting.applies = greys;
    changed = setting_control(ui, setting) || changed;
  }
  return changed;
}

void preview(Ui& ui, app::Importer& importer) {
  const app::ImportPlan& plan = importer.plan();
  const std::string first = importer.sheets().front().file_name;
  heading(ui, join("Preview: ", first, first == importer.sheets().back().file_name ? "" : " and others"));
  const std::string sentence = plan.obstacle.empty() ? summary(importer, ui.workspace.document()) : plan.obstacle;
  app::ImportChoices choices = importer.choices();
  bool changed = false;
  const auto patterns = [&] {
    paragraph(ui, sentence, plan.obstacle.empty() ? Tone::plain : Tone::warning);
    thumbnails(ui, importer);
  };
  const auto controls = [&] {
    changed = destination_control(ui, importer, choices.destination);
    if (importer.choices().destination != Destination::weights)
      changed = pattern_controls(ui, importer, choices) || changed;
  };
  with_sidebar(ui, 300, 380, patterns, controls);
  if (changed) importer.choose(ui.workspace, choices);

  if (const auto fraction = importer.adding_progress(); fraction && plan.count > 50) {
    if (progress(ui, "adding", "Adding", *fraction)) importer.cancel(ui.workspace);
    return;
  }
  // Moving the focus here also scrolls the preview into view.
  if (importer.take_attention()) ui.focus_next();
  if (button(ui, "add", "Add", {.look = Look::primary, .enabled = plan.obstacle.empty()})) importer.add();
  if (button(ui, "cancel", "Cancel")) importer.cancel(ui.workspace);
  ui.flow.end_line();
}

}  // namespace

void import_panel(Ui& ui, app::App& app) {
  app::Importer& importer = app.importer;
  if (const app::Inbox* inbox = importer.inbox()) {
    card(ui, [&] {
      if (progress(ui, "reading", "Reading", inbox->progress())) importer.cancel(ui.workspace);
    });
  } else if (!importer.sheets().empty()) {
    card(ui, [&] { preview(ui, importer); });
  }
}

}  // namespace hopfield::ui
