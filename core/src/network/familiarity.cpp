#include "hopfield/familiarity.hpp"

#include <algorithm>

#include "pattern/resemblance.hpp"

namespace hopfield {
namespace {

/// Elsewhere a run ends on an inverse only because every field there is a tie.
bool inverses_attract(const NetworkOptions& options) {
  const RuleInfo& rule = rule_info(options.rule);
  return rule.has_weights || (rule.takes.has(RuleOption::degree) && !options.rectified && options.degree % 2 == 0);
}

Match nearest_to(const Network& network, const Pattern& cue) {
  const std::vector<int> overlaps = network.overlaps(cue);
  const auto least = std::ranges::min_element(overlaps);
  const auto most = std::ranges::max_element(overlaps);
  if (-*least > *most && inverses_attract(network.options()))
    return {.kind = Match::Kind::inverse, .index = least - overlaps.begin()};
  return {.kind = Match::Kind::memory, .index = most - overlaps.begin()};
}

}  // namespace

bool is_familiar(const Network& network, const Pattern& cue, AlignedCue::Change change,
                 const std::optional<Match>& match) {
  const auto memories = network.memories();
  if (memories.empty()) return false;
  const Match judged = match && match->index ? *match : nearest_to(network, cue);
  const Pattern& memory = *memories[*judged.index];
  const Search search{.memories = memories.size(), .change = change};
  if (judged.kind == Match::Kind::memory) return resembles(cue, memory, search);
  return inverses_attract(network.options()) && resembles(inverted(cue), memory, search);
}

}  // namespace hopfield
