#include "app/import/grids.hpp"

#include <algorithm>
#include <cmath>

#include "app/import/likeness.hpp"

namespace hopfield::app {
namespace {

/// Enough cells to know a face by, and few enough to send as a signal, one at a time.
constexpr std::size_t photo_cells = std::size_t{128} * 128;

Shape within(Shape own, std::size_t cells) {
  const double scale = std::min(std::sqrt(static_cast<double>(cells) / static_cast<double>(own.cells())), 1.0);
  return {.width = std::max(static_cast<int>(own.width * scale), 1),
          .height = std::max(static_cast<int>(own.height * scale), 1)};
}

/// A small picture was most likely prepared as a pattern, and a dithered one does not bear shrinking.
Shape photo_grid(Shape own) { return own.cells() <= 4 * photo_cells ? own : within(own, photo_cells); }

void offer(std::vector<Shape>& grids, Shape grid) {
  if (std::ranges::count(grids, grid) == 0) grids.push_back(grid);
}

Shape wanted_grid(const ImportPlan& plan, const Document& document) {
  const Shape present = document.shape;
  const Sheet& first = *plan.parts.front().sheet;
  const bool unused = plan.kept(document) == 0;
  if (document.network.weights) return unused && plan.own.cells() == present.cells() ? plan.own : present;
  if (holds_only_example(document) || (unused && first.shrunk)) {
    if (looks_like_photo(first)) return 4 * present.cells() < photo_cells ? photo_grid(plan.own) : present;
    if (!is_picture(first)) return plan.own;
  }
  // Cues alone do not hold back memories that replace the stored ones, so long as the cues lose no cells.
  const bool grows = !plan.keeps_memories && plan.own.width >= present.width && plan.own.height >= present.height;
  return (unused || grows) && !first.shrunk ? plan.own : present;
}

/// The rectangles of that many cells, squarest first, and then a line.
void offer_rectangles(std::vector<Shape>& grids, int cells) {
  constexpr std::size_t most = 5;
  for (int width = static_cast<int>(std::sqrt(cells)); 4 * width * width >= cells && grids.size() < most; --width) {
    if (cells % width != 0 || width == 1) continue;
    offer(grids, {.width = width, .height = cells / width});
    offer(grids, {.width = cells / width, .height = width});
  }
  offer(grids, {.width = cells, .height = 1});
}

}  // namespace

bool holds_only_example(const Document& document) {
  if (document.memories.empty() || !document.cues.empty() || document.network.weights) return false;
  // Its pictures take too long to draw again for a comparison.
  if (document.preset == Preset::megapixel) return document.drawing_is_sample;
  return document.memories == preset_document(Preset::modern).memories ||
         (document.drawing_is_sample && document.memories == preset_document(document.preset).memories);
}

Result<> choose_pattern_grid(ImportPlan& plan, const ImportChoices& choices, const Document& document) {
  const bool signal = choices.destination == Destination::signal;
  plan.grids = {signal ? within(plan.own, photo_cells) : document.shape};
  if (is_picture(*plan.parts.front().sheet) && !signal) offer(plan.grids, photo_grid(plan.own));
  offer(plan.grids, plan.own);
  if (signal) {
    plan.grid = choices.grid.value_or(plan.grids.front());
    return {};
  }
  const Shape wanted = wanted_grid(plan, document);
  const bool fits = check_memory_count(wanted, plan.count + plan.kept(document)).has_value();
  plan.grid = choices.grid.value_or(fits ? wanted : document.shape);
  // Stretched onto a course's grid, the opening H and T would change the answers of its lab.
  if (is_for_cues(choices.destination) && plan.grid != document.shape && holds_only_example(document))
    plan.keeps_memories = false;
  if (!document.network.weights) return {};
  plan.keeps_neurons = plan.grid.cells() == document.shape.cells();
  if (plan.keeps_neurons) return {};
  return failure("The custom weights are for ", format_count(document.shape.cells()),
                 " neurons. Choose a grid of that many cells, or first press \"Drop the given weights\" in the "
                 "settings of their rule.");
}

Result<> choose_weights_grid(ImportPlan& plan, const ImportChoices& choices, const Document& document) {
  const std::size_t neurons = plan.weights->rows;
  const bool fits = document.shape.cells() == neurons;
  if (fits) plan.grids = {document.shape};
  offer_rectangles(plan.grids, static_cast<int>(neurons));
  // Nothing in the table says which of several rectangles was meant.
  const bool evident = fits || plan.grids.front().width == plan.grids.front().height;
  plan.own = plan.grid = choices.grid.value_or(evident ? plan.grids.front() : plan.grids.back());
  plan.keeps_neurons = fits;
  plan.keeps_memories = fits || !holds_only_example(document);
  if (plan.grid.cells() != neurons) {
    return failure("These weights are for ", format_count(neurons), " neurons, and that grid has ",
                   counted(plan.grid.cells(), "cell"), ".");
  }
  if (fits || plan.kept(document) == 0) return {};
  const std::string_view stored = document.cues.empty()       ? "memories"
                                  : document.memories.empty() ? "cues"
                                                              : "memories and cues";
  return failure("These weights are for ", format_count(neurons), " neurons, and the ", stored, " have ",
                 format_count(document.shape.cells()), ". Remove them or resize the grid first.");
}

}  // namespace hopfield::app
