#include "app/import/import_plan.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield::app {
namespace {

bool is_picture(const Sheet& sheet) { return sheet.kind == Sheet::Kind::picture; }

/// A picture is sent a cell at a time, so a large one would take long.
Shape signal_shape(Shape own) {
  constexpr double most_cells = 128 * 128;
  const double scale = std::min(std::sqrt(most_cells / static_cast<double>(own.cells())), 1.0);
  return {.width = std::max(static_cast<int>(own.width * scale), 1),
          .height = std::max(static_cast<int>(own.height * scale), 1)};
}

Shape usual_grid(const ImportPlan& plan, Destination destination, const Document& document) {
  if (destination == Destination::signal) return signal_shape(plan.own);
  const Sheet& first = *plan.parts.front().sheet;
  if (first.shrunk || !check_memory_count(plan.own, plan.count + document.cues.size() + document.memories.size()))
    return document.shape;
  const bool empty = document.memories.empty() || destination == Destination::only_memories;
  // A course's table matters more than the size of the opening example.
  return empty || (document.drawing_is_sample && !is_picture(first)) ? plan.own : document.shape;
}

Result<> plan_weights(const Sheet& sheet, const Document& document, ImportPlan& plan) {
  const int neurons = static_cast<int>(sheet.rows);
  const int side = static_cast<int>(std::sqrt(neurons));
  plan.own = side * side == neurons ? Shape{.width = side, .height = side} : Shape{.width = neurons, .height = 1};
  plan.grid = document.shape.cells() == sheet.rows ? document.shape : plan.own;
  if (plan.grid == document.shape || document.memories.empty() || document.drawing_is_sample) return {};
  return failure("These weights are for ", neurons, " neurons, and the memories have ",
                 format_count(document.shape.cells()), ". Forget the memories or resize the grid first.");
}

Result<> plan_patterns(std::span<const Sheet> sheets, const ImportChoices& choices, const Document& document,
                       ImportPlan& plan) {
  const auto fits = [&](const Sheet& sheet) { return holds_patterns_of(sheet, *choices.size); };
  const bool size_picks_variables = choices.size && std::ranges::any_of(sheets, fits);
  for (const Sheet& sheet : sheets) {
    if (size_picks_variables && !sheet.variable.empty() && !fits(sheet)) continue;
    const auto size = choices.size && !is_picture(sheet) ? choices.size : evident_shape(sheet, document.shape);
    if (!is_picture(sheet) && (plan.sizes.empty() || !size)) plan.sizes = possible_shapes(sheet);
    const std::string source = in_quotes(sheet.variable.empty() ? sheet.file_name : sheet.variable);
    if (!size) return failure(source, ": ", shape_question(sheet));
    auto layout = lay_out(sheet, *size, choices.options.order);
    if (!layout) return failure(source, ": ", layout.error());
    plan.count += layout->places.size();
    HOPFIELD_TRY(check_memory_count({.width = 1, .height = 1}, plan.count));
    plan.parts.push_back({.sheet = &sheet, .layout = std::move(*layout)});
  }
  plan.own = upright_shape(plan.parts.front().layout, choices.options);
  plan.grid = choices.grid.value_or(usual_grid(plan, choices.destination, document));
  if (choices.destination == Destination::signal) {
    plan.count = 1;
    return {};
  }
  const std::size_t kept = choices.destination == Destination::only_memories ? 0 : document.memories.size();
  const std::size_t total = plan.count + kept + document.cues.size();
  HOPFIELD_TRY(check_memory_count(plan.grid, total));
  return check_room(total * (plan.grid.cells() / 8));
}

}  // namespace

const Sheet* weights_in(std::span<const Sheet> sheets) {
  const auto found = std::ranges::find_if(sheets, [](const Sheet& sheet) { return sheet.weights != nullptr; });
  return found == sheets.end() ? nullptr : &*found;
}

std::vector<Destination> destinations_for(std::span<const Sheet> sheets, const Document& document) {
  if (document.view == view_of<ResonanceView>) return {Destination::signal};
  std::vector destinations{Destination::memories, Destination::cues};
  if (!document.memories.empty()) destinations.insert(destinations.begin() + 1, Destination::only_memories);
  if (weights_in(sheets) != nullptr) destinations.push_back(Destination::weights);
  return destinations;
}

ImportPlan plan_import(std::span<const Sheet> sheets, const ImportChoices& choices, const Document& document) {
  ImportPlan plan;
  const auto planned = choices.destination == Destination::weights ? plan_weights(*weights_in(sheets), document, plan)
                                                                   : plan_patterns(sheets, choices, document, plan);
  if (!planned) {
    plan.obstacle = planned.error();
    plan.count = 0;
  }
  return plan;
}

}  // namespace hopfield::app
