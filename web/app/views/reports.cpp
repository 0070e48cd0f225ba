#include "app/views/reports.hpp"

#include <algorithm>
#include <cctype>

namespace hopfield::app {
namespace {

/// With more memories than this, their success rates are pooled.
constexpr std::size_t most_listed_memories = 4;
/// Asymmetric weights can give cycles of thousands of states.
constexpr std::size_t most_listed_states = 8;

std::string bit_string(const Pattern& pattern) {
  std::string bits;
  for (const Cell cell : pattern.cells()) bits += cell > 0 ? '1' : '0';
  return bits;
}

/// Names small states after the memories that they are, or are the inverses of.
class StateNames {
 public:
  explicit StateNames(std::span<const Memory> memories) : memories_(memories) {
    for (std::size_t i = 0; i < memories.size(); ++i) keys_.push_back((memories[i].pattern->ink().front() << 32U) | i);
    std::ranges::sort(keys_);
  }

  [[nodiscard]] std::string of(const Pattern& state) const {
    if (const Memory* memory = find(state)) return memory->name;
    const Memory* opposite = find(inverted(state));
    return opposite != nullptr ? "Inverse of " + opposite->name : "Spurious";
  }

 private:
  [[nodiscard]] const Memory* find(const Pattern& state) const {
    const auto key = std::ranges::lower_bound(keys_, state.ink().front() << 32U);
    return key != keys_.end() && *key >> 32U == state.ink().front() ? &memories_[static_cast<std::uint32_t>(*key)]
                                                                    : nullptr;
  }

  std::span<const Memory> memories_;
  /// Each memory's cells, and below them its number.
  std::vector<Word> keys_;
};

std::string capitalised(std::string_view word) {
  return join(static_cast<char>(std::toupper(word.front())), word.substr(1));
}

std::string equilibrium_name(const Equilibrium& equilibrium) {
  return capitalised(equilibrium_names[static_cast<std::size_t>(equilibrium.kind)]);
}

}  // namespace

std::string entrant_name(const Entrant& entrant) {
  return join(entrant.contender.name, ", ", arrangement_choices[static_cast<std::size_t>(entrant.arrangement)].name);
}

std::string wrong_cells_text(const Pattern& state, const Pattern& original) {
  const std::size_t wrong = distance(state, original);
  return wrong == 0 ? "Exact" : format_count(wrong) + " wrong";
}

Table success_table(const SuccessRates& rates, std::span<const Memory> memories) {
  const std::size_t pooled = memories.size() > most_listed_memories ? memories.size() : 1;
  Table table{.header = {"Network", "Memory", "Stable", "Exact", "Mean wrong"}};
  const std::span scores = rates.scores();
  for (std::size_t first = 0; first + pooled <= scores.size(); first += pooled) {
    std::size_t stable = 0;
    Tally exact;
    Tally wrong;
    for (const SuccessRates::Score& score : scores.subspan(first, pooled)) {
      stable += score.stable ? 1 : 0;
      exact.add(score.exact.mean());
      wrong.add(score.wrong_cells.mean());
    }
    table.rows.push_back({entrant_name(scores[first].entrant), pooled > 1 ? "All" : memories[scores[first].memory].name,
                          pooled > 1   ? join(stable, " of ", pooled)
                          : stable > 0 ? "Yes"
                                       : "No",
                          format_percent(exact.mean()), format_fixed(wrong.mean(), 1)});
  }
  return table;
}

std::string point_text(StatePoint point) {
  return join("(", format_number(point.x, 3), ", ", format_number(point.y, 3), ")");
}

Table equilibrium_table(const BasinMap& map) {
  Table table{.header = {"Kind", "State", "Energy", "Basin"}};
  const std::vector<Equilibrium>& equilibria = map.network().equilibria();
  for (std::size_t i = 0; i < equilibria.size(); ++i) {
    table.rows.push_back({equilibrium_name(equilibria[i]), point_text(equilibria[i].point),
                          format_number(map.network().energy(equilibria[i].point) + 0.0, 3),
                          format_percent(map.basin_share(i), 0)});
  }
  return table;
}

Table path_table(const TwoNeuronNetwork& network, std::span<const double> starts) {
  Table table{.header = {"Start", "From", "Steps", "Ends at"}};
  for (std::size_t i = 0; i < starts.size(); i += 2) {
    const StatePoint start{starts[i], starts[i + 1]};
    const Equilibrium& end = network.equilibria()[network.destination(start)];
    table.rows.push_back({join(i / 2 + 1), point_text(start), join(network.path(start).size() - 1),
                          join(equilibrium_name(end), " ", point_text(end.point))});
  }
  return table;
}

Table attractor_table(const AttractorSearch& search, std::size_t first, std::size_t end,
                      std::span<const Memory> memories) {
  Table table{.header = {"States", "Kind", "Basin", "Energy"}};
  const StateNames names(memories);
  for (std::size_t i = first; i < end; ++i) {
    const AttractorSearch::Attractor& attractor = search.attractors()[i];
    std::string states;
    AttractorSearch::State state = attractor.first;
    for (std::size_t k = 0; k < attractor.period && k < most_listed_states; ++k, state = search.successor(state)) {
      states += join(k > 0 ? " " : "", bit_string(search.pattern(state)));
    }
    if (attractor.period > most_listed_states) states += " …";
    table.rows.push_back(
        {states, attractor.period > 1 ? join(attractor.period, "-cycle") : names.of(search.pattern(attractor.first)),
         join(attractor.basin),
         attractor.period > 1 ? "" : format_number(search.network().energy(search.pattern(attractor.first)) + 0.0)});
  }
  return table;
}

Table city_table(const Cities& cities, const Route* route) {
  Table table{.header = {"City", "x", "y", "Stop"}};
  for (std::size_t city = 0; 2 * city < cities.size(); ++city) {
    table.rows.push_back(
        {join(city + 1), join(cities[2 * city]), join(cities[2 * city + 1]),
         route != nullptr ? join(std::ranges::find(route->order, city) - route->order.begin() + 1) : ""});
  }
  return table;
}

}  // namespace hopfield::app
