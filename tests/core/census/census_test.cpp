#include "hopfield/studies/census.hpp"

#include <map>

#include "hopfield/alignment.hpp"
#include "hopfield/studies/attractors.hpp"
// Last, or GCC takes the names of the update orders above to shadow its own.
#include "core/network/support.hpp"

namespace hopfield {
namespace {

using StartKind = StartSet::Kind;

std::unique_ptr<Census> counted_ends(const SharedNetwork& network, const StartSet::Options& starts,
                                     const RecallOptions& options = {}, std::size_t kept_cells = 1U << 28U) {
  auto census =
      std::make_unique<Census>(network, StartSet::make(*network, starts, options.seed).value(), options, kept_cells);
  census->finish();
  return census;
}

/// Each start must end as it does when recalled alone, and the ranking must be that of the counts.
void expect_as_single_recalls(const SharedNetwork& network, const StartSet::Options& starts, RecallOptions options) {
  const auto census = counted_ends(network, starts, options);
  ASSERT_EQ(census->trials().size(), census->starts().size());
  std::vector<std::uint32_t> counts(census->ends().size());
  for (std::size_t start = 0; start < census->trials().size(); ++start) {
    options.seed = census->starts().seed(start);
    const Pattern cue = census->starts().pattern(start);
    const Outcome alone = recall(network, options.align ? align(cue, network->memories()).cue : cue, options);
    const Census::Trial trial = census->trials()[start];
    const Census::End& end = census->ends()[trial.end];
    ++counts[trial.end];
    ASSERT_EQ(trial.sweeps, alone.sweeps);
    ASSERT_EQ(end.stop, alone.stop);
    ASSERT_EQ(std::ssize(end.states), std::max(alone.period, 1));
    ASSERT_EQ(std::ranges::count(end.states, alone.state), 1);
    if (options.input == 0) {
      ASSERT_EQ(census->find(alone), &end);
    }
    if (alone.stop == Stop::cycle || !alone.values.empty()) continue;
    ASSERT_EQ(end.match->kind, alone.match->kind);
    ASSERT_EQ(end.match->index, alone.match->index);
    ASSERT_NEAR(end.energy, network->energy(alone.state), 1e-9);
    const Pattern& nearest = *network->memories()[end.nearest];
    ASSERT_EQ(end.cells_away, distance(alone.state, end.nearer_inverse ? inverted(nearest) : nearest));
  }
  for (std::size_t rank = 0; rank < counts.size(); ++rank) {
    const std::uint32_t index = census->ranking()[rank];
    ASSERT_EQ(census->ends()[index].rank, rank);
    ASSERT_EQ(census->ends()[index].count, counts[index]);
    ASSERT_LE(counts[index], counts[census->ranking()[rank - (rank > 0 ? 1 : 0)]]);
  }
}

TEST(Census, EachStartEndsAsItDoesAlone) {
  Random random(5);
  const Patterns memories = random_patterns({6, 5}, 4, random);
  for (const Rule rule : all_rules()) {
    SCOPED_TRACE(rule_info(rule).name);
    for (const RecallOptions& options : {RecallOptions{.seed = 9}, synchronous})
      expect_as_single_recalls(trained({.rule = rule}, memories), {.count = 40}, options);
  }
  const SharedNetwork hebb = trained({.rule = Rule::hebb}, memories);
  for (const RecallOptions& options :
       std::vector<RecallOptions>{{.temperature = 0.3, .max_sweeps = 5},
                                  {.max_sweeps = 1},
                                  {.update = Update::synchronous, .input = 0.2},
                                  {.order = {3, 1, 2, 29}},
                                  {.update = Update::synchronous, .temperature = 1, .max_sweeps = 41, .anneal = true}})
    expect_as_single_recalls(hebb, {.count = 60}, options);
  expect_as_single_recalls(hebb, {.kind = StartKind::noisy, .count = 1}, {});
  expect_as_single_recalls(trained({.rule = Rule::hebb, .tie = Tie::zero}, memories), {.count = 200}, synchronous);
  expect_as_single_recalls(trained({}, letters("HT")), {.kind = StartKind::cues, .cues = letters("IL1")},
                           {.align = true});
}

TEST(Census, EachOfAllStatesEndsAsItDoesAlone) {
  Random random(8);
  const Patterns memories = random_patterns({4, 2}, 3, random);
  for (const NetworkOptions& network : std::vector<NetworkOptions>{{},
                                                                   {.rule = Rule::hebb},
                                                                   {.rule = Rule::hebb, .tie = Tie::zero},
                                                                   {.rule = Rule::hebb, .cut = 0.3},
                                                                   {.rule = Rule::custom, .symmetric = false}}) {
    for (const RecallOptions& options :
         {RecallOptions{}, synchronous, sequential, {.update = Update::synchronous, .max_sweeps = 2}})
      expect_as_single_recalls(trained(network, memories), {.kind = StartKind::all}, options);
  }
}

TEST(Census, AllStatesGiveTheBasinsOfEveryAttractor) {
  Random random(2);
  const Patterns memories = random_patterns({9, 1}, 3, random);
  int long_cycles = 0;
  for (const NetworkOptions& options : std::vector<NetworkOptions>{
           {.rule = Rule::hebb}, {.rule = Rule::custom}, {.rule = Rule::custom, .symmetric = false}}) {
    for (const auto& [listed, recalled] : std::vector<std::pair<AttractorOptions, RecallOptions>>{
             {{}, synchronous},
             {{AttractorOptions::Order::sequential}, sequential},
             {{AttractorOptions::Order::sequential, {4, 0, 8, 2, 6, 1, 7, 5, 3}},
              {.order = {4, 0, 8, 2, 6, 1, 7, 5, 3}}}}) {
      AttractorSearch search({9, 1}, options, memories, listed);
      search.finish();
      std::map<Word, std::uint32_t> basins;
      for (const auto& attractor : search.attractors()) basins[attractor.first] = attractor.basin;
      const auto census = counted_ends(trained(options, memories), {.kind = StartKind::all}, recalled);
      std::map<Word, std::uint32_t> counts;
      for (const Census::End& end : census->ends()) {
        Word lowest = ~Word{0};
        for (const Pattern& state : end.states) lowest = std::min(lowest, state.ink().front());
        counts[lowest] = end.count;
        long_cycles += end.period > 2 ? 1 : 0;
      }
      EXPECT_EQ(counts, basins);
    }
  }
  EXPECT_GT(long_cycles, 0);
}

// One memory draws in every state that is nearer to it than to its inverse.
TEST(Census, OneMemorysBasinReachesNearlyHalfway) {
  const SharedNetwork network = trained({.rule = Rule::hebb}, letters("H"));
  const auto noisy = counted_ends(network, {.kind = StartKind::noisy});
  EXPECT_EQ(noisy->basin_radius(0), 45U);
  EXPECT_NEAR(noisy->returned(0, 10), 0.5, 0.2);
  for (std::size_t start = 0; start < 11; ++start)
    EXPECT_EQ(distance(noisy->starts().pattern(start), *network->memories()[0]), 5 * start);

  const auto random = counted_ends(network, {});
  ASSERT_EQ(random->ends().size(), 2U);
  EXPECT_NEAR(random->ends()[0].count, 500, 60);
  EXPECT_EQ(random->ends()[0].states[0], inverted(random->ends()[1].states[0]));
}

TEST(Census, AnUnstableMemoryHasNoRadiusAndARepeatedOneHas) {
  const SharedNetwork crowded = trained({.rule = Rule::hebb}, letters("HTE"));
  const auto census = counted_ends(crowded, {.kind = StartKind::noisy, .count = 1});
  EXPECT_EQ(census->starts().size(), 330U);
  EXPECT_LT(stable_count(crowded), 3U);
  for (std::size_t k = 0; k < 3; ++k) EXPECT_EQ(census->basin_radius(k).has_value(), unstable_cells(crowded)[k] == 0);
  EXPECT_EQ(counted_ends(trained({.rule = Rule::hebb}, letters("HH")), {.kind = StartKind::noisy})->basin_radius(1),
            45U);
}

TEST(Census, CountsStayExactWhenStatesAreNotKept) {
  const SharedNetwork network = trained({.rule = Rule::custom}, {share(Pattern({6, 4}))});
  const auto whole = counted_ends(network, {.count = 300});
  const auto short_of_room = counted_ends(network, {.count = 300}, {}, 8 * 256);
  ASSERT_GT(whole->ends().size(), 8U);
  EXPECT_EQ(short_of_room->ranking(), whole->ranking());
  EXPECT_EQ(std::ranges::count_if(short_of_room->ends(), [](const auto& end) { return !end.states.empty(); }), 8);
}

TEST(Census, OnlyTrueMinimaAreCalledSo) {
  const auto minima = [](std::vector<double> weights, const RecallOptions& options = sequential) {
    const NetworkOptions given{.rule = Rule::custom,
                               .diagonal = true,
                               .weights = std::make_shared<const std::vector<double>>(std::move(weights)),
                               .symmetric = false};
    const auto census = counted_ends(train({2, 1}, given, {}).value(), {.kind = StartKind::all}, options);
    return std::ranges::count(census->ends(), true, &Census::End::minimum);
  };
  EXPECT_EQ(minima({0, 1, 1, 0}), 2);
  EXPECT_EQ(minima({0, 1, 1, 0}, synchronous), 2) << "and one cycle";
  EXPECT_EQ(minima({0, 1, 2, 0}), 0) << "no energy descends";
  EXPECT_EQ(minima({5, 1, 1, 5}), 0) << "the diagonal holds the maxima too";
  EXPECT_EQ(minima({0, 0, 0, 0}, {.input = 1}), 0);
}

TEST(Census, RefusalsNameTheirCause) {
  const auto refusal = [](Shape shape, const StartSet::Options& options) {
    return StartSet::count(shape, 0, options).error();
  };
  EXPECT_EQ(refusal({7, 3}, {.kind = StartKind::all}), "All states can be tried for up to 20 neurons, not 21.");
  EXPECT_EQ(refusal({}, {.count = most_census_starts + 1}), "From 1 to 1,048,576 starts can be tried, not 1,048,577.");
  EXPECT_TRUE(refusal({}, {.kind = StartKind::noisy}).contains("no memories"));
  EXPECT_TRUE(refusal({}, {.kind = StartKind::cues}).contains("no cues"));
  EXPECT_TRUE(refusal({2, 2}, {.kind = StartKind::cues, .cues = letters("H")}).contains("shape"));
}

}  // namespace
}  // namespace hopfield
