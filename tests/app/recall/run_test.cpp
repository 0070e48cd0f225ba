#include <algorithm>
#include <functional>
#include <utility>

#include "app/recall/fixture.hpp"
#include "app/recall/run_charts.hpp"

namespace hopfield::app {
namespace {

using RecallRuns = RecallTest;

TEST_F(RecallRuns, AnEditAtAnyStageLeavesOnlyTheNewDocumentsResult) {
  const std::vector<std::function<void()>> edits{
      [&] { toggle_cell(workspace, {0, 0}); },
      [&] { workspace.show(view_of<TourView>()); },
      [&] { forget(workspace, 0); },
      [&] { store_glyphs(workspace, "A"); },
      [&] { edit([](Document& next) { next.network.rule = Rule::storkey; }); },
      [&] { edit([](Document& next) { next.recall.seed = 2; }); }};
  for (std::size_t kind = 0; kind < edits.size(); ++kind) {
    for (int slices = 0; slices < 12; ++slices) {
      workspace.open(preset_document(Preset::modern));
      app.follow();
      app.recall.run.start(workspace);
      for (int i = 0; i < slices; ++i) static_cast<void>(app.work() || app.animate(INFINITY));
      edits[kind]();
      app.follow();
      EXPECT_EQ(app.recall.run.timeline(), nullptr);
      const std::string status = settle();
      if (kind < 2) {
        EXPECT_FALSE(status.contains("Recalled"));
        EXPECT_EQ(app.recall.run.result(), nullptr);
        continue;
      }
      const Outcome followed = *app.recall.run.result();
      EXPECT_SAYS(status, recognize());
      EXPECT_EQ(followed.state, app.recall.run.result()->state);
      EXPECT_EQ(followed.energy, app.recall.run.result()->energy);
    }
  }
}

TEST_F(RecallRuns, RenamingAMemoryKeepsTheVerdictUnderItsNewName) {
  recognize();
  rename_memory(workspace, 0, "Аш");
  EXPECT_SAYS(settle(), "Recalled Аш in");
}

TEST_F(RecallRuns, TheVerdictWaitsForTheAnimation) {
  app.follow();
  app.recall.run.start(workspace);
  double seconds = 0;
  while (app.recall.run.result() == nullptr && seconds < 10) {
    app.animate(0.016);
    while (app.work()) {
    }
    EXPECT_EQ(app.recall.status(workspace).empty(), app.recall.run.playback().playing());
    seconds += 0.016;
  }
  EXPECT_GT(seconds, 0.5);
  EXPECT_LT(seconds, 1.5);
}

TEST_F(RecallRuns, ScrubbingBackShowsTheCueAndKeepsTheVerdict) {
  const std::string verdict = recognize();
  app.recall.run.playback().seek(0);
  EXPECT_EQ(settle(), verdict);
  EXPECT_EQ(app.recall.run.shown().state, *document().drawing);
  const Chart energy = energy_chart(app.recall.run);
  EXPECT_SAYS(energy.title, "lower is better");
  EXPECT_TRUE(std::ranges::is_sorted(energy.series[0].y, std::greater()));
}

TEST_F(RecallRuns, AsDrawnShowsTheDrawingsOwnEnergyAndOverlaps) {
  Pattern shifted;
  for (std::size_t i = 1; i < 100; ++i) shifted.set(i, (*letter('H'))[i - 1]);
  set_drawing(workspace, share(shifted));
  recognize();
  app.recall.run.playback().seek(-1);
  settle();
  const Network& network = *app.recall.trained.network();
  EXPECT_EQ(app.recall.run.shown().overlaps, network.overlaps(shifted));
  const Chart energy = energy_chart(app.recall.run);
  EXPECT_EQ(energy.markers[0].label, join("E = ", network.energy(shifted)));
  EXPECT_EQ(energy.series[1].y, std::vector{network.energy(shifted)});
}

TEST(Formulas, FollowTheConventions) {
  using Lines = std::vector<std::string>;
  EXPECT_EQ(
      formulas_of(preset_document(Preset::whole_weights).network),
      (Lines{"w_{ij} = Σ_{k} x_{i}^{k} x_{j}^{k}", "h_{i} = Σ_{j} w_{ij} s_{j}", "E = -Σ_{ij} w_{ij} s_{i} s_{j}"}));
  EXPECT_EQ(formulas_of({.rule = Rule::custom, .half_energy = false, .units = Units::binary, .threshold = 0.4}),
            (Lines{"w_{ii} = 0", "h_{i} = Σ_{j} w_{ij} s_{j} - 0.4, with s = 0 or 1",
                   "E = -Σ_{ij} w_{ij} s_{i} s_{j} + 0.8 Σ_{i} s_{i}"}));
  EXPECT_EQ(formulas_of({.rule = Rule::polynomial, .rectified = false}), Lines{"E = -Σ_{k} (m_{k} / N)^{n}"});
}

TEST_F(RecallRuns, PicturesThatCouldFlashChangeAtMostThreeTimesASecond) {
  for (const double temperature : {0.5, 5.0}) {
    for (const int sweeps : {2, 100}) {
      workspace.open(preset_document(Preset::stochastic));
      edit([&](Document& next) {
        next.recall.temperature = temperature;
        next.recall.max_sweeps = sweeps;
      });
      recognize();
      Playback& playback = app.recall.run.playback();
      playback.toggle();
      ASSERT_TRUE(playback.playing());
      double since_change = 0;
      while (playback.playing()) {
        const std::int64_t before = playback.step();
        playback.advance(0.01);
        since_change += 0.01;
        if (playback.step() == before) continue;
        EXPECT_GT(std::exchange(since_change, 0), 1.0 / 3);
      }
    }
  }
}

TEST_F(RecallRuns, ARuleThatCannotHoldTheGridSaysSoAndLosesNothing) {
  workspace.open(preset_document(Preset::faces));
  edit([](Document& next) { next.network.rule = Rule::perceptron; });
  recognize();
  EXPECT_SAYS(workspace.error(), "2,500");
  EXPECT_EQ(document().memories, preset_document(Preset::faces).memories);
}

TEST_F(RecallRuns, TheInspectorShowsHebbsWeights) {
  start_classic_row({"11100", "10110", "11000"}, "11111");
  settle();
  Inspector& inspector = app.recall.inspector;
  const auto ask = [&] {
    return std::tuple(inspector.weights_into(0), inspector.matrix({.first_row = 0, .first_column = 3, .neurons = 2}),
                      inspector.overlaps(0, 2));
  };
  ask();
  settle();
  const auto [row, tile, overlaps] = ask();
  const std::vector expected{0.0, 0.2, 0.2, -0.2, -0.6};
  for (std::size_t j = 0; j < expected.size(); ++j) EXPECT_NEAR(row->values[j], expected[j], 1e-6);
  EXPECT_NEAR(tile->values[1], -0.6, 1e-6);
  EXPECT_NEAR(overlaps->values[1], 0.2, 1e-9);
  EXPECT_NEAR(inspector.field(*document().drawing, {}, 0), -0.4, 1e-9);
}

}  // namespace
}  // namespace hopfield::app
