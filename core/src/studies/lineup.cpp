#include "hopfield/studies/lineup.hpp"

#include <cassert>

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
  for (const Rule rule : rules) {
    assert(rule_info(rule).learns);
    lineup.tries(rule) = true;
  }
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
  for (const Rule rule : learning_rules()) {
    const RuleInfo& info = rule_info(rule);
    rows.push_back({.name = info.name, .label = info.label, .help = "Tries this rule.", .field = &lineup.tries(rule)});
    if (!lineup.tries(rule)) continue;
    const Settings own = rows_under(rule, lineup);
    for (Setting& row : conventions) row.applies |= find_setting(own, row.name)->applies;
  }
  for (Setting& row : conventions) {
    row.reason = row.applies ? "" : "is for other rules";
    row.minor = true;
    rows.push_back(row);
  }
  return rows;
}

Result<std::vector<Contender>> contenders(const Lineup& lineup) {
  using enum Lineup::Diagonal;
  std::vector<Contender> chosen;
  for (const Rule rule : learning_rules()) {
    if (!lineup.tries(rule)) continue;
    const bool has_diagonal = rule_info(rule).takes.has(RuleOption::diagonal);
    Contender contender{std::string(rule_info(rule).short_label), lineup.network};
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
