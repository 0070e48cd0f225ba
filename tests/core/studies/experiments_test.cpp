#include "hopfield/studies/experiments.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "hopfield/gallery.hpp"
#include "hopfield/generators.hpp"
#include "hopfield/studies/theory.hpp"

namespace hopfield {
namespace {

using enum Experiment;
using Numbers = std::vector<double>;

/// The prepared experiment, with changes written as name=value.
ExperimentOptions options_for(Experiment kind, std::string_view changes) {
  ExperimentOptions options = ExperimentOptions::prepared(kind);
  for (const std::string_view change : split(changes, ' ')) {
    if (change.empty()) continue;
    const auto parts = split(change, '=');
    const Settings rows = settings_of(options);
    EXPECT_TRUE(find_setting(rows, parts[0])->parse(parts[1])) << change;
  }
  return options;
}

Result<Chart> attempt(Experiment kind, std::string_view changes, Numbers at = {},
                      std::vector<SharedPattern> memories = {}) {
  const auto sweep = start_experiment(options_for(kind, changes), std::move(memories), std::move(at));
  sweep->finish();
  HOPFIELD_TRY(sweep->status());
  return sweep->chart();
}

Chart run(Experiment kind, std::string_view changes, Numbers at = {}, std::vector<SharedPattern> memories = {}) {
  return attempt(kind, changes, std::move(at), std::move(memories)).value();
}

void expect_near(const Series& series, const Numbers& expected, const Numbers& tolerances) {
  ASSERT_EQ(series.y.size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    EXPECT_NEAR(series.y[i], expected[i], tolerances[i % tolerances.size()]) << series.name << " at " << series.x[i];
  }
}

std::vector<SharedPattern> random_memories(int neurons, int count, double ink = 0.5) {
  Random random(neurons);
  std::vector<SharedPattern> memories(count);
  for (auto& memory : memories) memory = share(biased_pattern({neurons, 1}, ink, random));
  return memories;
}

TEST(OneStep, TheTableFor120Neurons) {
  const Numbers zeroed{.0005, .0115, .0558, .0946, .1365, .1587};
  const Numbers kept{.0001, .0031, .0128, .0185, .0218, .0223};
  const Chart chart = run(one_step, "");
  ASSERT_EQ(chart.series.size(), 5U);
  EXPECT_EQ(chart.series[0].x, (Numbers{12, 24, 48, 70, 100, 120}));
  expect_near(chart.series[2], zeroed, {0.00005});
  expect_near(chart.series[4], kept, {0.00005});
  for (const auto& [measured, exact] : {std::pair{0, 2}, std::pair{1, 4}}) {
    Numbers four_errors;
    for (const double p : chart.series[exact].y) four_errors.push_back(4 * std::sqrt(p / 100'000));
    expect_near(chart.series[measured], chart.series[exact].y, four_errors);
  }
}

TEST(OneStep, HertzKroghAndPalmersTable) {
  const Numbers published{0.001, 0.0036, 0.01, 0.05, 0.1};
  const Chart chart = run(one_step, "neurons=1000 diagonal=zero trials=100000", {105, 138, 185, 370, 610});
  const Numbers tolerances{0.0002, 0.00072, 0.0007, 0.0035, 0.007};
  for (const Series& series : chart.series) expect_near(series, published, tolerances);
}

TEST(OneStep, TiesCountAsTheirRuleSays) {
  // With two neurons and two memories, the field is 0 half the time.
  for (const auto& [tie, error] : {std::pair{"keep", 0.0}, {"plus", 0.25}, {"zero", 0.5}}) {
    const Chart chart = run(one_step, join("neurons=2 diagonal=zero tie=", tie), {2});
    EXPECT_NEAR(chart.series[0].y[0], error, 0.01);
    EXPECT_DOUBLE_EQ(chart.series[1].y[0], error);
  }
}

TEST(OneStep, WholeNetworksAgreeWithSingleTrials) {
  const Chart chart = run(one_step, "patterns=biased ink=0.5 neurons=64 trials=400000", {20});
  EXPECT_NEAR(chart.series[0].y[0], one_step_error(64, 20, false, Tie::plus), 0.002);
  EXPECT_NEAR(chart.series[1].y[0], one_step_error(64, 20, true, Tie::plus), 0.001);
}

TEST(Load, HopfieldsHundredNeurons) {
  const std::string hebb = "storkey=0 projection=0 neurons=100 flips=0 repeats=150 cues=10 ";
  expect_near(run(load, hebb + "units=binary tolerance=0", {5, 10, 15}).series[0], {0.99, 0.61, 0.16}, {0.06});
  expect_near(run(load, hebb + "units=binary tolerance=0.04", {5, 10, 15}).series[0], {0.99, 0.73, 0.28}, {0.06});
  expect_near(run(load, hebb + "tolerance=0", {5, 10, 15}).series[0], {1, 0.97, 0.72}, {0.06});
  expect_near(run(load, hebb + "tolerance=0.04", {5, 10, 15}).series[0], {1, 0.99, 0.88}, {0.06});
}

TEST(Load, RecallCollapsesPastTheCriticalLoad) {
  const Chart chart = run(load, "storkey=0 projection=0 neurons=1000 flips=0 measure=overlap repeats=3 cues=40",
                          {100, 120, 140, 160, 180, 200});
  expect_near(chart.series[0], {0.998, 0.99, 0.93, 0.80, 0.47, 0.36}, {0.003, 0.03, 0.08, 0.15, 0.12, 0.08});
  EXPECT_EQ(chart.series[0].x[2], 0.14);
  EXPECT_EQ(chart.markers.at(0).x, 0.138);
}

TEST(Load, ProjectionAndPerceptronFromTenFlips) {
  const Chart chart = run(
      load, "hebb=0 storkey=0 perceptron=1 diagonal=both neurons=100 tolerance=0 repeats=20 cues=30", {30, 40, 50, 60});
  ASSERT_EQ(chart.series.size(), 3U);
  expect_near(chart.series[0], {1, 0.94, 0.57, 0.11}, {0.08});
  expect_near(chart.series[1], {0.98, 0.30, 0, 0}, {0.08});
  expect_near(chart.series[2], {1, 0.97, 0.74, 0.37}, {0.08});
}

TEST(Load, TheUsersMemoriesHaveNoCriticalLine) {
  const Chart chart = run(load, "patterns=memories flips=0 tolerance=0", {},
                          {share(*glyph('H')), share(*glyph('T')), share(*glyph('E'))});
  EXPECT_TRUE(chart.markers.empty());
  expect_near(chart.series[0], {1, 1, 0}, {0});
  expect_near(chart.series[2], {1, 1, 1}, {0});
}

TEST(Noise, HebbReturnsTheInverseFromACueFlippedPastHalf) {
  const Chart chart = run(noise, "projection=0 exponential=0 neurons=400 stored=3 measure=overlap", {0, 0.2, 0.8, 1});
  expect_near(chart.series[0], {1, 1, -1, -1}, {1e-9});
}

TEST(Noise, OneOfTheUsersMemoriesCanBeCued) {
  // Of these three letters, Hebb holds only T.
  const std::vector memories{share(*glyph('H')), share(*glyph('T')), share(*glyph('A'))};
  EXPECT_EQ(run(noise, "patterns=memories cued=1", {0}, memories).series[1].y[0], 0);
  EXPECT_EQ(run(noise, "patterns=memories cued=2", {0}, memories).series[1].y[0], 1);
  EXPECT_EQ(attempt(noise, "patterns=memories cued=4", {0}, memories).error(),
            "There is no memory 4 to cue: the last is 3.");
}

TEST(Temperature, TimeAveragedOverlapsAtAHalf) {
  const Chart chart = run(temperature, "sweeps=1000 warmUp=0 repeats=100", {0.5});
  EXPECT_NEAR(chart.series[0].y[0], 0.88, 0.06);
  EXPECT_NEAR(chart.series[1].y[0], 0.14, 0.04);
}

std::vector<SharedPattern> orthogonal_memories() {
  std::vector<SharedPattern> memories;
  for (int k = 0; k < 3; ++k) {
    Pattern memory({2000, 1});
    for (int i = 0; i < 2000; ++i) memory.set(i, (i >> k) & 1 ? 1 : -1);
    memories.push_back(share(memory));
  }
  return memories;
}

TEST(Temperature, FewMemoriesFollowTheMeanField) {
  for (const auto* update : {"shuffled", "sequential", "random", "synchronous"}) {
    const Chart chart = run(temperature, join("patterns=memories sweeps=15 warmUp=25 repeats=2 update=", update),
                            {0, 0.3, 0.5, 0.6, 0.8, 1.2}, orthogonal_memories());
    expect_near(chart.series[0], {1, 0.997, 0.958, 0.907, 0.710, 0}, {0, 0.015, 0.015, 0.015, 0.05, 0.15});
    expect_near(chart.series[1], {1, 0.997, 0.958, 0.907, 0.710, 0}, {0.001});
  }
}

TEST(Temperature, AMixtureSurvivesOnlyWhenCold) {
  const Chart chart = run(temperature, "patterns=memories start=mixture update=shuffled sweeps=15 warmUp=25 repeats=4",
                          {0.3, 0.6}, orthogonal_memories());
  // Fallen into one memory, the mean of its three overlaps is a third of that one's.
  expect_near(chart.series[0], {0.48, 0.907 / 3}, {0.03});
}

TEST(StableCount, HebbBesideStorkey) {
  const Numbers loads{10, 15, 20, 30, 40, 50};
  Chart chart = run(stable_count, "storkey=1 diagonal=zero tie=keep repeats=100", loads);
  for (Series& series : chart.series) std::ranges::transform(series.y, loads, series.y.begin(), std::divides());
  expect_near(chart.series[0], {0.97, 0.71, 0.41, 0.05, 0, 0}, {0.06});
  expect_near(chart.series[1], {1, 1, 1, 0.99, 0.89, 0.62}, {0.06});
}

TEST(StableCount, GrowingTheFieldsMatchesTrainingAfresh) {
  for (const auto& [name, tie] : {std::pair{"keep", Tie::keep}, {"plus", Tie::plus}, {"zero", Tie::zero}}) {
    const auto memories = random_memories(13, 30, 0.6);
    const Chart chart = run(stable_count, join("patterns=memories tie=", name), {}, memories);
    for (const bool diagonal : {false, true}) {
      for (std::size_t count = 1; count <= memories.size(); ++count) {
        StabilityCheck check(*train({13, 1}, {.rule = Rule::hebb, .tie = tie, .diagonal = diagonal},
                                    {memories.begin(), memories.begin() + count}));
        check.finish();
        EXPECT_EQ(chart.series[diagonal].y[count - 1], std::ranges::count(check.unstable_cells(), 0U)) << name << count;
      }
    }
  }
}

TEST(StableCount, TheDiagonalFlattersAnOverloadedNetwork) {
  const Chart clean = run(stable_count, "", {300});
  EXPECT_EQ(clean.series[0].y[0], 0);
  EXPECT_GT(clean.series[1].y[0], 60);
  EXPECT_LT(run(stable_count, "flips=0.05 repeats=2", {300}).series[1].y[0], 1);
}

TEST(StableCount, BiasedPatternsAreLostSooner) {
  EXPECT_GT(run(stable_count, "", {10}).series[0].y[0], 9);
  EXPECT_LT(run(stable_count, "patterns=biased", {10}).series[0].y[0], 3);
}

/// Whether every pattern is a fixed point, by the literal covariance rule.
bool all_held(std::span<const SharedPattern> patterns, double activity, double threshold, bool diagonal) {
  const auto x = [](const SharedPattern& pattern, std::size_t i) { return (*pattern)[i] > 0 ? 1.0 : 0.0; };
  const std::size_t n = patterns.front()->size();
  for (const SharedPattern& state : patterns) {
    for (std::size_t i = 0; i < n; ++i) {
      double field = -threshold;
      for (const SharedPattern& stored : patterns) {
        for (std::size_t j = 0; j < n; ++j) {
          if (diagonal || i != j) field += (x(stored, i) - activity) * (x(stored, j) - activity) * x(state, j);
        }
      }
      if ((field > -1e-9) != (x(state, i) > 0)) return false;
    }
  }
  return true;
}

TEST(Sparse, MatchesTheLiteralCovarianceRule) {
  // The two have equal ink, so their order makes no difference.
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const std::vector memories{share(sparse_pattern({15, 1}, 0.2, random)),
                               share(sparse_pattern({15, 1}, 0.2, random))};
    const Chart chart = run(sparse, "patterns=memories diagonal=both from=-1 to=3 step=0.04 repeats=2", {}, memories);
    for (const bool diagonal : {false, true}) {
      const Series& series = chart.series[diagonal];
      for (std::size_t i = 0; i < series.x.size(); ++i) {
        const auto held = [&](std::size_t count) {
          return all_held(std::span(memories).first(count), 0.2, series.x[i], diagonal);
        };
        EXPECT_EQ(series.y[i], !held(1) ? 0 : held(2) ? 2 : 1) << series.x[i];
      }
    }
  }
}

TEST(Sparse, SparserPatternsNeedALowerThreshold) {
  const Chart chart = run(sparse, "");
  ASSERT_EQ(chart.series.size(), 3U);
  EXPECT_EQ(chart.series[2].name, "Activity 0.01");
  const auto best = [&](int curve) {
    return chart.series[curve].x[std::ranges::max_element(chart.series[curve].y) - chart.series[curve].y.begin()];
  };
  EXPECT_GT(best(0), 6);
  EXPECT_NEAR(best(1), 4, 0.5);
  EXPECT_LT(best(2), 1);
  EXPECT_EQ(chart.series[0].y.back(), 0);
}

TEST(Experiments, ASeedFixesEveryResult) {
  for (const auto& [kind, changes] : {std::pair{load, "repeats=2 to=40"},
                                      {noise, "repeats=2"},
                                      {one_step, "trials=2000"},
                                      {temperature, "repeats=2 sweeps=5"},
                                      {stable_count, "repeats=2 to=40"},
                                      {sparse, "repeats=2"},
                                      {capacity, "repeats=2 to=40"}}) {
    const Table first = tabulate(run(kind, changes), 15);
    EXPECT_EQ(tabulate(run(kind, changes), 15).rows, first.rows);
    EXPECT_NE(tabulate(run(kind, join(changes, " seed=2")), 15).rows, first.rows);
  }
}

TEST(Experiments, CurvesFillInAsProgressRises) {
  const auto sweep = start_experiment(options_for(noise, "repeats=2"));
  EXPECT_TRUE(sweep->chart().series.empty());
  while (sweep->progress() < 0.5) sweep->advance();
  EXPECT_FALSE(sweep->done());
  for (const Series& series : sweep->chart().series) EXPECT_EQ(series.y.size(), 21U);
}

TEST(Experiments, RefusalsNameTheirCause) {
  EXPECT_EQ(attempt(load, "hebb=0 storkey=0 projection=0").error(), "Choose at least one rule.");
  EXPECT_EQ(attempt(load, "from=50 to=10").error(), "The sweep ends at 10, before its start at 50.");
  EXPECT_EQ(attempt(load, "from=1 to=10000 step=1").error(), "A sweep has at most 1000 points.");
  EXPECT_EQ(attempt(noise, "", {2}).error(), "Each value along the plot must be a number from 0 to 1.");
  EXPECT_TRUE(attempt(noise, "patterns=memories").error().starts_with("There are no memories"));
  EXPECT_EQ(attempt(temperature, "stored=2 start=mixture").error(), "A mixture needs three memories.");
  EXPECT_TRUE(attempt(temperature, "neurons=10000 stored=10000").error().contains("at most"));
  EXPECT_TRUE(attempt(capacity, "perceptron=1 to=3000").error().contains("2,500"));
  EXPECT_TRUE(attempt(load, "neurons=10000 from=400 to=7200 step=400").error().contains("past the limit"));
  EXPECT_TRUE(attempt(sparse, "neurons=10000 stored=10000").error().contains("at most"));
  EXPECT_TRUE(attempt(noise, "perceptron=1 hebb=0 projection=0 exponential=0 neurons=3000").error().contains("2,500"));
}

}  // namespace
}  // namespace hopfield
