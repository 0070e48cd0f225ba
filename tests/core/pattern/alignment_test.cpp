#include "hopfield/alignment.hpp"

#include <gtest/gtest.h>

#include <map>

#include "freehand.hpp"
#include "hopfield/damage.hpp"
#include "hopfield/generators.hpp"
#include "hopfield/recall.hpp"
#include "sample_drawings.hpp"

namespace hopfield {
namespace {

bool recalls(const SharedNetwork& network, const Pattern& cue, std::size_t intended) {
  Recall recall(network, cue, {});
  recall.finish();
  return recall.state() == *network->memories()[intended];
}

bool recalls_aligned(const SharedNetwork& network, const Pattern& cue, std::size_t intended) {
  return recalls(network, align(cue, network->memories()).cue, intended);
}

SharedNetwork network_of(const std::vector<SharedPattern>& memories) {
  return *train(memories[0]->shape(), {}, memories);
}

TEST(Alignment, RecallsTheSampleDrawings) {
  const auto sets = sample_drawings();
  if (sets.empty()) GTEST_SKIP() << "the sample drawings are not beside this checkout";
  std::map<std::size_t, double> hits;
  for (const DrawingSet& set : sets) {
    const auto network = network_of(set.memories);
    for (std::size_t i = 0; i < set.cues.size(); ++i)
      hits[set.memories.size()] += recalls_aligned(network, *set.cues[i], set.intended[i]) ? 1 : 0;
  }
  for (const auto& [letters, count] : hits) std::printf("%zu letters: %.1f%%\n", letters, count / 6);
  EXPECT_GE(hits[2] / 600, 0.99);
  EXPECT_GE(hits[5] / 600, 0.98);
  EXPECT_GE(hits[10] / 600, 0.93);
}

TEST(Alignment, RecallsOtherLettersRedrawn) {
  Random random(11);
  for (const auto& [letters, least] : {std::pair{2, 0.96}, {5, 0.90}, {10, 0.85}}) {
    double hits = 0;
    for (int trial = 0; trial < 300; ++trial) {
      const auto glyphs = some_glyphs(letters, random);
      hits += recalls_aligned(network_of(glyphs), freehand(*glyphs[0], random), 0) ? 1 : 0;
    }
    std::printf("%d letters: %.1f%%\n", letters, hits / 3);
    EXPECT_GE(hits / 300, least);
  }
}

TEST(Alignment, CostsDamagedCuesUnderTwoPoints) {
  Random random(12);
  for (const std::size_t letters : {3, 10, 26}) {
    for (const std::size_t flips : {0, 10, 20, 30}) {
      int lost = 0;
      for (int trial = 0; trial < 300; ++trial) {
        const auto glyphs = some_glyphs(letters, random);
        const auto network = network_of(glyphs);
        const Pattern cue =
            flips > 0 ? flipped(*glyphs[0], flips, random) : hidden(*glyphs[0], static_cast<Region>(trial % 5), 0.5);
        lost += (recalls(network, cue, 0) ? 1 : 0) - (recalls_aligned(network, cue, 0) ? 1 : 0);
      }
      EXPECT_LE(lost, 6) << letters << " letters, " << flips << " flips";
    }
  }
}

TEST(Alignment, LeavesRandomPatternsAndPicturesAlone) {
  Random random(13);
  std::vector<SharedPattern> noise, scenes;
  noise.reserve(1000);
  for (int i = 0; i < 1000; ++i) noise.push_back(share(random_pattern({}, random)));
  for (const auto name : scene_names()) scenes.push_back(share(*picture(name, {150, 130})));
  for (const auto& memories : {noise, scenes}) {
    for (std::size_t i = 0; i < 28; ++i) {
      const Pattern& memory = *memories[i % 7];
      const Pattern cue =
          i < 21 ? flipped(memory, memory.size() * (1 + i / 7) / 10, random) : hidden(memory, Region::top, 0.5);
      EXPECT_EQ(align(cue, memories).cue, cue) << i;
    }
  }
}

TEST(Alignment, ReportsAShiftAndUndoesIt) {
  const std::vector memories{share(*glyph('H')), share(*glyph('T'))};
  Pattern cue;
  for (std::size_t i = 9; i < 100; ++i) cue.set(i - 9, (*memories[1])[i]);
  const AlignedCue aligned = align(cue, memories);
  EXPECT_EQ(aligned.cue, *memories[1]);
  EXPECT_EQ(aligned.change, AlignedCue::Change::shifted);
  EXPECT_EQ(std::pair(aligned.right, aligned.down), std::pair(-1, 1));
  EXPECT_EQ(align(Pattern(), memories).change, AlignedCue::Change::none);
  EXPECT_EQ(align(cue, {}).cue, cue);
}

}  // namespace
}  // namespace hopfield
