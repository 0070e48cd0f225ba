// Biases, a held cue, a given order, cuts and annealing. judge_test.cpp compares them with the naive version.
#include "core/network/support.hpp"
#include "hopfield/timeline.hpp"

namespace hopfield {
namespace {

NeuronValues listed(std::vector<double> values) {
  return std::make_shared<const std::vector<double>>(std::move(values));
}

// Fausett, Fundamentals of Neural Networks (1994), example 3.22.
TEST(Textbook, RepairsTwoMistakesInTheGivenOrderWithTheCueAsInput) {
  const SharedNetwork network =
      trained({.rule = Rule::hebb, .scale = Scale::one, .units = Units::binary}, rows({"1110"}));
  Timeline timeline(network, row("0010"), {.input = 1, .order = {0, 3, 2, 1}});
  timeline.finish();
  EXPECT_EQ(timeline.steps(), 8);
  std::int64_t step = 0;
  for (const auto& [neuron, state] : {std::pair{0U, "1010"}, {3U, "1010"}, {2U, "1010"}, {1U, "1110"}}) {
    timeline.seek(++step);
    timeline.finish();
    EXPECT_EQ(timeline.moment().neuron, neuron);
    EXPECT_EQ(timeline.moment().state, row(state));
  }
  // Three pairs of weight 1, and the one input.
  EXPECT_EQ(timeline.outcome()->energy, -4);
}

TEST(Textbook, CountsTheNeuronsThatAnOrderHoldsBack) {
  for (const Rule rule : {Rule::hebb, Rule::exponential}) {
    const Outcome outcome = recall(trained({.rule = rule}, rows({"11110000"})), row("00110001"), {.order = {0}});
    EXPECT_EQ(outcome.state, row("10110001"));
    EXPECT_EQ(outcome.stop, Stop::fixed_point);
    EXPECT_EQ(outcome.held_back, 2U);
  }
}

TEST(Textbook, ASweepThatUndoesItsOwnChangeIsACycle) {
  const auto contrary = train(line(1), {.rule = Rule::custom, .diagonal = true, .weights = listed({-1})}, {});
  const Outcome outcome = recall(contrary.value(), row("1"), {.order = {0, 0}});
  EXPECT_EQ(outcome.stop, Stop::cycle);
  EXPECT_EQ(outcome.period, 1);
}

TEST(Textbook, CutsAnExactShareOfPairsAndALargerShareKeepsThoseCuts) {
  Random random(1);
  // With an odd number of memories no weight is 0 by itself.
  const Patterns memories = random_patterns(line(41), 3, random);
  const auto cut = [&](double share, std::uint32_t seed) {
    return all_weights(*trained({.rule = Rule::hebb, .cut = share, .weight_seed = seed}, memories));
  };
  const std::vector<double> some = cut(0.3, 1);
  const std::vector<double> more = cut(0.5, 1);
  EXPECT_EQ(std::ranges::count(some, 0), 41 + 2 * 246);
  EXPECT_EQ(std::ranges::count(cut(1, 1), 0), 41 * 41);
  EXPECT_NE(some, cut(0.3, 2));
  for (std::size_t k = 0; k < some.size(); ++k) {
    ASSERT_EQ(some[k], some[k % 41 * 41 + k / 41]);
    ASSERT_TRUE(some[k] != 0 || more[k] == 0);
  }
}

TEST(Textbook, RefusesWhatDoesNotFitTheGrid) {
  EXPECT_TRUE(check_capacity({50, 50}, {.rule = Rule::hebb, .cut = 0.1}, 5));
  EXPECT_TRUE(check_capacity({50, 51}, {.rule = Rule::hebb, .cut = 0.1}, 5).error().contains("2,500 neurons"));
  EXPECT_TRUE(check_capacity(line(3), {.rule = Rule::hebb, .bias = listed({1, 2})}, 1).error().contains("not 2"));
}

TEST(Textbook, ARunCooledToZeroEndsOnATrueFixedPoint) {
  Random random(2);
  const SharedNetwork network = trained({.rule = Rule::hebb}, random_patterns(line(100), 5, random));
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Outcome outcome = recall(network, random_pattern(line(100), random),
                                   {.temperature = 2, .max_sweeps = 200, .seed = seed, .anneal = true});
    EXPECT_EQ(outcome.stop, Stop::fixed_point);
    EXPECT_GT(outcome.sweeps, 180);
    EXPECT_EQ(recall(network, outcome.state, sequential).sweeps, 1);
  }
}

TEST(Textbook, FormulasShowEachAddition) {
  const NetworkOptions network = {
      .rule = Rule::custom, .half_energy = false, .threshold = 2, .cut = 0.3, .bias = listed({1})};
  const std::vector<std::string> lines = formulas_of(network, {.temperature = 2, .input = 0.5, .anneal = true});
  for (const auto* expected : {"w_{ij} = w_{ji} = 0 for 30% of the pairs", "I_{i} = 0.5 cue_{i}",
                               "h_{i} = Σ_{j} w_{ij} s_{j} + b_{i} + I_{i} - 2",
                               "E = -Σ_{ij} w_{ij} s_{i} s_{j} - 2 Σ_{i} (b_{i} + I_{i}) s_{i} + 4 Σ_{i} s_{i}",
                               "T = 2 - 2 min(t / 90, 1) in sweep t"})
    EXPECT_EQ(std::ranges::count(lines, expected), 1) << expected;
}

TEST(Textbook, ReadsListsAsPeopleTypeThem) {
  NetworkOptions network;
  RecallOptions options;
  const Setting bias = *find_setting(settings_of(network), "bias");
  const Setting order = *find_setting(settings_of(options, network), "order");
  const auto read = [](const Setting& setting, std::string_view text) {
    const Result<> parsed = setting.parse(text);
    return parsed ? setting.text() : parsed.error();
  };
  for (const auto* text : {"0.5,-1,0", " [ .5  -1. 0 ] ", "1/2; −1; +0;", "np.array([5e-1,\n-1,\t0])"})
    EXPECT_EQ(read(bias, text), "0.5,-1,0");
  for (const auto* text : {"3 2 1 5", "(3, 2, 1, 5)", "3 -> 2 → 1->5", "3-2-1-5", "3-1, 5", "3..1 5", "3:1 5-5"})
    EXPECT_EQ(read(order, text), "3,2,1,5");
  EXPECT_TRUE(read(bias, "1 x").contains("\"x\" is not a number"));
  EXPECT_TRUE(read(bias, "1e9").contains("cannot hold"));
  for (const auto* text : {"0 1", "1.5", "-2", "Y1"}) EXPECT_TRUE(read(order, text).contains("counted from 1")) << text;
  EXPECT_TRUE(read(order, "1-999999").contains("at most 2,500"));
  EXPECT_EQ(options.order, (NeuronList{2, 1, 0, 4}));
  EXPECT_TRUE(order.check_fit(4).error().contains("neuron 5, but this grid's neurons are 1 to 4"));
  EXPECT_EQ(read(bias, " "), "");
  EXPECT_EQ(network.bias, nullptr);
}

}  // namespace
}  // namespace hopfield
