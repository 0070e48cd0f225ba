#include <algorithm>

#include "app/document/presets.hpp"
#include "app/recall/fixture.hpp"
#include "hopfield/studies/landscape.hpp"

namespace hopfield::app {
namespace {

class LiveResults : public RecallTest {
 protected:
  std::ptrdiff_t events() { return std::ranges::count(workspace.take_requests(), "recalled", &HostRequest::name); }

  void catch_up() {
    while (app.work()) {
    }
  }

  void heat(double temperature) {
    edit([&](Document& next) { next.recall.temperature = temperature; });
    catch_up();
  }

  RecallRun& run = app.recall.run;
};

TEST_F(LiveResults, FollowTheSettingsAndMemoriesWithoutAnotherEvent) {
  EXPECT_SAYS(recognize(), "Recalled H");
  EXPECT_EQ(events(), 1);
  choose_preset(workspace, Preset::classic);
  store_glyphs(workspace, "E");
  app.follow();
  EXPECT_EQ(run.result(), nullptr);
  catch_up();
  ASSERT_NE(run.result(), nullptr);
  EXPECT_EQ(run.result()->state, recall(app.recall.trained.network(), *document().drawing, document().recall).state);
  EXPECT_SAYS(settle(), "mixture");
  workspace.undo();
  EXPECT_SAYS(settle(), "Recalled H");
  EXPECT_EQ(events(), 0);
}

TEST_F(LiveResults, GiveOneEventForARecognizeThatAnEditOvertakes) {
  for (int slices = 0; slices < 12; ++slices) {
    workspace.open(preset_document(Preset::modern));
    app.follow();
    run.start(workspace);
    for (int i = 0; i < slices; ++i) static_cast<void>(app.work() || app.animate(0.2));
    forget(workspace, 0);
    EXPECT_SAYS(settle(), " T in ");
    EXPECT_EQ(events(), 1);
  }
}

TEST_F(LiveResults, FollowStrokesOnlyWhenSwitchedOn) {
  recognize();
  set_drawing(workspace, letter('T'));
  EXPECT_FALSE(settle().contains("Recalled"));
  run.set_live(workspace, true);
  EXPECT_SAYS(settle(), "Recalled T");
  set_drawing(workspace, letter('H'));
  EXPECT_SAYS(settle(), "Recalled H");
  clear_drawing(workspace);
  settle();
  EXPECT_FALSE(run.exists());
  EXPECT_EQ(events(), 1);
}

TEST_F(LiveResults, StayAtThePausedStep) {
  settle();
  run.step_by(workspace, 7);
  EXPECT_EQ(settle(), "");
  edit([](Document& next) { next.network.beta = 0.5; });
  settle();
  EXPECT_EQ(run.shown().step, 7);
  EXPECT_EQ(events(), 0);
}

TEST_F(LiveResults, KeepRunningAtATemperatureWithinTheFlashingLimit) {
  choose_preset(workspace, Preset::classic);
  recognize();
  heat(0.9);
  int pictures = 0;
  Pattern shown = run.shown().state;
  for (int frame = 0; frame < 180; ++frame) {
    heat(1 + frame / 100.0);
    app.animate(1.0 / 60);
    catch_up();
    pictures += static_cast<int>(std::exchange(shown, run.shown().state) != run.shown().state);
  }
  EXPECT_GE(pictures, 7);
  EXPECT_LE(pictures, 9);
  EXPECT_EQ(run.shown().step, 1 + pictures);
  EXPECT_SAYS(app.recall.status(workspace), "Running at temperature 2.79");
  EXPECT_SAYS(settle(), "never settles");
  EXPECT_EQ(run.result()->state, recall(app.recall.trained.network(), *document().drawing, document().recall).state);

  run.anneal(workspace);
  settle();
  EXPECT_EQ(run.result()->stop, Stop::fixed_point);
}

TEST_F(LiveResults, PresentTakesTheArrowKeys) {
  recognize();
  EXPECT_FALSE(app.recall.press_key(workspace, "ArrowLeft"));
  app.recall.present(workspace, true);
  const std::int64_t last = run.playback().step();
  EXPECT_TRUE(app.recall.press_key(workspace, "ArrowLeft"));
  EXPECT_TRUE(app.recall.press_key(workspace, "PageUp"));
  EXPECT_EQ(run.playback().step(), last - 101);
  EXPECT_TRUE(app.recall.press_key(workspace, "Escape"));
  EXPECT_FALSE(app.recall.presenting());
}

using LandscapeLenses = RecallTest;

TEST_F(LandscapeLenses, DigAValleyForAMemoryAndNeverShowAnOldMap) {
  const LandscapeLens& lens = app.recall.landscape;
  settle();
  EXPECT_EQ(lens.map()->valleys().size(), 2);
  store_glyphs(workspace, "O");
  app.follow();
  EXPECT_EQ(lens.map(), nullptr);
  while (app.work()) {
  }
  EXPECT_EQ(lens.map()->valleys().size(), 3);
  EXPECT_TRUE(lens.moving());
  int frames = 0;
  while (app.animate(1.0 / 60)) ++frames;
  EXPECT_GT(frames, 20);
  EXPECT_LT(frames, 90);
}

TEST_F(LandscapeLenses, LoadAPlaceAndAddTheValleyThatTheCueFinds) {
  LandscapeLens& lens = app.recall.landscape;
  choose_preset(workspace, Preset::classic);
  settle();
  lens.load(workspace, {12, 40});
  settle();
  EXPECT_EQ(*document().drawing, lens.map()->place_at({12, 40}).state);
  EXPECT_EQ(lens.trail().back(), (Spot{12, 40}));

  set_drawing(workspace, share(inverted(*letter('H'))));
  recognize();
  ASSERT_EQ(lens.map()->valleys().size(), 3);
  EXPECT_EQ(lens.map()->valleys()[2].end.match->kind, Match::Kind::inverse);
  EXPECT_EQ(lens.trail().back(), lens.map()->valleys()[2].spot);
}

TEST_F(LandscapeLenses, AreNoUndoStepAndKeepWhatALessonHides) {
  toggle_cell(workspace, {0, 0});
  workspace.show(Lens::weights);
  workspace.undo();
  EXPECT_EQ(document().lens, Lens::weights);
  EXPECT_FALSE(workspace.can_undo());
  workspace.presentation.hidden.set(std::to_underlying(Control::memories));
  EXPECT_EQ(offered_lenses(document(), workspace.presentation), (std::vector{Lens::energy, Lens::weights}));
  workspace.presentation.hidden.set(std::to_underlying(Control::weights));
  EXPECT_TRUE(is_in_view(Lens::energy, document(), workspace.presentation));
}

}  // namespace
}  // namespace hopfield::app
