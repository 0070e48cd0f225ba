#include "app/recall/fixture.hpp"

namespace hopfield::app {
namespace {

using Advising = RecallTest;

TEST_F(Advising, UnstableLettersComeWithTheirCauseAndARuleWithWeights) {
  for (const std::string_view letters : {"EFL", "HTE"}) {
    start_classic(letters);
    settle();
    const std::size_t unstable = *app.recall.trained.unstable_count();
    EXPECT_EQ(unstable == 3, letters == "HTE");
    EXPECT_SAYS(instability_sentence(document(), unstable), "overlap");
    EXPECT_SAYS(instability_sentence(document(), unstable), "0.138 N");
    ASSERT_NE(app.recall.advice(), nullptr);
    EXPECT_EQ(app.recall.advice()->label, "Switch to Projection");
    app.recall.take_advice(workspace);
    settle();
    EXPECT_EQ(app.recall.trained.unstable_count(), 0U);
    EXPECT_EQ(app.recall.advice(), nullptr);
  }
}

TEST_F(Advising, WhatIsAdvisedRecallsFreshNoise) {
  Random random(31);
  for (const std::size_t count : {6, 10, 14, 26}) {
    start_classic(glyph_names.substr(0, count));
    settle();
    ASSERT_NE(app.recall.advice(), nullptr);
    app.recall.take_advice(workspace);
    int recalled = 0;
    for (std::size_t trial = 0; trial < 104; ++trial) {
      const Memory memory = document().memories[trial % count];
      set_drawing(workspace, share(flipped(*memory.pattern, 10, random)));
      recalled += recognize().starts_with("Recalled " + memory.name) ? 1 : 0;
    }
    EXPECT_GE(recalled, 90) << count;
  }
}

TEST_F(Advising, AdviceForOtherMemoriesCannotBeTaken) {
  start_classic("HTE");
  settle();
  store_glyphs(workspace, glyph_names);
  app.follow();
  app.recall.take_advice(workspace);
  EXPECT_EQ(document().network.rule, Rule::hebb);
}

TEST_F(Advising, OffersNothingWhereNothingWouldHelp) {
  start_classic_row({"0000", "0001", "0011", "0111", "1111", "1011", "1001"}, "0000");
  settle();
  EXPECT_GT(app.recall.trained.unstable_count(), 0U);
  EXPECT_EQ(app.recall.advice(), nullptr);
}

TEST_F(RecallTest, AdviceBlamesACutOrAThresholdBeforeTheRule) {
  workspace.open(preset_document(Preset::hopfield_1982));
  edit([](Document& next) { next.network.cut = 0.95; });
  settle();
  ASSERT_NE(app.recall.advice(), nullptr);
  EXPECT_EQ(app.recall.advice()->network.rule, Rule::hebb);
  EXPECT_SAYS(app.recall.advice()->evidence, "(no cut)");

  start_classic("HT");
  edit([](Document& next) { next.network.threshold = 1.5; });
  settle();
  EXPECT_SAYS(instability_sentence(document(), 2), "threshold");
  EXPECT_SAYS(app.recall.advice()->evidence, "(no threshold)");
}

}  // namespace
}  // namespace hopfield::app
