#include <gtest/gtest.h>

#include <algorithm>

#include "hopfield/damage.hpp"
#include "hopfield/gallery.hpp"
#include "hopfield/generators.hpp"
#include "hopfield/recall.hpp"
#include "hopfield/resize.hpp"

namespace hopfield {
namespace {

constexpr Shape odd{.width = 37, .height = 23};

TEST(Damage, FlipsAnExactCountOfKnownCells) {
  Random random(1);
  const Pattern pattern = random_pattern(odd, random);
  for (const std::size_t count : {0, 1, 400, 700, 851})
    EXPECT_EQ(distance(pattern, flipped(pattern, count, random)), count);
  const Pattern half = hidden(pattern, Region::left, 0.5);
  EXPECT_EQ(distance(half, flipped(half, 300, random)), 300U);
  EXPECT_EQ(flipped(half, 851, random), inverted(half));
}

TEST(Damage, RedrawingFlipsAboutHalf) {
  Random random(2);
  EXPECT_NEAR(redrawn(Pattern({100, 100}), 2000, random).ink_count(), 1000, 80);
}

TEST(Damage, HidesTheNamedRegion) {
  const auto first_hidden = [](Region region) {
    const auto cells = hidden(Pattern(), region, region == Region::centre ? 0.36 : 0.3).cells();
    return std::pair<int, int>(std::ranges::find(cells, 0) - cells.begin(), std::ranges::count(cells, 0));
  };
  EXPECT_EQ(first_hidden(Region::bottom), std::pair(70, 30));
  EXPECT_EQ(first_hidden(Region::right), std::pair(7, 30));
  EXPECT_EQ(first_hidden(Region::centre), std::pair(22, 36));
}

TEST(Damage, MixesByTheSignOfTheSum) {
  Random random(3);
  std::vector<SharedPattern> patterns;
  for (int count = 1; count <= 9; ++count) {
    patterns.push_back(share(hidden(random_pattern(odd, random), Region::top, count % 3 * 0.2)));
    const Pattern mixture = mixed(patterns);
    for (std::size_t i = 0; i < odd.cells(); ++i) {
      int sum = 0;
      for (const auto& pattern : patterns) sum += (*pattern)[i];
      ASSERT_EQ(mixture[i], std::clamp(sum, -1, 1));
    }
  }
}

TEST(Generators, HaveTheirShareOfInk) {
  Random random(4);
  EXPECT_EQ(sparse_pattern({100, 100}, 0.05, random).ink_count(), 500U);
  EXPECT_NEAR(biased_pattern({200, 200}, 0.3, random).ink_count(), 12000, 350);
  EXPECT_EQ(biased_pattern(odd, 1, random).ink_count(), odd.cells());
  const Pattern board = checkerboard({70, 3});
  for (std::size_t i = 0; i < board.size(); ++i) ASSERT_EQ(board[i], (i % 70 + i / 70) % 2 == 0 ? 1 : -1);
}

TEST(Resize, GrowingAndShrinkingBackChangesNothing) {
  for (const char name : glyph_names) {
    for (const Shape shape : {Shape{20, 20}, {32, 32}, {100, 70}})
      EXPECT_EQ(resized(*glyph(name, shape), {}), *glyph(name)) << name;
  }
}

TEST(Resize, KeepsThinStrokesOfEitherColour) {
  Pattern line({100, 100});
  for (int row = 0; row < 100; ++row) line.set(line.shape().index(43, row), 1);
  EXPECT_EQ(resized(line, {}).ink_count(), 10U);
  EXPECT_EQ(resized(inverted(line), {}).ink_count(), 90U);
}

TEST(Gallery, EveryPictureComesBackFromAQuarterOfNoiseUnderHebb) {
  Random random(5);
  for (const auto& [names, side] : {std::pair{face_names(), 100}, {scene_names(), 1024}}) {
    std::vector<SharedPattern> memories;
    for (const auto name : names) memories.push_back(share(*picture(name, {side, side})));
    const auto network = *train({side, side}, {.rule = Rule::hebb, .tie = Tie::zero}, memories);
    for (const auto& memory : memories) {
      for (int trial = 0; trial < (side == 100 ? 20 : 1); ++trial) {
        Recall recall(network, flipped(*memory, memory->size() / 4, random), {.update = Update::synchronous});
        recall.finish();
        ASSERT_TRUE(recall.state() == *memory);
      }
    }
  }
}

// The module's tests expect the same count of the WebAssembly build.
TEST(Gallery, DrawsTheSameCellsEverywhere) {
  std::size_t ink = 0;
  for (const auto name : scene_names()) ink += picture(name, {333, 257})->ink_count();
  EXPECT_EQ(ink, 300852U);
  EXPECT_FALSE(picture("pine", {}));
  EXPECT_FALSE(glyph('a'));
}

}  // namespace
}  // namespace hopfield
