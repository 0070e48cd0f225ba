#include "app/recall/fixture.hpp"
#include "app/recall/starts_report.hpp"

namespace hopfield::app {
namespace {

class StartsLens : public RecallTest {
 protected:
  std::string try_starts(StartSet::Kind kind = StartSet::Kind::random) {
    if (kind != starts.kind()) starts.choose(kind);
    app.follow();
    starts.start();
    return summary();
  }

  std::string summary() {
    workspace.show(Lens::starts);
    settle();
    return starts.census() ? starts_summary(*starts.census(), document()) : "";
  }

  std::string csv() {
    Writing writing = starts_csv(starts.census(), document());
    writing.finish();
    return writing.take();
  }

  void start_custom(std::vector<double> weights) {
    start_classic_row({}, "10");
    edit([&](Document& next) {
      next.network.rule = Rule::custom;
      next.network.symmetric = false;
      next.network.weights = std::make_shared<const std::vector<double>>(weights);
    });
  }

  Starts& starts = app.recall.starts;
};

TEST_F(StartsLens, OnceTriedItFollowsTheDocumentAndIsNeverStale) {
  start_classic("H");
  EXPECT_EQ(summary(), "");
  EXPECT_SAYS(try_starts(), "from 1,000 random starts: ");
  const auto first = starts.census();
  set_drawing(workspace, letter('X'));
  settle();
  EXPECT_EQ(starts.census(), first);

  store_glyphs(workspace, "T");
  app.follow();
  EXPECT_EQ(starts.census(), nullptr);
  EXPECT_TRUE(starts.busy());
  EXPECT_SAYS(summary(), "4 ends");
  edit([](Document& next) { next.recall.max_sweeps = 1; });
  EXPECT_SAYS(summary(), "100% unsettled");
  forget_all(workspace);
  EXPECT_EQ(summary(), "");
  EXPECT_FALSE(starts.busy());
  EXPECT_SAYS(starts.planned(document()).error(), "Nothing is stored");
}

TEST_F(StartsLens, NothingIsTriedWhileAnotherLensIsOpen) {
  try_starts();
  workspace.show(Lens::energy);
  store_glyphs(workspace, "E");
  settle();
  EXPECT_EQ(starts.census(), nullptr);
  EXPECT_SAYS(summary(), "3 ends");
}

TEST_F(StartsLens, AskingAgainDrawsOtherStarts) {
  try_starts();
  const Pattern first = starts.census()->starts().pattern(0);
  try_starts();
  EXPECT_NE(starts.census()->starts().pattern(0), first);
  EXPECT_SAYS(starts_caveats(*starts.census(), document()), "estimates (±3 points, seed 2)");
  EXPECT_SAYS(starts_caveats(*starts.census(), document()), "starts are not aligned");
}

TEST_F(StartsLens, CancellingKeepsWhatWasCountedUntilTheNextChange) {
  start_classic("HT");
  workspace.show(Lens::starts);
  app.follow();
  starts.start();
  while (!starts.census()) app.work();
  starts.cancel();
  EXPECT_SAYS(summary(), " of 1,000 random starts");
  store_glyphs(workspace, "E");
  EXPECT_EQ(summary(), "");
}

TEST_F(StartsLens, ACueEndsWhereRecognizeTakesIt) {
  edit([](Document& next) { next.cues = {{"Ü, damaged", next.drawing}}; });
  EXPECT_EQ(try_starts(StartSet::Kind::cues), "1 end from 1 cue: 100% memories. First: H, 100%.");
  recognize();
  EXPECT_EQ(starts.census()->find(*app.recall.run.result()), &starts.census()->ends().front());
  EXPECT_TRUE(csv().starts_with("\xEF\xBB\xBFstart,cue,seed,"));
  EXPECT_SAYS(csv(), "\r\n1,\"Ü, damaged\",1,");
}

TEST_F(StartsLens, CustomWeightsSettleInMinimaAndTheCsvHasARowForEachStart) {
  start_custom({0, 1, 1, 0});
  EXPECT_EQ(try_starts(StartSet::Kind::all),
            "3 ends from all 4 states: 50.0% minima, 50.0% cycles. First: 2-cycle, 50.0%.");
  EXPECT_EQ(starts_caveats(*starts.census(), document()), "Shares are exact.");
  EXPECT_EQ(lowest_energy_sentence(*starts.census()), " 50.0% reached the lowest minimum found, -1.");
  EXPECT_EQ(csv(),
            "start,seed,sweeps,stop,rank,kind,end,detail,energy,start state,end state\r\n"
            "1,1,1,fixed-point,2,Minimum,Minimum,,-1,00,00\r\n"
            "2,2,2,cycle,1,Cycle,2-cycle,,1,10,10\r\n"
            "3,3,2,cycle,1,Cycle,2-cycle,,1,01,10\r\n"
            "4,4,1,fixed-point,3,Minimum,Minimum,,-1,11,11\r\n");
  set_drawing(workspace, bits("11"));
  EXPECT_SAYS(recognize(), "Settled on a minimum of the energy in 1 sweep");

  start_custom({0, 1, 2, 0});
  EXPECT_SAYS(summary(), "50.0% fixed points");
  set_drawing(workspace, bits("11"));
  EXPECT_SAYS(recognize(), "Settled in 1 sweep");
}

TEST_F(StartsLens, ATemperatureLeavesEveryEndUnsettled) {
  start_classic("H");
  edit([](Document& next) {
    next.recall.temperature = 0.1;
    next.recall.max_sweeps = 5;
  });
  EXPECT_SAYS(try_starts(), "100% unsettled");
  EXPECT_SAYS(summary(), "H, unsettled");
  EXPECT_SAYS(starts_caveats(*starts.census(), document()), "nothing settles");
}

TEST_F(StartsLens, NoisyCopiesGiveEachMemorysRadius) {
  start_classic("H");
  try_starts(StartSet::Kind::noisy);
  EXPECT_EQ(radius_table(*starts.census(), document(), 0, 1).rows.at(0), (std::vector<std::string>{"H", "45 cells"}));
  EXPECT_EQ(return_chart(*starts.census(), document(), 0, 1).series.at(0).x.back(), 50);
  store_glyphs(workspace, "TX");
  summary();
  EXPECT_EQ(radius_text(*starts.census(), 0), "<5 cells");
  EXPECT_EQ(radius_text(*starts.census(), 1), "none");
}

}  // namespace
}  // namespace hopfield::app
