#include "studies/census/twins.hpp"

#include "hopfield/studies/attractors.hpp"

namespace hopfield {

Routine find_twins(const Network& network, const StartSet& starts, const RecallOptions& options,
                   std::vector<std::uint32_t>& twins) {
  const bool at_once = options.update == Update::synchronous;
  const bool plain =
      options.order.empty() && options.input == 0 && !options.align && !Schedule(options, network.options()).heated();
  // Without weights, finding the successors takes about as long as the recalls.
  const bool quick = rule_info(network.options().rule).has_weights;
  if (starts.kind() != StartSet::Kind::all || !(at_once || options.update == Update::sequential) || !plain || !quick)
    co_return;
  AttractorSearch search(
      network.shape(), network.options(), {network.memories().begin(), network.memories().end()},
      {.update = at_once ? AttractorOptions::Order::synchronous : AttractorOptions::Order::sequential});
  co_await search;
  if (!search.status()) co_return;

  constexpr std::uint32_t none = ~0U;
  twins.assign(starts.size(), none);
  for (const AttractorSearch::Attractor& attractor : search.attractors()) {
    for (std::uint32_t state = attractor.first; twins[state] == none; state = search.successor(state))
      twins[state] = state;
    co_yield Effort{10 * std::size_t{attractor.period}};
  }
  std::vector<std::uint32_t> first_into(starts.size(), none);
  for (std::uint32_t state = 0; state < twins.size(); ++state) {
    if (state % 4096 == 0) co_yield Effort{40'000};
    if (twins[state] != none) continue;
    std::uint32_t& first = first_into[search.successor(state)];
    if (first == none) first = state;
    twins[state] = first;
  }
}

}  // namespace hopfield
