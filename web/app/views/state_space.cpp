#include "app/views/state_space.hpp"

#include <algorithm>
#include <cctype>
#include <unordered_map>

#include "app/document/document.hpp"

namespace hopfield::app {
namespace {

constexpr auto modes = std::to_array<Choice>({{"plane", "Two neurons"}, {"attractors", "Every attractor"}});
constexpr int plane_map_side = 160;
/// Asymmetric weights can give cycles of thousands of states.
constexpr std::size_t most_listed_states = 8;

std::string bit_string(const Pattern& pattern) {
  std::string bits;
  for (const Cell cell : pattern.cells()) bits += cell > 0 ? '1' : '0';
  return bits;
}

/// Memories of few cells, by the one word that holds their ink.
using MemoryIndex = std::unordered_map<Word, const Memory*>;

/// Names a state after the memory that it is, or is the inverse of.
std::string state_name(const Pattern& state, const MemoryIndex& memories, const Network& network) {
  if (memories.empty()) return network.settles_in_minima() ? "Minimum" : "Fixed point";
  if (const auto same = memories.find(state.ink().front()); same != memories.end()) return same->second->name;
  const auto opposite = memories.find(inverted(state).ink().front());
  return opposite != memories.end() ? "Inverse of " + opposite->second->name : "Spurious";
}

/// Under any other given order, a state that a sweep leaves alone need not be a fixed point.
bool visits_each_once(const NeuronList& order, std::size_t neurons) {
  std::uint32_t visited = 0;
  for (const std::uint32_t neuron : order) visited |= neuron < neurons ? 1U << neuron : 0;
  return order.size() == neurons && visited + 1 == 1U << neurons;
}

/// Recall's update order, or row by row where that has no fixed basins.
AttractorOptions order_of_recall(const Document& document) {
  if (update_in_effect(document.recall, document.network) == Update::synchronous) return {};
  const bool given = visits_each_once(document.recall.order, document.shape.cells());
  return {.update = AttractorOptions::Order::sequential, .order = given ? document.recall.order : NeuronList()};
}

std::string_view order_sentence(const Document& document) {
  const AttractorOptions options = order_of_recall(document);
  if (options.update == AttractorOptions::Order::synchronous)
    return "All neurons are updated at once, as under Recall.";
  if (!options.order.empty()) return "Neurons are updated in the order given under Recall.";
  if (!document.recall.order.empty())
    return "The order given under Recall does not visit each neuron once, so they are updated row by row.";
  if (document.recall.update == Update::sequential) return "Neurons are updated row by row, as under Recall.";
  return "Recall updates single neurons in a random order, which has no fixed basins. These are the basins and cycles "
         "of row by row; the fixed points are the same in any order.";
}

std::string equilibrium_name(const Equilibrium& equilibrium) {
  const std::string_view name = equilibrium_names[static_cast<std::size_t>(equilibrium.kind)];
  return join(static_cast<char>(std::toupper(name.front())), name.substr(1));
}

}  // namespace

Settings attractor_settings(NetworkOptions& network) {
  Settings rows = settings_of(network);
  std::erase_if(rows,
                [](const Setting& row) { return row.name == "scale" || row.name == "halfEnergy" || row.is_list(); });
  return rows;
}

void StateSpaceView::place_starts(std::vector<double> placed) {
  starts = std::move(placed);
  if (starts.empty()) plane.random_starts = 0;
}

Settings StateSpaceView::settings() {
  return joined(
      {{.name = "mode",
        .label = "Show",
        .help = "The plane of two real-valued neurons, or the attractors of a small binary network.",
        .field = choice_field(mode),
        .choices = modes},
       {.name = "ownMemories",
        .label = "Use my memories",
        .help = "Lists the attractors of the network under Recall, if it has memories and 20 neurons or fewer.",
        .field = &own_memories}},
      joined(settings_of(plane), joined(settings_of(attractors), attractor_settings(example_network))));
}

bool has_small_network(const Document& document) {
  return document.shape.cells() <= most_listed_neurons &&
         (!document.memories.empty() || !rule_info(document.network.rule).learns);
}

bool lists_own_attractors(const Document& document) {
  return std::get<StateSpaceView>(document.views).own_memories && has_small_network(document);
}

std::span<const Memory> attractor_memories(const Document& document) {
  static const std::vector<Memory> example = example_small_memories();
  return lists_own_attractors(document) ? document.memories : example;
}

std::string attractor_note(const Document& document) {
  if (!lists_own_attractors(document)) {
    const std::size_t neurons = document.shape.cells();
    const std::string why = neurons > most_listed_neurons ? join(": yours has ", format_count(neurons),
                                                                 " neurons, and the limit is ", most_listed_neurons)
                            : has_small_network(document) ? ""
                                                          : ": yours has nothing stored";
    return join("An example of 8 neurons is shown, not your network", why, ".");
  }
  const RecallOptions& recall = document.recall;
  std::string note(order_sentence(document));
  if (Schedule(recall, document.network).heated()) note += " The temperature is left out.";
  if (input_field(recall, document.network, 1) != 0) note += " The cue's input is left out.";
  if (recall.align) note += " States are not aligned.";
  return note;
}

PlaneInputs PlaneInputs::of(const Document& document) {
  return {std::get<StateSpaceView>(document.views).plane.targets};
}

std::unique_ptr<BasinMap> PlaneInputs::job() const {
  return std::make_unique<BasinMap>(TwoNeuronOptions{.targets = targets}, plane_map_side);
}

std::string PlaneInputs::verdict(const BasinMap& map) {
  const auto count = [&](Equilibrium::Kind kind) {
    return std::ranges::count(map.network().equilibria(), kind, &Equilibrium::kind);
  };
  using enum Equilibrium::Kind;
  return join(counted(count(target), "target"), ", ", counted(count(spurious), "spurious state"), " and ",
              counted(count(saddle), "saddle"), ".");
}

AttractorInputs AttractorInputs::of(const Document& document) {
  const auto& view = std::get<StateSpaceView>(document.views);
  const std::vector<SharedPattern> memories = patterns_of(attractor_memories(document));
  if (lists_own_attractors(document))
    return {document.shape, document.network, memories, order_of_recall(document), false};
  return {memories.front()->shape(), view.example_network, memories, view.attractors, true};
}

std::unique_ptr<AttractorSearch> AttractorInputs::job() const {
  return std::make_unique<AttractorSearch>(shape, network, memories, options);
}

std::string AttractorInputs::verdict(const AttractorSearch& search) const {
  return join(counted(search.fixed_points(), "fixed point"), " and ",
              counted(search.attractors().size() - search.fixed_points(), "cycle"), " among ",
              format_count(std::uint64_t{1} << search.network().shape().cells()), " states",
              is_example ? " of an example network." : ".");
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
  MemoryIndex index;
  for (const Memory& memory : memories) index.try_emplace(memory.pattern->ink().front(), &memory);
  for (std::size_t i = first; i < end; ++i) {
    const AttractorSearch::Attractor& attractor = search.attractors()[i];
    std::string states;
    AttractorSearch::State state = attractor.first;
    for (std::size_t k = 0; k < attractor.period && k < most_listed_states; ++k, state = search.successor(state)) {
      states += join(k > 0 ? " " : "", bit_string(search.pattern(state)));
    }
    if (attractor.period > most_listed_states) states += " …";
    const Pattern start = search.pattern(attractor.first);
    const bool cycles = attractor.period > 1;
    table.rows.push_back({states,
                          cycles ? join(attractor.period, "-cycle") : state_name(start, index, search.network()),
                          join(attractor.basin), cycles ? "" : format_number(search.network().energy(start) + 0.0)});
  }
  return table;
}

}  // namespace hopfield::app
