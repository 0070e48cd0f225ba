#include "app/recall/fixture.hpp"
#include "hopfield/generators.hpp"

namespace hopfield::app {
namespace {

using Verdict = RecallTest;

TEST_F(Verdict, TheFirstClickRecallsH) {
  const SharedPattern drawn = document().drawing;
  EXPECT_EQ(recognize(), "Recalled H in 2 sweeps; 9 cells changed.");
  EXPECT_EQ(app.recall.run.result()->state, *letter('H'));
  EXPECT_EQ(document().drawing, drawn);
}

TEST_F(Verdict, EveryPresetsSampleComesBackAsItsFirstMemory) {
  for (const Preset preset : {Preset::checkerboard, Preset::sparse, Preset::faces, Preset::megapixel}) {
    workspace.open(preset_document(preset));
    EXPECT_SAYS(recognize(), "Recalled " + document().memories.front().name + " in");
    EXPECT_EQ(app.recall.trained.unstable_count(), 0U);
  }
}

TEST_F(Verdict, SaysThatNothingIsStored) {
  start_classic("");
  EXPECT_SAYS(recognize(), "Nothing is stored");
  EXPECT_EQ(app.recall.run.result()->state.ink_count(), 100U) << "ties to +1 turn the whole grid black";
}

TEST_F(Verdict, NamesAnInverse) {
  start_classic("HT");
  set_drawing(workspace, share(inverted(*letter('T'))));
  EXPECT_EQ(recognize(), "Recalled the inverse of T in 1 sweep; no cells changed.");
}

TEST_F(Verdict, NamesATwoCycle) {
  start_classic_row({"1111111100000000"}, "0000111111110000");
  EXPECT_SAYS(recognize(), "2-cycle");
}

TEST_F(Verdict, NamesAMixtureWithItsSigns) {
  start_classic_row({"0101010101010101", "0011001100110011", "0000111100001111"}, "0000000000000000");
  draw_mixture(workspace, "1, -2 +3");
  EXPECT_SAYS(recognize(), "sign(0101010101010101 − 0011001100110011 + 0000111100001111)");
}

TEST_F(Verdict, NamesASpuriousStateAndTheNearestMemory) {
  start_classic("HTEAOX");
  set_drawing(workspace, letter('H'));
  const std::string verdict = recognize();
  EXPECT_SAYS(verdict, "spurious");
  EXPECT_NE(app.recall.run.result()->match->kind, Match::Kind::memory);
}

TEST_F(Verdict, SaysThatTheDrawingWasEmpty) {
  clear_drawing(workspace);
  EXPECT_SAYS(recognize(), "The drawing was empty.");
}

TEST_F(Verdict, PureNoiseIsFarFromEveryMemoryAndANoisyLetterIsNot) {
  int far_noise = 0;
  int far_letters = 0;
  Random random(7);
  for (int trial = 0; trial < 100; ++trial) {
    set_drawing(workspace, share(random_pattern({}, random)));
    far_noise += static_cast<int>(recognize().contains("far from every memory"));
    set_drawing(workspace, share(flipped(*letter('H'), 15, random)));
    far_letters += static_cast<int>(recognize().contains("far from every memory"));
  }
  EXPECT_GE(far_noise, 97);
  EXPECT_EQ(far_letters, 0);
}

TEST_F(Verdict, SaysWhyItStoppedAtTheLimit) {
  edit([](Document& next) { next.recall.max_sweeps = 1; });
  EXPECT_SAYS(recognize(), "Stopped at the limit of 1 sweep");
  workspace.open(preset_document(Preset::stochastic));
  EXPECT_SAYS(recognize(), "above zero temperature");
}

TEST_F(Verdict, ReportsUndecidedCells) {
  start_classic_row({"00000000", "10000000"}, "00000000");
  edit([](Document& next) { next.network.tie = Tie::zero; });
  EXPECT_SAYS(recognize(), "1 cell is undecided.");
}

TEST_F(Verdict, OwnsUpToAlignment) {
  Pattern shifted;
  for (std::size_t i = 1; i < 100; ++i) shifted.set(i, (*letter('H'))[i - 1]);
  set_drawing(workspace, share(shifted));
  const std::string verdict = recognize();
  EXPECT_SAYS(verdict, "Recalled H");
  EXPECT_SAYS(verdict, "moved 1 left to fit the memories");
  EXPECT_EQ(app.recall.run.playback().course().first, -1);
}

TEST_F(Verdict, LeadsWithItsDoubtAndTellsTheHostPage) {
  toggle_cell(workspace, {2, 2});
  for (const SharedPattern& cue : {SharedPattern(document().drawing), share(inverted(*letter('H')))}) {
    set_drawing(workspace, cue);
    const std::string verdict = recognize();
    EXPECT_TRUE(verdict.starts_with("Not recognized: the drawing is far from every memory.")) << verdict;
    EXPECT_FALSE(verdict.contains("Recalled"));
    EXPECT_SAYS(workspace.take_requests().back().body, R"("familiar":false)");
  }
}

TEST_F(Verdict, DoubtsMostOtherLettersOnTheOpeningPage) {
  std::string recalled;
  for (const char name : glyph_names.substr(0, 26)) {
    set_drawing(workspace, letter(name));
    if (recognize().starts_with("Recalled")) recalled += name;
  }
  EXPECT_LE(recalled.size(), 2U + 8U) << recalled;
}

TEST_F(Verdict, PaperIsAStateLikeAnyOtherWhereNothingIsDrawn) {
  start_classic_row({"11"}, "00");
  EXPECT_EQ(recognize(), "Recalled the inverse of 11 in 1 sweep; no cells changed.");
  start_classic("");
  edit([](Document& next) { next.network.rule = Rule::custom; });
  EXPECT_FALSE(recognize().contains("drawing"));
}

TEST_F(Verdict, NamesOnlyWhatTheLessonAllows) {
  workspace.presentation.locked.set(std::to_underlying(Control::tools));
  EXPECT_EQ(settle(), "Press Recognize to repair this drawing.");
  workspace.presentation.hidden.set(std::to_underlying(Control::damage));
  memorize(workspace);
  EXPECT_FALSE(settle().contains("noise"));
  start_classic("");
  workspace.announce({});
  workspace.presentation.locked.set(std::to_underlying(Control::memorize));
  EXPECT_EQ(settle(), "Nothing is stored.");
  EXPECT_EQ(recognize(), "Nothing is stored yet, so there is nothing to recall.");
}

}  // namespace
}  // namespace hopfield::app
