#include "hopfield/studies/landscape.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/network/support.hpp"
#include "hopfield/timeline.hpp"

namespace hopfield {
namespace {

std::shared_ptr<Landscape> mapped(const SharedNetwork& network, LandscapeOptions options = {}) {
  auto map = std::make_shared<Landscape>(network, std::move(options));
  map->finish();
  return map;
}

void expect_true_heights(const Landscape& map) {
  for (int point = 0; point < map.side() * map.side(); point += 7) {
    const Place place = map.place_at({point % map.side(), point / map.side()});
    ASSERT_NEAR(map.energies()[point], map.network()->energy(place.state, place.values), 1e-9) << point;
  }
}

TEST(Landscapes, HaveRealEnergiesAndRealValleysUnderEveryRule) {
  for (const Rule rule : all_rules()) {
    SCOPED_TRACE(rule_info(rule).name);
    const SharedNetwork network = trained({.rule = rule}, letters("HTEOX"));
    const auto map = mapped(network, {.side = 33});
    ASSERT_TRUE(map->status());
    expect_true_heights(*map);
    ASSERT_FALSE(map->valleys().empty());
    EXPECT_EQ(map->memories_shown(), 5);
    for (const Valley& valley : map->valleys()) {
      EXPECT_EQ(map->place_at(valley.spot).state, valley.end.state);
      EXPECT_NEAR(map->energy_at(valley.spot), valley.end.energy, 1e-9);
      if (!rule_info(rule).real_valued) {
        EXPECT_EQ(recall(network, valley.end.state, sequential).state, valley.end.state);
      }
    }
  }
}

TEST(Landscapes, HoldGreyValleysWhereMemoriesBlend) {
  const auto map = mapped(trained({.rule = Rule::softmax, .beta = 0.01}, letters("HT")), {.side = 17});
  ASSERT_EQ(map->valleys().size(), 1);
  EXPECT_FALSE(map->valleys()[0].end.values.empty());
  EXPECT_NEAR(map->lowest(), map->valleys()[0].end.energy, 1e-9);
  expect_true_heights(*map);
}

TEST(Landscapes, ShowNoUnstableMemoryAsAValley) {
  for (const std::string_view names : {"HT", "HTE", "HTEOX"}) {
    const SharedNetwork network = trained({.rule = Rule::hebb}, letters(names));
    const auto map = mapped(network, {.update = Update::synchronous});
    const std::vector<std::size_t> changing = unstable_cells(network);
    for (std::size_t k = 0; k < names.size(); ++k) {
      EXPECT_EQ(map->valley_of(*network->memories()[k]).has_value(), changing[k] == 0) << names[k];
      EXPECT_EQ(std::ranges::count(map->slopes(), k, &Slope::memory), changing[k] == 0 ? 0 : 1) << names[k];
    }
    for (const Slope& slope : map->slopes())
      EXPECT_GT(map->energy_at(slope.spot), map->valleys()[slope.valley].end.energy);
  }
}

TEST(Landscapes, MergeThreeLettersUnderHebb) {
  const auto map = mapped(trained({.rule = Rule::hebb}, letters("HTE")));
  ASSERT_EQ(map->valleys().size(), 1);
  EXPECT_EQ(map->valleys()[0].end.match->kind, Match::Kind::mixture);
  EXPECT_EQ(map->slopes().size(), 3);
}

TEST(Landscapes, KeepTheLatestMemoriesAndTheVisitor) {
  const Patterns alphabet = letters("ABCDEFGHIJKL");
  const auto map = mapped(trained({}, alphabet), {.visitor = Place{*alphabet[0]}});
  EXPECT_EQ(map->valleys().size(), 8);
  EXPECT_TRUE(map->valley_of(*alphabet[0]));
  EXPECT_TRUE(map->valley_of(*alphabet[11]));
  EXPECT_FALSE(map->valley_of(*alphabet[4]));
}

TEST(Landscapes, AreFlatWithoutWeightsAndAbsentWithoutAnEnergy) {
  const auto empty = mapped(*train({}, {.rule = Rule::hebb}, {}));
  EXPECT_TRUE(empty->valleys().empty());
  EXPECT_EQ(empty->lowest(), empty->highest());
  EXPECT_TRUE(mapped(trained({.rule = Rule::hebb, .cut = 1}, letters("HT")))->valleys().empty());
  EXPECT_FALSE(mapped(*train({}, {.rule = Rule::custom, .symmetric = false}, {}))->status());
  EXPECT_GT(mapped(*train({}, {.rule = Rule::custom}, {}), {.side = 17})->valleys().size(), 1);
}

TEST(Landscapes, FlipAShareThatGrowsWithTheDistanceOnAnyGrid) {
  Random random(5);
  for (const Shape shape : {Shape{3, 3}, Shape{10, 10}, Shape{131, 77}}) {
    const Patterns memory = random_patterns(shape, 1, random);
    const auto map = mapped(trained({.rule = Rule::hebb}, memory));
    expect_true_heights(*map);
    const auto cells = static_cast<double>(shape.cells());
    for (const int steps : {4, 16, 32}) {
      const auto flipped = static_cast<double>(distance(map->place_at({32 - steps, 32}).state, *memory[0]));
      EXPECT_NEAR(flipped, cells * steps / 65, 0.5 + cells / 200);
    }
  }
}

TEST(Landscapes, OfTwoNeuronsAreTwoPitsWithHighGroundBetween) {
  const auto weights = std::make_shared<const std::vector<double>>(std::vector<double>{0, -1, -1, 0});
  const auto map = mapped(*train(line(2), {.rule = Rule::custom, .weights = weights}, {}));
  ASSERT_EQ(map->valleys().size(), 2);
  for (const Spot spot : {Spot{0, 0}, Spot{32, 32}, Spot{64, 64}, Spot{32, 0}}) EXPECT_EQ(map->energy_at(spot), 1);
}

TEST(Landscapes, RollTheBallDownToTheValleyAndNoSooner) {
  const SharedNetwork network = trained({}, letters("HT"));
  const auto map = mapped(network);
  Timeline timeline(network, map->place_at({10, 20}).state, {});
  timeline.finish();
  double before = HUGE_VAL;
  for (const Moment& moment : timeline.filmstrip()) {
    const Spot ball = map->locate(moment.state);
    EXPECT_LE(map->energy_at(ball), before);
    EXPECT_NEAR(before = map->energy_at(ball), moment.energy, 10);
    EXPECT_EQ(ball == map->valleys()[0].spot, moment.state == *network->memories()[0]);
  }
  EXPECT_EQ(before, map->valleys()[0].end.energy);
}

TEST(Landscapes, GiveEachPointTheBasinThatARecallFinds) {
  const SharedNetwork network = trained({.rule = Rule::hebb}, letters("HT"));
  const auto map = mapped(network, {.side = 17});
  Basins basins(map, Update::synchronous, 1);
  basins.finish();
  for (int point = 0; point < 17 * 17; ++point) {
    const Outcome end = recall(network, map->place_at({point % 17, point / 17}).state, synchronous);
    const bool on_map = end.stop == Stop::fixed_point && end.match->kind == Match::Kind::memory;
    EXPECT_EQ(basins.valleys()[point], on_map ? static_cast<int>(*end.match->index) : Basins::elsewhere);
  }
}

}  // namespace
}  // namespace hopfield
