#pragma once

#include <span>
#include <string>

namespace hopfield::app {

/// A file, or a part of one, that could not be read.
struct Refusal {
  /// Ready for a sentence, as in `"a.csv"`.
  std::string title;
  std::string cause;
};

/// How many causes `refusals_summary` gives.
inline constexpr std::size_t summarized_causes = 3;

/// Short enough for an alert: the first causes, and the names of the others. Empty if there are none.
std::string refusals_summary(std::span<const Refusal> refusals);
/// Every name with its cause, one a line.
std::string refusals_list(std::span<const Refusal> refusals);

}  // namespace hopfield::app
