#include "hopfield/studies/lineup.hpp"

#include <algorithm>

namespace hopfield {
namespace {

constexpr auto diagonals = std::to_array<Choice>({{"zero", "Zeroed"}, {"kept", "Kept"}, {"both", "Both"}});

Settings rows_of(NetworkOptions& network, RecallOptions& recall) {
  Settings rows = settings_of(network);
  for (const Setting& row : settings_of(recall, network)) rows.push_back(row);
  return rows;
}

/// The rows of the network and the recall, of which only `applies` may be used.
Settings rows_under(Rule rule, Lineup lineup) {
  lineup.network.rule = rule;
  return rows_of(lineup.network, lineup.recall);
}

}  // namespace

Lineup Lineup::of(std::initializer_list<Rule> rules, Tie tie, Update update) {
  Lineup lineup;
  for (const Rule rule : rules) lineup.rules[static_cast<std::size_t>(rule)] = true;
  lineup.network.tie = tie;
  lineup.recall.update = update;
  return lineup;
}

Settings settings_of(Lineup& lineup) {
  Settings conventions{{.name = "diagonal",
                        .label = "Diagonal",
                        .help = "Whether each neuron keeps its weight to itself. Both tries the two side by side.",
                        .field = choice_field(lineup.diagonal),
                        .choices = diagonals}};
  const Settings shared = rows_of(lineup.network, lineup.recall);
  for (const auto* name : {"update", "tie", "units", "beta", "degree", "rectified", "margin"}) {
    conventions.push_back(*find_setting(shared, name));
  }
  for (Setting& row : conventions) row.applies = false;

  Settings rows;
  for (std::size_t i = 0; i < Lineup::rule_count; ++i) {
    const RuleInfo& info = rule_info(static_cast<Rule>(i));
    rows.push_back({.name = info.name, .label = info.label, .help = "Tries this rule.", .field = &lineup.rules[i]});
    if (!lineup.rules[i]) continue;
    const Settings own = rows_under(static_cast<Rule>(i), lineup);
    for (Setting& row : conventions) row.applies |= find_setting(own, row.name)->applies;
  }
  for (const Setting& row : conventions) rows.push_back(row);
  return rows;
}

Result<std::vector<Contender>> contenders(const Lineup& lineup) {
  using enum Lineup::Diagonal;
  std::vector<Contender> chosen;
  for (std::size_t i = 0; i < Lineup::rule_count; ++i) {
    if (!lineup.rules[i]) continue;
    const auto rule = static_cast<Rule>(i);
    const bool has_diagonal = find_setting(rows_under(rule, lineup), "diagonal")->applies;
    // Legends and captions have little room, and this rule is best known by its short name.
    Contender contender{std::string(rule == Rule::newhop ? rule_info(rule).name : rule_info(rule).label),
                        lineup.network};
    contender.network.rule = rule;
    if (!has_diagonal || lineup.diagonal != kept) chosen.push_back(contender);
    if (!has_diagonal || lineup.diagonal == zero) continue;
    contender.name += ", diagonal kept";
    contender.network.diagonal = true;
    chosen.push_back(contender);
  }
  if (chosen.empty()) return failure("Choose at least one rule.");
  return chosen;
}

Routine train_into(SharedNetwork& trained, Shape shape, const NetworkOptions& options,
                   std::span<const SharedPattern> memories) {
  trained.reset();
  const auto training = Training::start(shape, options, {memories.begin(), memories.end()});
  if (!training) co_yield failure(training.error());
  co_await **training;
  trained = (*training)->network();
}

}  // namespace hopfield
