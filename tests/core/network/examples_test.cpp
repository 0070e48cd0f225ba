// Small cases whose answers are known exactly.
#include <map>

#include "core/network/support.hpp"

namespace hopfield {
namespace {

const NetworkOptions plain_hebb = {.rule = Rule::hebb};
const NetworkOptions newhop = {.rule = Rule::newhop};
constexpr auto all_ties = {Tie::keep, Tie::plus, Tie::zero};

Pattern inked(std::initializer_list<int> cells) {
  Pattern pattern;
  for (const int cell : cells) pattern.set(cell, 1);
  return pattern;
}

/// The fields of the state that is 0 everywhere.
std::vector<double> biases(const Network& network) {
  return network.fields(row(std::string(network.shape().cells(), '?')));
}

Outcome run_from(const SharedNetwork& network, const std::vector<double>& values, int steps) {
  Recall run(network, values, {.max_sweeps = steps});
  run.finish();
  return run.outcome();
}

std::vector<double> uniform_start(std::size_t size, Random& random) {
  std::vector<double> values(size);
  for (double& value : values) value = 2 * random.uniform() - 1;
  return values;
}

TEST(Hebb, CyclesBetweenTwoSingleDotsOnlyWhenSynchronous) {
  for (const Tie tie : all_ties) {
    const SharedNetwork network = trained({.rule = Rule::hebb, .tie = tie}, {share(inked({0})), share(inked({1}))});
    const Outcome together = recall(network, Pattern(), synchronous);
    EXPECT_EQ(together.stop, Stop::cycle);
    EXPECT_EQ(together.sweeps, 2);
    EXPECT_EQ(together.period, 2);
    EXPECT_EQ(together.state, Pattern());
    EXPECT_NEAR(together.energy, -95.04, 1e-9);
    EXPECT_EQ(recall(network, Pattern(), {.update = Update::synchronous, .max_sweeps = 1}).state, inked({0, 1}));
    const Outcome singly = recall(network, Pattern(), {});
    EXPECT_EQ(singly.match->kind, Match::Kind::memory);
    EXPECT_NEAR(singly.energy, -95.08, 1e-9);
  }
}

TEST(Hebb, CyclesOnOneLetterInSixteenWithTwoStored) {
  const SharedNetwork a_and_b = trained({.rule = Rule::hebb, .tie = Tie::plus}, letters("AB"));
  for (const SharedPattern& cue : letters("KMQ")) EXPECT_EQ(recall(a_and_b, *cue, synchronous).stop, Stop::cycle);

  const Patterns alphabet = letters(glyph_names.substr(0, 26));
  int cycles = 0;
  for (std::size_t a = 0; a < 26; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const SharedNetwork network = trained({.rule = Rule::hebb, .tie = Tie::plus}, {alphabet[a], alphabet[b]});
      for (const SharedPattern& cue : alphabet)
        cycles += recall(network, *cue, synchronous).stop == Stop::cycle ? 1 : 0;
    }
  }
  EXPECT_NEAR(cycles / (325.0 * 24), 0.063, 0.001);
}

TEST(Hebb, SettlesATieByTheTieRule) {
  const auto first_cell = [](Tie tie) {
    return recall(trained({.rule = Rule::hebb, .tie = tie}, {share(Pattern()), share(inked({0}))}), Pattern(),
                  synchronous)
        .state[0];
  };
  EXPECT_EQ(first_cell(Tie::keep), -1);
  EXPECT_EQ(first_cell(Tie::plus), 1);
  EXPECT_EQ(first_cell(Tie::zero), 0);
}

TEST(Hebb, TurnsBlackWithNothingStoredAndTiesToInk) {
  const Outcome outcome = recall(train({}, {.rule = Rule::hebb, .tie = Tie::plus}, {}).value(), Pattern(), synchronous);
  EXPECT_EQ(outcome.state.ink_count(), 100U);
  EXPECT_FALSE(outcome.match);
}

TEST(Hebb, KeepsOnlyTOfHTAndA) {
  const std::vector<std::size_t> changes = unstable_cells(trained(plain_hebb, letters("HTA")));
  EXPECT_TRUE(changes[0] > 0 && changes[1] == 0 && changes[2] > 0);
}

TEST(WorkedExample, GivesTheFirstRowOfEachRule) {
  const Patterns memories = rows({"11100", "10110", "11000"});
  const auto expect_row = [&](const NetworkOptions& options, const std::vector<double>& weights, double bias) {
    const SharedNetwork network = trained(options, memories);
    expect_near(std::span<const double>(all_weights(*network)).first(5), weights);
    EXPECT_NEAR(biases(*network)[0], bias, 1e-6);
  };
  expect_row(plain_hebb, {0, 0.2, 0.2, -0.2, -0.6}, 0);
  expect_row({.rule = Rule::centred}, {0, 0.15, 0.15, -0.225, -0.6}, 0.101667);
  expect_row({.rule = Rule::projection, .diagonal = true}, {0.5, 0, 0, 0, -0.5}, 0);
  expect_row({.rule = Rule::storkey}, {0, 0.072, 0.28, -0.072, -0.872}, 0);
  expect_row({.rule = Rule::perceptron, .margin = 1}, {0, 0.2, 0.4, -0.2, -1.2}, 0.6);
  EXPECT_EQ(trained({.rule = Rule::perceptron}, memories)->training_note(),
            "Training stopped after 2,000 epochs without reaching the margin.");

  EXPECT_NEAR(trained({}, memories)->field(row("11111"), 1), -0.733627, 1e-6);
  expect_near(recall(trained({.rule = Rule::softmax, .beta = 0.5}, memories), row("11111"), {.max_sweeps = 1}).values,
              {1, 0.155362, 0.689275, -0.155362, -1});
}

TEST(Perceptron, GivesEveryLetterAFieldOfAtLeastOne) {
  const SharedNetwork network = trained({.rule = Rule::perceptron}, letters(glyph_names.substr(0, 26)));
  EXPECT_TRUE(network->training_note().starts_with("Training reached the margin in "));
  for (const SharedPattern& letter : network->memories()) {
    const std::vector<double> fields = network->fields(*letter);
    for (std::size_t i = 0; i < fields.size(); ++i) ASSERT_GE((*letter)[i] * fields[i], 1 - 1e-12);
  }
}

TEST(Covariance, GivesASparseMemorysInkAFieldNearOneLessTheActivity) {
  Random random(1);
  Patterns memories;
  for (int k = 0; k < 5; ++k) memories.push_back(share(sparse_pattern(line(2000), 0.1, random)));
  const SharedNetwork network = trained({.rule = Rule::centred, .units = Units::binary, .threshold = 0.4}, memories);
  const std::vector<double> fields = network->fields(*memories[0]);
  for (std::size_t i = 0; i < fields.size(); ++i)
    ASSERT_NEAR(fields[i] + 0.4, (*memories[0])[i] > 0 ? 0.9 : -0.1, 0.12);
  EXPECT_EQ(stable_count(network), 5U);
}

TEST(Softmax, BlendsLettersAsBetaFalls) {
  const auto surviving = [](double beta) {
    return stable_count(trained({.rule = Rule::softmax, .beta = beta}, letters(glyph_names.substr(0, 26))));
  };
  EXPECT_EQ(surviving(0.5), 26U);
  EXPECT_EQ(surviving(0.2), 20U);
  EXPECT_EQ(surviving(0.1), 0U);
}

TEST(Polynomial, MakesHebbsDecisionsAtDegreeTwo) {
  Random random(2);
  const Patterns memories = random_patterns(line(77), 14, random);
  const SharedNetwork quadratic = trained({.rule = Rule::polynomial, .degree = 2, .rectified = false}, memories);
  for (const SharedPattern& cue : random_patterns(line(77), 20, random)) {
    EXPECT_EQ(recall(quadratic, *cue, {}).state, recall(trained(plain_hebb, memories), *cue, {}).state);
  }
}

TEST(Exponential, LetsDuplicatesVoteAndLeavesTiesAlone) {
  const SharedPattern dot = share(inked({0}));
  const SharedPattern blank = share(Pattern());
  EXPECT_EQ(unstable_cells(trained({}, {blank, dot})), (std::vector<std::size_t>{0, 0}));
  EXPECT_EQ(recall(trained({}, {blank, dot, dot}), *blank, {}).match->index, 1U);
  Pattern unsure;
  unsure.set(0, 0);
  EXPECT_EQ(recall(trained({}, {blank, dot}), unsure, {}).state, unsure);

  const SharedNetwork two_dots = trained({}, {dot, share(inked({1}))});
  EXPECT_EQ(recall(two_dots, Pattern(), synchronous).stop, Stop::cycle);
  std::map<std::size_t, int> reached;
  for (std::uint32_t seed = 0; seed < 200; ++seed)
    ++reached[recall(two_dots, Pattern(), {.seed = seed}).match->index.value()];
  EXPECT_NEAR(reached[0], 100, 25);
}

TEST(Newhop, MatchesTheToolboxOnThreeNeurons) {
  const SharedNetwork network = trained(newhop, rows({"001", "101"}));
  expect_near(all_weights(*network), {1.161834, 0, 0, 0, 0.223130, 0, 0, 0, 0.223130});
  expect_near(biases(*network), {0, -0.854557, 0.854557});
  expect_near(run_from(network, {-0.9, -0.8, 0.7}, 1).values, {-1, -1, 1}, 0);

  const SharedNetwork other = trained(newhop, rows({"100", "110"}));
  expect_near(all_weights(*other), {0.223130, 0, 0, 0, 1.161834, 0, 0, 0, 0.223130});
  expect_near(biases(*other), {0.854557, 0, -0.854557});
}

TEST(Newhop, FlowsToTheCornersOfTwoNeuronsOrToTheSaddle) {
  const SharedNetwork network = trained(newhop, rows({"10", "01"}));
  expect_near(all_weights(*network), {0.692482, -0.469352, -0.469352, 0.692482});
  expect_near(biases(*network), {0, 0});
  expect_near(run_from(network, {0.5, 0.2}, 1).values, {0.252371, -0.096180});
  expect_near(run_from(network, {0.5, 0.2}, 10).values, {0.672253, -0.672253});
  expect_near(run_from(network, {0.5, 0.2}, 13).values, {1, -1});
  expect_near(run_from(network, {0.7, 0.7}, 50).values, {0, 0});

  Random random(1);
  for (const auto& [steps, share] : {std::pair(20, 0.9), std::pair(50, 0.999)}) {
    int cornered = 0;
    for (int trial = 0; trial < 10'000; ++trial) {
      const std::vector<double> values = run_from(network, uniform_start(2, random), steps).values;
      cornered += std::abs(values[0] * values[1]) == 1 ? 1 : 0;
    }
    EXPECT_NEAR(cornered / 10'000.0, share, 0.015);
  }
}

TEST(Newhop, HasTwoSpuriousCornersAmongSixOnFiveNeurons) {
  const SharedNetwork network = trained(newhop, rows({"10010", "11010", "01011", "10111"}));
  std::map<Word, int> reached;
  Random random(1);
  for (int trial = 0; trial < 10'000; ++trial) ++reached[run_from(network, uniform_start(5, random), 0).state.ink()[0]];
  EXPECT_EQ(reached.size(), 6U);
  for (const SharedPattern& corner : rows({"10010", "11010", "01011", "10111", "00011", "11111"})) {
    EXPECT_EQ(recall(network, *corner, {}).sweeps, 1);
    EXPECT_NEAR(reached[corner->ink()[0]] / 10'000.0, 1.0 / 6, 0.015);
  }
}

/// tests/module/network.test.mjs expects the same of the WebAssembly build.
TEST(Determinism, PinsSeededRuns) {
  std::uint32_t bits = 1;
  const auto next_pattern = [&bits] {
    Pattern pattern(line(203));
    for (std::size_t i = 0; i < pattern.size(); ++i)
      pattern.set(i, (bits = bits * 1664525 + 1013904223) >> 31U != 0 ? 1 : -1);
    return pattern;
  };
  Patterns memories;
  while (memories.size() < 40) memories.push_back(share(next_pattern()));
  const Pattern cue = next_pattern();
  const auto summary = [&](const NetworkOptions& network, const RecallOptions& options) {
    const Outcome outcome = recall(trained(network, memories), cue, options);
    std::uint32_t hash = 0;
    for (const Cell cell : outcome.state.cells()) hash = hash * 31 + cell;
    return join(outcome.sweeps, ' ', hash, ' ', format_fixed(outcome.energy, 9));
  };
  EXPECT_EQ(summary(plain_hebb, {.seed = 7}), "4 507039083 -104.965517241");
  EXPECT_EQ(summary(plain_hebb, {.update = Update::random, .temperature = 0.3, .max_sweeps = 20, .seed = 7}),
            "20 3140940603 -105.103448276");
  EXPECT_EQ(summary({.beta = 0.02}, {.seed = 7}), "5 3616488257 -231.389494393");
}

}  // namespace
}  // namespace hopfield
