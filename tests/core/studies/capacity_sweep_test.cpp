#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "hopfield/generators.hpp"
#include "hopfield/studies/experiments.hpp"
#include "hopfield/studies/theory.hpp"

namespace hopfield {
namespace {

ExperimentOptions capacity_of(Rule rule, int degree = 3) {
  ExperimentOptions options = ExperimentOptions::prepared(Experiment::capacity);
  options.lineup.rules = Lineup::of({rule}).rules;
  options.lineup.network.degree = degree;
  return options;
}

Chart capacities(const ExperimentOptions& options, std::vector<double> neurons) {
  const auto sweep = start_experiment(options, {}, std::move(neurons));
  sweep->finish();
  EXPECT_TRUE(sweep->status());
  return sweep->chart();
}

/// Whether nine in ten are fixed points of E = -sum m^degree, with ties to +1. Degree 2 makes Hebb's decisions.
bool naively_held(std::span<const Pattern> memories, int degree) {
  const auto is_fixed = [&](const Pattern& state) {
    const std::size_t neurons = state.shape().cells();
    std::vector<double> fields(neurons);
    for (const Pattern& memory : memories) {
      int sum = 0;
      for (std::size_t i = 0; i < neurons; ++i) sum += memory[i] * state[i];
      for (std::size_t i = 0; i < neurons; ++i) {
        const int rest = sum - memory[i] * state[i];
        fields[i] += std::pow(rest + memory[i], degree) - std::pow(rest - memory[i], degree);
      }
    }
    for (std::size_t i = 0; i < neurons; ++i) {
      if ((fields[i] >= 0) != (state[i] > 0)) return false;
    }
    return true;
  };
  return 10 * std::ranges::count_if(memories, is_fixed) >= 9 * std::ssize(memories);
}

TEST(CapacitySweep, FindsALoadThatANaiveJudgeHoldsAndOneMoreThatItDoesNot) {
  for (const auto& [rule, degree, neurons] :
       {std::tuple{Rule::hebb, 2, 37}, {Rule::hebb, 2, 150}, {Rule::polynomial, 3, 40}, {Rule::polynomial, 4, 21}}) {
    for (std::uint32_t seed = 1; seed <= 6; ++seed) {
      ExperimentOptions options = capacity_of(rule, degree);
      options.repeats = 1;
      options.cues = 10'000;
      options.seed = seed;
      const auto found = static_cast<std::size_t>(capacities(options, {1.0 * neurons}).series[0].y.at(0));
      Random stream(seed, static_cast<std::uint64_t>(neurons) << 32U);
      std::vector<Pattern> memories;
      while (memories.size() <= found) memories.push_back(random_pattern({neurons, 1}, stream));
      EXPECT_TRUE(found > 0 && naively_held(std::span(memories).first(found), degree)) << neurons << " " << seed;
      EXPECT_FALSE(naively_held(memories, degree)) << neurons << " " << seed;
    }
  }
}

TEST(CapacitySweep, LiesNearTheLawsAtAHundredNeurons) {
  for (const auto& [rule, name, law] : {std::tuple{Rule::hebb, "Hebb, theory: N / (2 ln N)", 10.86},
                                        {Rule::storkey, "Storkey, theory: N / sqrt(2 ln N)", 32.95},
                                        {Rule::projection, "Projection, theory: N", 100.0},
                                        {Rule::polynomial, "Polynomial memory, theory: N^2 / (6 ln N)", 361.91}}) {
    const Chart chart = capacities(capacity_of(rule), {100});
    ASSERT_EQ(chart.series.size(), 2U);
    EXPECT_EQ(chart.series[1].name, name);
    EXPECT_NEAR(chart.series[1].y.at(0), law, 0.01);
    EXPECT_NEAR(chart.series[0].y.at(0) / law, 1, 0.25) << name;
  }
}

TEST(CapacitySweep, AFewErrorsBringHebbToTheCriticalLoad) {
  ExperimentOptions options = capacity_of(Rule::hebb);
  options.tolerance = 0.03;
  options.cues = 20;
  const Chart chart = capacities(options, {400});
  EXPECT_DOUBLE_EQ(chart.series.at(1).y.at(0), 0.138 * 400);
  EXPECT_NEAR(chart.series[0].y.at(0), 0.138 * 400, 10);
}

TEST(CapacitySweep, DrawsNoLawWhereNoneApplies) {
  ExperimentOptions noisy = capacity_of(Rule::hebb);
  noisy.flips = 0.1;
  ExperimentOptions binary = capacity_of(Rule::hebb);
  binary.lineup.network.units = Units::binary;
  ExperimentOptions rectified = capacity_of(Rule::polynomial);
  rectified.lineup.network.rectified = true;
  for (const ExperimentOptions& options : {noisy, binary, rectified})
    EXPECT_EQ(capacities(options, {30}).series.size(), 1U);
}

TEST(CapacitySweep, ASearchThatRanOutOfMemoriesIsOnlyALowerBound) {
  ExperimentOptions options = capacity_of(Rule::exponential);
  options.memories = 50;
  const Chart chart = capacities(options, {6, 40});
  ASSERT_EQ(chart.series.size(), 2U);
  EXPECT_EQ(chart.series[0].x, std::vector<double>{6});
  EXPECT_TRUE(chart.series[1].name.ends_with(", at least"));
  EXPECT_EQ(chart.series[1].y, std::vector<double>{50});
}

TEST(CapacitySweep, EveryRuleHasOne) {
  for (const Rule rule : learning_rules()) {
    ExperimentOptions options = capacity_of(rule);
    options.memories = 6;
    options.repeats = 2;
    const Table table = tabulate(capacities(options, {2, 16}), 6);
    EXPECT_EQ(table.rows.size(), 2U) << rule_info(rule).name;
  }
}

TEST(ExperimentRange, ScalesWhereItGrowsWithTheNeurons) {
  const auto range = [](Experiment kind, int neurons) {
    const ExperimentOptions options = scaled_to(ExperimentOptions::prepared(kind), neurons);
    return std::vector{options.from, options.to, options.step};
  };
  EXPECT_EQ(range(Experiment::load, 1000), (std::vector<double>{40, 720, 40}));
  EXPECT_EQ(range(Experiment::load, 2), (std::vector<double>{1, 1, 1}));
  EXPECT_EQ(range(Experiment::stable_count, 10'000), (std::vector<double>{100, 10'000, 100}));
  EXPECT_EQ(range(Experiment::sparse, 50), (std::vector<double>{0, 5, 0.125}));
  EXPECT_EQ(range(Experiment::noise, 50), (std::vector<double>{0, 1, 0.05}));
}

}  // namespace
}  // namespace hopfield
