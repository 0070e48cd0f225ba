#include "app/views/setups.hpp"

#include "hopfield/limits.hpp"

namespace hopfield::app {
namespace {

constexpr auto sources = std::to_array<Choice>({{"example", "Digits 1 and 2"}, {"memories", "My memories"}});
constexpr auto cues = std::to_array<Choice>({{"noisy", "A noisy memory"}, {"drawing", "My drawing"}});
constexpr auto modes = std::to_array<Choice>({{"plane", "Two neurons"}, {"attractors", "Every attractor"}});
/// In the order of Experiment.
constexpr auto experiment_sections =
    std::to_array<std::string_view>({"load", "noise", "oneStep", "temperature", "stableCount", "sparse"});

Settings joined(Settings first, const Settings& second) {
  for (const Setting& row : second) first.push_back(row);
  return first;
}

}  // namespace

Settings settings_of(CompareSetup& setup) {
  const bool own = setup.source == CompareSetup::Source::memories;
  return joined({{.name = "patterns",
                  .label = "Memories",
                  .help = "The example's two digits, or the memories stored under Recall.",
                  .field = choice_field(setup.source),
                  .choices = sources},
                 {.name = "cue",
                  .label = "Cue",
                  .help = "A drawing is judged against the memory nearest to it.",
                  .field = choice_field(setup.cue),
                  .choices = cues,
                  .applies = own},
                 {.name = "memory",
                  .label = "Original",
                  .help = "The number of the memory that the noisy cue is made from.",
                  .field = &setup.memory,
                  .min = 1,
                  .max = limits::memories,
                  .applies = !own || setup.cue == CompareSetup::Cue::noisy}},
                settings_of(setup.options));
}

Settings attractor_settings(NetworkOptions& network) {
  Settings rows = settings_of(network);
  std::erase_if(rows, [](const Setting& row) { return row.name == "scale" || row.name == "halfEnergy"; });
  return rows;
}

Settings settings_of(StateSpaceSetup& setup) {
  return joined(
      {{.name = "mode",
        .label = "Show",
        .help = "The plane of two real-valued neurons, or the attractors of a small binary network.",
        .field = choice_field(setup.mode),
        .choices = modes},
       {.name = "ownMemories",
        .label = "Use my memories",
        .help = "Lists the attractors of the network under Recall, if it has memories and 20 neurons or fewer.",
        .field = &setup.own_memories}},
      joined(settings_of(setup.plane),
             joined(settings_of(setup.attractors), attractor_settings(setup.example_network))));
}

Settings settings_of(ResonanceSetup& setup) {
  Settings rows = settings_of(setup.channel);
  rows.push_back({.name = "tracedRow",
                  .label = "Traced row",
                  .help = "How far down the picture the traced row lies, from 0 to 1.",
                  .field = &setup.traced_row,
                  .step = 0.01});
  return joined(std::move(rows), settings_of(setup.curves));
}

ExperimentsSetup::ExperimentsSetup() {
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = ExperimentOptions::prepared(static_cast<Experiment>(i));
}

Settings settings_of(ExperimentsSetup& setup) {
  return {{.name = "kind",
           .label = "Experiment",
           .help = "The experiment that is open. Each keeps settings of its own.",
           .field = choice_field(setup.shown),
           .choices = experiment_choices}};
}

std::vector<Section> sections_of(ViewSetups& setups) {
  std::vector<Section> sections;
  sections.push_back({"compare", settings_of(setups.compare)});
  sections.push_back({"stateSpace", settings_of(setups.state_space)});
  sections.push_back({"resonance", settings_of(setups.resonance)});
  sections.push_back({"experiments", settings_of(setups.experiments)});
  for (std::size_t i = 0; i < experiment_sections.size(); ++i) {
    sections.push_back({experiment_sections[i], settings_of(setups.experiments.all[i])});
  }
  sections.push_back({"tour", settings_of(setups.tour)});
  return sections;
}

Result<> check(const ViewSetups& setups) {
  if (!setups.cities.empty()) HOPFIELD_TRY(check_cities(setups.cities));
  return check_starts(setups.starts);
}

}  // namespace hopfield::app
