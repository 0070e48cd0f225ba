// What university labs ask, and where their students get stuck.
#include <fstream>
#include <sstream>

#include "core/network/support.hpp"

namespace hopfield {
namespace {

const NetworkOptions hebb_plus = {.rule = Rule::hebb, .tie = Tie::plus};
const NetworkOptions kth = {
    .rule = Rule::hebb, .tie = Tie::plus, .diagonal = true, .scale = Scale::one, .half_energy = false};

/// Every 1 and -1 in a course's file, as patterns; none where the file is absent.
Patterns course_patterns(const std::string& path, Shape shape) {
  std::ostringstream contents;
  contents << std::ifstream(HOPFIELD_ROOT "/../shared/data/hopfield/" + path).rdbuf();
  const std::string text = " " + contents.str();
  std::vector<Cell> cells;
  Patterns patterns;
  for (std::size_t at = text.find('1'); at != std::string::npos; at = text.find('1', at + 1)) {
    cells.push_back(text[at - 1] == '-' ? -1 : 1);
    if (cells.size() == shape.cells())
      patterns.push_back(share(Pattern::from_cells(shape, std::exchange(cells, {})).value()));
  }
  return patterns;
}

void expect_mixture(const Outcome& outcome, const std::array<std::size_t, 3>& parts, const std::array<int, 3>& signs) {
  ASSERT_EQ(outcome.match->kind, Match::Kind::mixture);
  EXPECT_FALSE(outcome.match->index);
  EXPECT_EQ(outcome.match->parts, parts);
  EXPECT_EQ(outcome.match->signs, signs);
}

TEST(Kth, EightNeuronsHaveFourteenFixedPointsOrSixWithoutTheDiagonal) {
  const Patterns memories = rows({"00101001", "00000100", "01100101"});
  const SharedNetwork kept = trained(kth, memories);
  const SharedNetwork zeroed = trained(hebb_plus, memories);
  const auto fixed_points = [](const SharedNetwork& network) {
    int count = 0;
    for (Word bits = 0; bits < 256; ++bits)
      count += recall(network, Pattern::from_planes(line(8), {bits}), synchronous).sweeps == 1 ? 1 : 0;
    return count;
  };
  EXPECT_EQ(fixed_points(kept), 14);
  EXPECT_EQ(fixed_points(zeroed), 6);

  const Patterns cues = rows({"10101001", "11000100", "11101101"});
  for (std::size_t k = 0; k < 3; ++k) {
    EXPECT_EQ(distance(recall(kept, *cues[k], synchronous).state, *memories[k]), k == 1 ? 1U : 0U);
    EXPECT_EQ(recall(zeroed, *cues[k], synchronous).stop, k == 0 ? Stop::fixed_point : Stop::cycle);
  }
}

TEST(Kth, PicturesGiveTheLabsEnergiesAndAttractors) {
  const Patterns pictures = course_patterns("kth/pict.dat", {.width = 32, .height = 32});
  if (pictures.empty()) GTEST_SKIP() << "The course's pictures are not in ../shared/data.";
  const auto first = [&](int count) { return trained(kth, {pictures.begin(), pictures.begin() + count}); };
  const SharedNetwork network = first(3);
  for (const auto& [picture, energy] :
       {std::pair(1, -1473936), {2, -1398416}, {3, -1497344}, {10, -425964}, {11, -177664}}) {
    EXPECT_EQ(network->energy(*pictures[picture - 1]), energy);
  }
  EXPECT_EQ(recall(network, *pictures[9], synchronous).match->index, 0U);
  const Outcome mixture = recall(network, *pictures[10], synchronous);
  expect_mixture(mixture, {0, 1, 2}, {-1, -1, 1});
  EXPECT_EQ(distance(mixture.state, *pictures[2]), 121U);
  for (const int count : {1, 2, 3, 4}) EXPECT_EQ(stable_count(first(count)), count < 4 ? count : 0U);
}

TEST(Kth, GaussianWeightsSettleOnlyOnceSymmetrised) {
  Random random(1);
  const Pattern cue = random_pattern({}, random);
  EXPECT_EQ(recall(train({}, {.rule = Rule::custom, .symmetric = false}, {}).value(), cue, {}).stop, Stop::limit);
  EXPECT_EQ(recall(train({}, {.rule = Rule::custom}, {}).value(), cue, {}).stop, Stop::fixed_point);
}

TEST(Chalmers, DigitsGiveThePublishedAnswers) {
  const Shape shape = {.width = 10, .height = 16};
  const Patterns cues = course_patterns("chalmers/cues.txt", shape);
  if (cues.empty()) GTEST_SKIP() << "The course's digits are not in ../shared/data.";
  const SharedNetwork network = trained(hebb_plus, course_patterns("chalmers/stored.txt", shape));
  const Match first = recall(network, *cues[0], sequential).match.value();
  EXPECT_TRUE(first.kind == Match::Kind::memory && first.index == 3U);
  expect_mixture(recall(network, *cues[1], sequential), {1, 2, 3}, {-1, -1, -1});
  const Match third = recall(network, *cues[2], sequential).match.value();
  EXPECT_TRUE(third.kind == Match::Kind::inverse && third.index == 2U);
}

TEST(Stuck, OverlappingLettersAreUnstableUnderHebbButNotUnderBetterRules) {
  const std::size_t some = stable_count(trained(hebb_plus, letters("EFL")));
  EXPECT_TRUE(some == 1 || some == 2);
  EXPECT_EQ(stable_count(trained(hebb_plus, letters("HTE"))), 0U);
  for (const Rule rule : {Rule::projection, Rule::exponential, Rule::newhop})
    EXPECT_EQ(stable_count(trained({.rule = rule}, letters("HTEFL"))), 5U);
}

TEST(Stuck, AnOrthogonalCueCycles) {
  const Outcome outcome = recall(trained(hebb_plus, rows({"1111111100000000"})), row("0000111111110000"), synchronous);
  EXPECT_EQ(outcome.stop, Stop::cycle);
  EXPECT_EQ(outcome.period, 2);
}

TEST(Stuck, TwoShortPatternsBothRecover) {
  const SharedNetwork network = trained(hebb_plus, rows({"0101010101", "1111100000"}));
  for (const RecallOptions& options : {RecallOptions(), synchronous}) {
    EXPECT_EQ(recall(network, row("0101010111"), options).state, row("0101010101"));
    EXPECT_EQ(recall(network, row("1111100100"), options).state, row("1111100000"));
  }
}

TEST(Stuck, RandomUpdatesStopOnlyAfterCheckingEveryNeuron) {
  Random random(1);
  for (const Rule rule : {Rule::hebb, Rule::exponential, Rule::storkey}) {
    const SharedNetwork network = trained({.rule = rule}, letters("HT"));
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
      const Outcome outcome =
          recall(network, flipped(*network->memories()[0], 1, random), {.update = Update::random, .seed = seed});
      ASSERT_TRUE(outcome.stop == Stop::fixed_point && outcome.match->index == 0U);
    }
  }
}

TEST(Stuck, ARunThatIsCutShortSaysSo) {
  Random random(1);
  const Patterns memories = random_patterns({.width = 100, .height = 100}, 3, random);
  const Outcome outcome = recall(trained(hebb_plus, memories), flipped(*memories[0], 2000, random),
                                 {.update = Update::random, .max_sweeps = 2});
  EXPECT_EQ(outcome.stop, Stop::limit);
  EXPECT_EQ(outcome.sweeps, 2);
}

TEST(Stuck, MostlyDarkPicturesComeBackFromTheirUnmaskedHalves) {
  Random random(1);
  const SharedNetwork network = trained({}, random_patterns({.width = 90, .height = 70}, 6, random, 0.93));
  for (const SharedPattern& picture : network->memories())
    EXPECT_EQ(recall(network, hidden(*picture, Region::bottom, 0.5), {}).state, *picture);
}

TEST(Stuck, AnInverseIsNamedAsOne) {
  const Patterns memories = letters("HT");
  const Match match = recall(trained(hebb_plus, memories), inverted(*memories[1]), {}).match.value();
  EXPECT_TRUE(match.kind == Match::Kind::inverse && match.index == 1U);
}

}  // namespace
}  // namespace hopfield
