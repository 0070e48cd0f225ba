#include "app/import/summary.hpp"

namespace hopfield::app {
namespace {

std::string what_is_added(const Importer& importer, const Document& document) {
  const ImportPlan& plan = importer.plan();
  if (plan.weights != nullptr)
    return join("Weights for ", format_count(plan.grid.cells()), " neurons. Row i holds those into neuron i.");
  const std::size_t ticked = importer.ticked_count();
  return join(ticked == plan.count ? "" : join(format_count(ticked), " of "), counted(plan.count, "pattern"), " of ",
              size_text(plan.grid),
              plan.own == plan.grid         ? "."
              : plan.grid == document.shape ? ", fitted to the grid."
                                            : ", rescaled.");
}

std::string change_of_grid(const ImportPlan& plan, const Document& document) {
  if (plan.grid == document.shape) return {};
  const std::string change = join(" The grid changes from ", size_text(document.shape));
  const bool memories = plan.keeps_memories && !document.memories.empty();
  const bool cues = plan.keeps_cues && !document.cues.empty();
  if (!memories && !cues) return change + ".";
  return join(change, ", and the stored ", memories ? "memories" : "", memories && cues ? " and " : "",
              cues ? "cues" : "", plan.keeps_neurons ? " are laid out on it cell for cell." : " are rescaled.");
}

std::string what_goes(const std::vector<Memory>& list, std::string_view what) {
  if (list.empty()) return {};
  if (list.size() > 2) return join(" The ", format_count(list.size()), " stored ", what, " are removed.");
  return join(" ", list.front().name, list.size() == 1 ? " is" : join(" and ", list.back().name, " are"), " removed.");
}

}  // namespace

std::string size_text(Shape shape) { return join(shape.width, "×", shape.height); }

std::string import_summary(const Importer& importer, const Document& document) {
  const ImportPlan& plan = importer.plan();
  if (importer.choices().destination == Destination::signal) return what_is_added(importer, document);
  return join(what_is_added(importer, document), change_of_grid(plan, document),
              plan.keeps_memories ? "" : what_goes(document.memories, "memories"),
              plan.keeps_cues ? "" : what_goes(document.cues, "cues"));
}

}  // namespace hopfield::app
