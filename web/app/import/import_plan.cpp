#include "app/import/import_plan.hpp"

#include <algorithm>

#include "app/import/grids.hpp"
#include "app/import/likeness.hpp"
#include "app/import/refusals.hpp"
#include "hopfield/formats/selection.hpp"

namespace hopfield::app {
namespace {

/// The likeliest of the square tables, or the end.
auto usual_weights(std::span<const Sheet> sheets) {
  const auto likely = std::ranges::find_if(sheets, looks_like_weights);
  if (likely != sheets.end()) return likely;
  return std::ranges::find_if(sheets, [](const Sheet& sheet) { return sheet.weights != nullptr; });
}

/// A file of weights among files of patterns is left out, as a variable would be.
std::vector<bool> usual_patterns(std::span<const Sheet> sheets, std::optional<Shape> size) {
  std::vector<bool> taken = usual_sheets(sheets, size);
  if (std::ranges::all_of(sheets, looks_like_weights)) return taken;
  for (std::size_t i = 0; i < sheets.size(); ++i)
    taken[i] = taken[i] && (sheets[i].is_variable() || !looks_like_weights(sheets[i]));
  return taken;
}

Result<> plan_weights(std::span<const Sheet> sheets, const ImportChoices& choices, const Document& document,
                      ImportPlan& plan) {
  plan.weights = choices.weights ? &sheets[*choices.weights] : &*usual_weights(sheets);
  for (const Sheet& sheet : sheets)
    &sheet == plan.weights ? plan.skipped.add(sheet.skipped) : plan.skipped.add(sheet, nullptr);
  return choose_weights_grid(plan, choices, document);
}

/// Returns a question where the sheet has no evident size, and notes a sheet that does not fit its size.
Result<> plan_sheet(const Sheet& sheet, const ImportChoices& choices, Shape grid, ImportPlan& plan,
                    std::vector<Refusal>& refusals) {
  const auto size = choices.size && !is_picture(sheet) ? choices.size : evident_shape(sheet, grid);
  if (!is_picture(sheet) && (!plan.size || !size)) {
    plan.size = size;
    plan.sizes = possible_shapes(sheet);
  }
  if (!size) return failure("About ", sheet_title(sheet), ": ", shape_question(sheet));
  plan.arrangement_matters = plan.arrangement_matters || arrangement_matters(sheet, *size);
  auto layout = lay_out(sheet, *size, choices.options.order, choices.options.arrangement);
  if (!layout) {
    refusals.push_back({.title = sheet_title(sheet), .cause = layout.error()});
    return {};
  }
  plan.count += layout->places.size();
  HOPFIELD_TRY(check_memory_count({.width = 1, .height = 1}, plan.count));
  plan.skipped.add(sheet, &*layout);
  if (plan.warning.empty()) plan.warning = layout->warning;
  plan.parts.push_back({.sheet = &sheet, .layout = std::move(*layout)});
  return {};
}

Result<> plan_patterns(std::span<const Sheet> sheets, const ImportChoices& choices, const Document& document,
                       ImportPlan& plan) {
  plan.taken = choices.taken.empty() ? usual_patterns(sheets, choices.size) : choices.taken;
  std::vector<Refusal> refusals;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    if (!plan.taken[i]) plan.skipped.add(sheets[i], nullptr);
    if (plan.taken[i]) HOPFIELD_TRY(plan_sheet(sheets[i], choices, document.shape, plan, refusals));
  }
  if (!refusals.empty())
    return failure(refusals_summary(refusals),
                   plan.parts.empty() ? "" : " To add the rest, untick that under \"Read\".");
  if (plan.parts.empty()) return failure("Tick something under \"Read\".");
  plan.own = upright_shape(plan.parts.front().layout, choices.options);
  plan.keeps_memories = choices.destination != Destination::only_memories;
  plan.keeps_cues = choices.destination != Destination::only_cues;
  HOPFIELD_TRY(choose_pattern_grid(plan, choices, document));
  const auto lost_detail = [&](const ImportPlan::Part& part) {
    return part.sheet->shrunk && 2 * part.layout.shape.cells() < plan.grid.cells();
  };
  if (std::ranges::any_of(plan.parts, lost_detail))
    plan.warning = "Pictures were shrunk below this grid to fit in memory. Open fewer at a time to keep their detail.";
  HOPFIELD_TRY(check_memory_count(plan.grid, plan.count));
  const std::size_t resized = plan.grid == document.shape ? 0 : plan.kept(document);
  return check_room((plan.count + resized) * (plan.grid.cells() / 8));
}

}  // namespace

std::size_t ImportPlan::kept(const Document& document) const {
  return (keeps_memories ? document.memories.size() : 0) + (keeps_cues ? document.cues.size() : 0);
}

std::vector<Destination> destinations_for(std::span<const Sheet> sheets, const Document& document) {
  if (document.view == view_of<ResonanceView>()) return {Destination::signal};
  std::vector destinations{Destination::memories};
  if (!document.memories.empty()) destinations.push_back(Destination::only_memories);
  destinations.push_back(Destination::cues);
  if (!document.cues.empty()) destinations.push_back(Destination::only_cues);
  if (std::ranges::any_of(sheets, [](const Sheet& sheet) { return sheet.weights != nullptr; }))
    destinations.push_back(Destination::weights);
  return destinations;
}

Destination usual_destination(std::span<const Sheet> sheets, const Document& document) {
  if (std::ranges::all_of(sheets, looks_like_weights)) return Destination::weights;
  if (!holds_only_example(document)) return Destination::memories;
  const ImportPlan plan = plan_import(sheets, {}, document);
  const bool other_grid = plan.obstacle.empty() ? plan.grid != document.shape : !is_picture(sheets.front());
  return other_grid ? Destination::only_memories : Destination::memories;
}

ImportPlan plan_import(std::span<const Sheet> sheets, const ImportChoices& choices, const Document& document) {
  ImportPlan plan;
  const auto planned = choices.destination == Destination::weights ? plan_weights(sheets, choices, document, plan)
                                                                   : plan_patterns(sheets, choices, document, plan);
  if (!planned) {
    plan.obstacle = planned.error();
    plan.count = 0;
  }
  return plan;
}

}  // namespace hopfield::app
