#include "app/document/lens.hpp"

#include <algorithm>

#include "app/document/document.hpp"
#include "app/document/presentation.hpp"

namespace hopfield::app {

std::vector<Lens> offered_lenses(const Document& document, const Presentation& presentation) {
  const bool energies = presentation.shows(Control::plots);
  const bool weights = presentation.shows(Control::weights);
  const bool memories = presentation.shows(Control::memories);
  std::vector<Lens> offered;
  if (energies && memories) offered.push_back(Lens::landscape);
  if (energies) offered.push_back(Lens::energy);
  // Without weights, the diagram pictures the memories.
  if (weights && (memories || rule_info(document.network.rule).has_weights)) offered.push_back(Lens::network);
  if (weights) offered.push_back(Lens::weights);
  if (energies && memories) offered.push_back(Lens::starts);
  return offered;
}

bool is_in_view(Lens lens, const Document& document, const Presentation& presentation) {
  const std::vector<Lens> offered = offered_lenses(document, presentation);
  if (document.view != View::recall || offered.empty()) return false;
  return lens == (std::ranges::find(offered, document.lens) != offered.end() ? document.lens : offered.front());
}

}  // namespace hopfield::app
