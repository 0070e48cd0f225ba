#include "app/import/refusals.hpp"

#include <algorithm>

#include "hopfield/text.hpp"

namespace hopfield::app {

std::string refusals_summary(std::span<const Refusal> refusals) {
  constexpr std::size_t most_names = 12;
  std::string text;
  for (std::size_t i = 0; i < std::min(refusals.size(), most_names); ++i) {
    const auto& [title, cause] = refusals[i];
    if (i >= summarized_causes) {
      text += join(i == summarized_causes ? " Also not read: " : ", ", title);
    } else if (i > 0 && cause == refusals[i - 1].cause) {
      text += join(" The same goes for ", title, ".");
    } else {
      text += join(i == 0 ? "" : " ", "Could not read ", title, ". ", cause);
    }
  }
  if (refusals.size() > most_names) text += join(" and ", format_count(refusals.size() - most_names), " more");
  return refusals.size() > summarized_causes ? text + "." : text;
}

std::string refusals_list(std::span<const Refusal> refusals) {
  std::string text;
  for (const auto& [title, cause] : refusals) text += join(title, ": ", cause, "\n");
  return text;
}

}  // namespace hopfield::app
