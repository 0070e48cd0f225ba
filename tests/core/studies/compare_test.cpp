#include "hopfield/studies/compare.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "hopfield/recall.hpp"

namespace hopfield {
namespace {

using enum Arrangement;

std::vector<SharedPattern> digits() { return {example_digits()[0].pattern, example_digits()[1].pattern}; }

template <class Item>
bool is(const Item& item, Rule rule, Arrangement arrangement) {
  return item.entrant.contender.network.rule == rule && item.entrant.arrangement == arrangement;
}

std::vector<std::size_t> wrong_cells(std::size_t target, std::initializer_list<std::size_t> flips, Rule rule,
                                     Arrangement arrangement) {
  Pattern cue = *digits()[target];
  for (const std::size_t cell : flips) cue.set(cell, static_cast<Cell>(-cue[cell]));
  Comparison comparison(digits(), target, cue, {});
  comparison.finish();
  const auto run = std::ranges::find_if(comparison.runs(), [&](const auto& r) { return is(r, rule, arrangement); });
  std::vector<std::size_t> wrong;
  for (std::size_t cell = 0; cell < 100; ++cell) {
    if (run->after(10).state[cell] != comparison.original()[cell]) wrong.push_back(cell);
  }
  return wrong;
}

TEST(Compare, TheArticlesTableInBothArrangements) {
  struct Row {
    Rule rule;
    Arrangement arrangement;
    std::array<double, 2> exact;
    std::array<double, 2> wrong;
  };
  SuccessRates rates(digits(), {});
  rates.finish();
  ASSERT_EQ(rates.scores().size(), 12U);
  for (const Row& row :
       {Row{Rule::newhop, rows, {0.007, 0.011}, {10.6, 9.8}}, Row{Rule::hebb, columns, {0.71, 0}, {2.0, 15.9}},
        Row{Rule::hebb, rows, {0.46, 0}, {3.2, 29.2}}, Row{Rule::newhop, whole, {1, 1}, {0, 0}},
        Row{Rule::hebb, whole, {1, 1}, {0, 0}}}) {
    for (const SuccessRates::Score& score : rates.scores()) {
      if (!is(score, row.rule, row.arrangement)) continue;
      EXPECT_NEAR(score.exact.mean(), row.exact[score.memory], 0.04);
      EXPECT_NEAR(score.wrong_cells.mean(), row.wrong[score.memory], 0.5);
      EXPECT_EQ(score.stable, row.exact[score.memory] > 0);
    }
  }
}

TEST(Compare, TheBooksNoisyDigitsKeepTwoWrongCells) {
  using Cells = std::vector<std::size_t>;
  EXPECT_EQ(wrong_cells(0, {12, 15, 22, 36, 44, 57, 71, 84, 98}, Rule::newhop, rows), (Cells{14, 15}));
  EXPECT_EQ(wrong_cells(1, {4, 7, 22, 24, 33, 35, 84, 93}, Rule::newhop, rows), (Cells{34, 35}));
}

TEST(Compare, TheColumnNetworkCannotHoldTheCleanTwo) { EXPECT_EQ(wrong_cells(1, {}, Rule::hebb, columns).size(), 8U); }

TEST(Compare, StepsOfACycleGoOnAlternating) {
  const Shape shape{10, 10};
  const std::vector dots{share(Pattern::from_planes(shape, {1, 0})), share(Pattern::from_planes(shape, {2, 0}))};
  Comparison comparison(dots, 0, Pattern(shape),
                        {.lineup = Lineup::of({Rule::hebb}, Tie::keep, Update::synchronous), .arrangements = {true}});
  comparison.finish();
  for (std::size_t step = 0; step <= 10; ++step)
    EXPECT_EQ(comparison.runs()[0].after(step).state.ink_count(), step % 2 * 2);
}

TEST(Compare, ShuffledStepsEndWhereOneRecallDoes) {
  const CompareOptions options{.lineup = Lineup::of({Rule::storkey}), .arrangements = {true}, .noise = 0.45, .seed = 5};
  const Pattern cue = noisy_cue(*digits()[1], options);
  Comparison comparison(digits(), 1, cue, options);
  comparison.finish();
  EXPECT_EQ(comparison.runs()[0].after(10).state,
            recall(*train({}, {.rule = Rule::storkey}, digits()), cue, {.seed = 5}).state);
}

TEST(Compare, ALineCleanedOnceScoresAsIfCleanedAfresh) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const CompareOptions options{.trials = 1, .seed = seed};
    SuccessRates rates(digits(), options);
    Comparison comparison(digits(), 0, noisy_cue(*digits()[0], options), options);
    rates.finish();
    comparison.finish();
    for (std::size_t i = 0; i < comparison.runs().size(); ++i) {
      EXPECT_EQ(rates.scores()[2 * i].wrong_cells.mean(), distance(comparison.runs()[i].after(10).state, *digits()[0]));
    }
  }
}

TEST(Compare, RefusalsNameTheirCause) {
  const auto refusal = [](std::vector<SharedPattern> memories, const CompareOptions& options) {
    SuccessRates rates(std::move(memories), options);
    rates.finish();
    return rates.status().error();
  };
  EXPECT_TRUE(refusal({}, {}).starts_with("There are no memories"));
  EXPECT_EQ(refusal(digits(), {.arrangements = {}}), "Choose at least one arrangement.");
  EXPECT_TRUE(refusal(std::vector(1001, digits()[0]), {.arrangements = {false, true}}).contains("over 10,000 lines"));
}

}  // namespace
}  // namespace hopfield
