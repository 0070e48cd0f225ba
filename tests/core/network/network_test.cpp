// Limits, edge cases, settings and looking inside a network.
#include <cmath>
#include <tuple>

#include "core/network/support.hpp"
#include "hopfield/inspection.hpp"
#include "hopfield/studies/lineup.hpp"
#include "hopfield/timeline.hpp"

namespace hopfield {
namespace {

constexpr Shape megapixel = {.width = 1024, .height = 1024};

void expect_refusal(const auto& result, std::string_view cause) {
  ASSERT_FALSE(result);
  EXPECT_NE(result.error().find(cause), std::string::npos) << result.error();
}

TEST(Patterns, PackAndUnpackAtEveryLength) {
  Random random(1);
  for (std::size_t size = 1; size < 140; ++size) {
    std::vector<Cell> cells(size);
    for (Cell& cell : cells) cell = static_cast<Cell>(size % 2 == 0 ? random.below(3) - 1 : 2 * random.below(2) - 1);
    const Pattern pattern = Pattern::from_cells(line(size), cells).value();
    EXPECT_EQ(pattern.cells(), cells);
    EXPECT_EQ(std::ssize(cells) - std::ranges::count(cells, 0), overlap(pattern, pattern));
    EXPECT_EQ(overlap(pattern, Pattern(line(size))), -std::accumulate(cells.begin(), cells.end(), 0));
    EXPECT_EQ(distance(pattern, inverted(pattern)), size - pattern.unknown_count());
    cells.back() = size % 2 == 0 ? 2 : -128;
    expect_refusal(Pattern::from_cells(line(size), cells), join("Cell ", size - 1));
  }
}

TEST(Limits, HoldWhatIsPromisedAndRefuseTheRestByName) {
  for (const Rule rule :
       {Rule::hebb, Rule::centred, Rule::projection, Rule::exponential, Rule::polynomial, Rule::softmax}) {
    EXPECT_TRUE(check_capacity(megapixel, {.rule = rule}, 20));
  }
  for (const Rule rule : {Rule::storkey, Rule::newhop})
    EXPECT_TRUE(check_capacity({.width = 256, .height = 256}, {.rule = rule}, 50));
  for (const Rule rule : {Rule::perceptron, Rule::custom}) {
    EXPECT_TRUE(check_capacity(line(2500), {.rule = rule}, 10));
    expect_refusal(check_capacity(line(2501), {.rule = rule}, 0), "2,500 neurons");
  }
  expect_refusal(check_capacity(megapixel, {.rule = Rule::storkey}, 20), "past the limit of 128 MB");
  expect_refusal(check_capacity(line(10'000), {.rule = Rule::projection}, 9000), "past the limit of 128 MB");
  expect_refusal(check_capacity({}, {.rule = Rule::storkey}, 1001), "at most 1000 memories");
  expect_refusal(check_capacity({}, {}, 10'001), "10,000");
  expect_refusal(train(line(3), {}, rows({"1?0"})), "unknown cells");
  expect_refusal(train(line(4), {}, rows({"110"})), "size");
}

TEST(EveryNetwork, RunsWithNothingStored) {
  for (const Rule rule : all_rules()) {
    const SharedNetwork network = train({}, {.rule = rule}, {}).value();
    Timeline timeline(network, glyph('H').value(), {});
    timeline.finish();
    EXPECT_FALSE(timeline.outcome()->match);
    EXPECT_TRUE(std::isfinite(timeline.outcome()->energy));
    EXPECT_TRUE(!rule_info(rule).learns || timeline.outcome()->state == glyph('H'));
    EXPECT_TRUE(unstable_cells(network).empty());
  }
}

TEST(EveryNetwork, KeepsAllPaperOrAllInk) {
  for (const Rule rule : learning_rules()) {
    EXPECT_EQ(stable_count(trained({.rule = rule}, {share(Pattern())})), 1U) << rule_info(rule).name;
    EXPECT_EQ(stable_count(trained({.rule = rule}, {share(inverted(Pattern()))})), 1U) << rule_info(rule).name;
  }
}

#ifndef NDEBUG
TEST(MistakesDeathTest, AreAsserted) {
  const SharedNetwork network = trained({.rule = Rule::hebb}, rows({"110"}));
  EXPECT_DEATH(overlap(row("110"), row("1100")), "shape");
  EXPECT_DEATH(recall(network, row("1100"), {}), "shape");
  EXPECT_DEATH(std::ignore = network->field(row("110"), 3), "neuron");
  EXPECT_DEATH(all_weights(*trained({.rule = Rule::exponential}, rows({"110"}))), "has_weights");
  EXPECT_DEATH(std::ignore = Recall(network, row("110"), {}).outcome(), "stopped");
  EXPECT_DEATH(std::ignore = Training::start(line(3), {}, rows({"110"})).value()->network(), "done");
  EXPECT_DEATH(Lineup::of({Rule::custom}), "learns");
}
#endif

TEST(Projection, KeepsDuplicateInvertedAndDependentMemories) {
  // The fourth is the first plus the second, less the third.
  const Patterns memories = rows({"110011000", "101010100", "100010000", "111011100", "110011000", "001100111"});
  for (const Rule rule : {Rule::projection, Rule::newhop})
    EXPECT_EQ(stable_count(trained({.rule = rule}, memories)), 6U);
  Random random(1);
  for (const std::size_t count : {99, 100, 101, 250}) {
    EXPECT_EQ(stable_count(trained({.rule = Rule::projection}, random_patterns({}, count, random))), count);
  }
}

TEST(CustomWeights, AreStandardNormalWithAnExactShareCut) {
  const std::vector<double> whole =
      all_weights(*train({}, {.rule = Rule::custom, .diagonal = true, .symmetric = false}, {}).value());
  EXPECT_NEAR(std::inner_product(whole.begin(), whole.end(), whole.begin(), 0.0) / 10'000, 1, 0.05);
  for (const bool symmetric : {false, true}) {
    const std::vector<double> cut =
        all_weights(*train({}, {.rule = Rule::custom, .symmetric = symmetric, .cut = 0.3}, {}).value());
    EXPECT_EQ(std::ranges::count(cut, 0.0), 100 + 2970);
    for (std::size_t at = 0; at < cut.size(); ++at) {
      const std::size_t mirror = at % 100 * 100 + at / 100;
      ASSERT_TRUE(cut[at] == 0 || cut[at] == (symmetric ? (whole[at] + whole[mirror]) / 2 : whole[at]));
      ASSERT_TRUE(!symmetric || cut[at] == cut[mirror]);
    }
  }
}

TEST(CustomWeights, CanCycleForLongerThanTwoAndAreChecked) {
  const auto given = [](std::vector<double> weights) {
    return train(line(3),
                 {.rule = Rule::custom,
                  .weights = std::make_shared<const std::vector<double>>(std::move(weights)),
                  .symmetric = false},
                 {});
  };
  const Outcome ring = recall(given({0, 0, 1, 1, 0, 0, 0, 1, 0}).value(), row("100"), synchronous);
  EXPECT_TRUE(ring.stop == Stop::cycle && ring.period == 3 && ring.state == row("100"));
  expect_refusal(given({1, 2, 3}), "3x3 weights");
  expect_refusal(given({0, 0, 0, 0, 0, NAN, 0, 0, 0}), "row 2, column 3");
}

TEST(Options, ThatDoNotApplyChangeNothing) {
  Random random(1);
  const Patterns memories = random_patterns(line(30), 6, random);
  const Pattern cue = random_pattern(line(30), random);
  const auto change_inapplicable = [](const Settings& settings) {
    for (const Setting& setting : settings) {
      if (setting.applies) continue;
      EXPECT_FALSE(setting.reason.empty()) << setting.name;
      EXPECT_TRUE(setting.is_list() ? setting.set_numbers(std::vector(30, 7.0))
                                    : setting.set(setting.value() == setting.max ? setting.min : setting.max));
    }
  };
  for (const Rule rule : all_rules()) {
    NetworkOptions network = {.rule = rule};
    RecallOptions options = sequential;
    change_inapplicable(settings_of(network));
    change_inapplicable(settings_of(options, network));
    const Outcome changed = recall(trained(network, memories), cue, options);
    const Outcome plain = recall(trained({.rule = rule}, memories), cue, sequential);
    EXPECT_TRUE(changed.state == plain.state && changed.energy == plain.energy) << rule_info(rule).name;
  }
}

TEST(Timeline, ReplaysALongRunFromThinnedCheckpoints) {
  const SharedNetwork network = trained({.rule = Rule::hebb}, letters("HT"));
  const auto heated = [](int sweeps) {
    return RecallOptions{.update = Update::random, .temperature = 0.8, .max_sweeps = sweeps};
  };
  Timeline timeline(network, Pattern(), heated(1500));
  timeline.finish();
  EXPECT_EQ(timeline.energies().size(), 501U);
  EXPECT_EQ(timeline.filmstrip().size(), 8U);
  for (const int sweeps : {1500, 3, 1024, 257, 256, 1499}) {
    timeline.seek(100 * sweeps);
    timeline.finish();
    EXPECT_EQ(timeline.moment().state, recall(network, Pattern(), heated(sweeps)).state);
    EXPECT_TRUE(timeline.moment().neuron);
  }
}

TEST(Timeline, KnowsTheLastChangeAndTheNeuronVisited) {
  Pattern cue = glyph('H').value();
  cue.set(42, static_cast<Cell>(-cue[42]));
  Timeline timeline(trained({}, letters("HT")), cue, sequential);
  timeline.finish();
  EXPECT_EQ(timeline.steps(), 200);
  EXPECT_EQ(timeline.last_change(), 43);
  EXPECT_EQ(timeline.moment().state, cue);
  timeline.seek(43);
  timeline.finish();
  EXPECT_EQ(timeline.moment().neuron, 42U);
  EXPECT_EQ(timeline.moment().state, glyph('H'));
}

TEST(Inspection, CountsEveryWeightOnASmallGridAndASampleOnALargeOne) {
  WeightHistogram small(trained({.rule = Rule::hebb, .scale = Scale::one}, rows({"1100", "1010"})));
  small.finish();
  expect_near(small.chart().series[0].x, {-2, 0});
  expect_near(small.chart().series[0].y, {4, 8});
  EXPECT_FALSE(small.sampled());

  Random random(1);
  WeightHistogram large(trained({.rule = Rule::projection}, random_patterns(line(3000), 4, random)));
  large.finish();
  const std::vector<double>& counts = large.chart().series[0].y;
  EXPECT_EQ(std::accumulate(counts.begin(), counts.end(), 0.0), 700 * 699);
  EXPECT_TRUE(large.sampled());

  WeightHistogram single(trained({.rule = Rule::hebb}, rows({"1"})));
  single.finish();
  EXPECT_TRUE(single.chart().series[0].y.empty());
}

TEST(Inspection, LaysOneNeuronsWeightsOverTheGrid) {
  Random random(1);
  const SharedNetwork network =
      trained({.rule = Rule::centred}, random_patterns({.width = 300, .height = 300}, 5, random));
  const std::uint32_t neuron = 70'001;
  WeightTile tile(network, neuron);
  tile.finish();
  expect_near(network->weights({&neuron, 1}, all_neurons(*network)), {tile.weights().begin(), tile.weights().end()},
              1e-10);
}

TEST(Inspection, GivesOverlapsAsShares) {
  const Patterns memories = rows({"1100", "1110", "0011"});
  OverlapMatrix matrix({memories.data(), 2}, memories);
  matrix.finish();
  expect_near(matrix.shares(), {1, 0.5, -1, 0.5, 1, -0.5});
}

}  // namespace
}  // namespace hopfield
