#include "hopfield/familiarity.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <map>

#include "freehand.hpp"
#include "hopfield/damage.hpp"
#include "hopfield/generators.hpp"
#include "hopfield/resize.hpp"
#include "sample_drawings.hpp"
#include "scribble.hpp"

namespace hopfield {
namespace {

bool familiar(const std::vector<SharedPattern>& memories, const Pattern& cue, const NetworkOptions& options = {},
              bool aligning = true) {
  const SharedNetwork network = *train(cue.shape(), options, memories);
  const AlignedCue aligned = aligning ? align(cue, memories) : AlignedCue{.cue = cue};
  return is_familiar(*network, aligned.cue, aligned.change, recall(network, aligned.cue, {}).match);
}

using MakeCue = std::function<Pattern(const Pattern& stored, const Pattern& unstored, Random&)>;

/// The percentages of cues that are familiar among 2, 5 and 10 letters.
std::vector<double> familiar_rates(const char* what, const MakeCue& make, int trials = 500, Shape shape = {}) {
  Random random(2718);
  std::vector<double> rates;
  for (const std::size_t letters : {2, 5, 10}) {
    int count = 0;
    for (int trial = 0; trial < trials; ++trial) {
      auto glyphs = some_glyphs(letters + 1, random);
      const Pattern cue = make(*glyphs.front(), *glyphs.back(), random);
      glyphs.pop_back();
      for (SharedPattern& letter : glyphs) letter = share(resized(*letter, shape));
      count += familiar(glyphs, resized(cue, shape)) ? 1 : 0;
    }
    rates.push_back(100.0 * count / trials);
  }
  std::printf("%s: %.1f%%, %.1f%%, %.1f%%\n", what, rates[0], rates[1], rates[2]);
  return rates;
}

double mean_rate(const std::vector<double>& rates) { return (rates[0] + rates[1] + rates[2]) / 3; }

const MakeCue intended_letter = [](auto& stored, auto&, Random& random) { return freehand(stored, random); };
const MakeCue unstored_letter = [](auto&, auto& unstored, Random& random) { return freehand(unstored, random); };
const MakeCue nonsense = [](auto&, auto&, Random& random) { return scribble(random); };

TEST(Familiarity, AcceptsFreehandAndSpeckledLetters) {
  EXPECT_GE(std::ranges::min(familiar_rates("freehand", intended_letter)), 94);
  const MakeCue speckled = [](auto& stored, auto&, Random& random) { return flipped(stored, 15, random); };
  EXPECT_GE(std::ranges::min(familiar_rates("15 flips", speckled)), 95);
}

TEST(Familiarity, DoubtsScribblesAndLettersThatWereNotStored) {
  EXPECT_LE(std::ranges::max(familiar_rates("scribbles", nonsense)), 12);
  EXPECT_LE(mean_rate(familiar_rates("not stored", unstored_letter)), 35);
}

TEST(Familiarity, AcceptsTheSampleDrawings) {
  const auto sets = sample_drawings();
  if (sets.empty()) GTEST_SKIP() << "the sample drawings are not beside this checkout";
  std::map<std::size_t, double> counts;
  for (const DrawingSet& set : sets) {
    for (const SharedPattern& cue : set.cues) counts[set.memories.size()] += familiar(set.memories, *cue) ? 1 : 0;
  }
  for (const auto& [letters, count] : counts) {
    std::printf("%zu letters: %.1f%%\n", letters, count / 6);
    EXPECT_GE(count / 6, 94);
  }
}

TEST(Familiarity, NeverAcceptsADot) {
  Random random(21);
  for (int trial = 0; trial < 12; ++trial) {
    const auto glyphs = some_glyphs(1 + trial, random);
    for (std::size_t cell = 0; cell < 100; ++cell) {
      Pattern dot;
      dot.set(cell, 1);
      EXPECT_FALSE(familiar(glyphs, dot, {}, trial % 3 > 0)) << cell;
      EXPECT_EQ(align(dot, glyphs).cue.ink_count(), 1U);
    }
  }
}

TEST(Familiarity, AcceptsAnInverseOnlyWhereInversesAttract) {
  Random random(22);
  for (int trial = 0; trial < 200; ++trial) {
    const auto glyphs = some_glyphs(1 + trial % 10, random);
    for (const Rule rule : {Rule::exponential, Rule::polynomial, Rule::softmax})
      EXPECT_FALSE(familiar(glyphs, inverted(*glyphs[0]), {.rule = rule}, trial % 3 > 0)) << trial;
    EXPECT_TRUE(familiar(glyphs, inverted(*glyphs[0]), {.rule = Rule::projection}, false)) << trial;
  }
}

TEST(Familiarity, JudgesByTheKnownCellsAndForgivesALostHalf) {
  const std::vector letters{share(*glyph('H')), share(*glyph('T'))};
  Random random(23);
  Pattern rubbed_out = *letters[0];
  Pattern half_noise = *letters[0];
  for (std::size_t i = 50; i < 100; ++i) {
    rubbed_out.set(i, -1);
    if (random.below(4) == 0) half_noise.set(i, 1);
  }
  EXPECT_TRUE(familiar(letters, rubbed_out));
  EXPECT_TRUE(familiar(letters, half_noise));
  EXPECT_TRUE(familiar(letters, hidden(*letters[0], Region::top, 0.5)));
  EXPECT_FALSE(familiar(letters, hidden(*glyph('X'), Region::top, 0.5)));
  EXPECT_FALSE(familiar(letters, hidden(*letters[0], Region::top, 1)));
  EXPECT_FALSE(familiar({}, *letters[0]));
}

TEST(Familiarity, HoldsForDrawingsOnALargerGrid) {
  EXPECT_GE(mean_rate(familiar_rates("freehand, 32x32", intended_letter, 40, {32, 32})), 75);
  EXPECT_LE(mean_rate(familiar_rates("scribbles, 32x32", nonsense, 40, {32, 32})), 12);
}

TEST(Familiarity, TellsNoisyPicturesFromOthers) {
  Random random(24);
  const Shape shape{100, 100};
  for (const auto names : {scene_names(), face_names()}) {
    std::vector<SharedPattern> pictures;
    for (const auto name : names) pictures.push_back(share(*picture(name, shape)));
    for (std::size_t k = 0; k < pictures.size(); ++k) {
      const Pattern& shown = *pictures[k];
      EXPECT_TRUE(familiar(pictures, flipped(shown, 3500, random))) << names[k];
      EXPECT_FALSE(familiar(pictures, inverted(shown))) << names[k];
      auto others = pictures;
      std::erase(others, pictures[k]);
      EXPECT_FALSE(familiar(others, shown)) << names[k];
      EXPECT_FALSE(familiar(others, flipped(shown, 2500, random))) << names[k];
    }
  }
}

TEST(Familiarity, TellsNoisyRandomAndSparsePatternsFromOthers) {
  Random random(25);
  for (const auto& [ink, flips] : {std::pair{0.5, 300}, {0.1, 150}, {0.02, 50}}) {
    std::vector<SharedPattern> memories(20);
    for (SharedPattern& memory : memories) memory = share(sparse_pattern({32, 32}, ink, random));
    int stored = 0;
    int unstored = 0;
    for (int trial = 0; trial < 100; ++trial) {
      stored += familiar(memories, flipped(*memories[trial % 20], flips, random), {}, false) ? 1 : 0;
      unstored += familiar(memories, sparse_pattern({32, 32}, ink, random), {}, false) ? 1 : 0;
    }
    EXPECT_GE(stored, 95) << ink;
    EXPECT_LE(unstored, 3) << ink;
  }
}

TEST(GlyphName, IsGivenOnlyWhenSure) {
  for (const char name : glyph_names) EXPECT_EQ(glyph_name(*glyph(name)), name);
  Random random(26);
  int wrong = 0;
  for (std::size_t trial = 0; trial < 360; ++trial) {
    const char name = glyph_names[trial % glyph_names.size()];
    wrong += glyph_name(freehand(*glyph(name), random)).value_or(name) != name ? 1 : 0;
  }
  EXPECT_LE(wrong, 3);
}

}  // namespace
}  // namespace hopfield
