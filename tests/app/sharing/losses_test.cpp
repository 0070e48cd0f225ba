#include "app/app.hpp"
#include "app/document/format/document_reader.hpp"
#include "app/recall/memories.hpp"
#include "app/sharing/examples.hpp"
#include "hopfield/limits.hpp"

namespace hopfield::app {
namespace {

class Losses : public testing::Test {
 protected:
  void draw(int row) {
    const std::vector<GridCell> path{{.column = 1, .row = row}, {.column = 8, .row = row}};
    paint_stroke(workspace, path, {.value = 1}, "stroke");
    workspace.end_gesture();
  }
  void place(std::vector<double> cities) {
    workspace.edit([&](Document& next) { std::get<TourView>(next.views).cities = cities; }, "drag");
  }

  Workspace workspace;
};

TEST_F(Losses, AddingRenamingAndDrawingLoseNothing) {
  draw(1);
  draw(2);
  memorize(workspace);
  rename_memory(workspace, 2, "Bar");
  choose_preset(workspace, Preset::classic);
  clear_drawing(workspace);
  EXPECT_EQ(workspace.generation(), 0);
  EXPECT_EQ(workspace.drawings_replaced(), 0);
}

TEST_F(Losses, ARunOfRemovalsKeepsOneCopy) {
  store_glyphs(workspace, "ABCD");
  forget(workspace, 0);
  forget(workspace, 2);
  forget_all(workspace);
  workspace.undo();
  workspace.redo();
  EXPECT_EQ(workspace.generation(), 1);
  store_glyphs(workspace, "X");
  forget_all(workspace);
  EXPECT_EQ(workspace.generation(), 2);
}

TEST_F(Losses, ADeletedCopyIsNotReliedOn) {
  forget(workspace, 0);
  workspace.doubt_copies();
  forget(workspace, 0);
  EXPECT_EQ(workspace.generation(), 2);
}

TEST_F(Losses, UndoingAMemoryKeepsIt) {
  store_glyphs(workspace, "A");
  workspace.undo();
  EXPECT_EQ(workspace.generation(), 1);
}

TEST_F(Losses, APresetsPatternsNeedNoCopy) {
  for (const Preset preset : {Preset::checkerboard, Preset::sparse, Preset::stochastic})
    choose_preset(workspace, preset);
  EXPECT_EQ(workspace.generation(), 1);
}

TEST_F(Losses, CuesAndWeightsAreWork) {
  workspace.edit([](Document& next) { next.cues = next.memories; });
  remove_cue(workspace, 0);
  EXPECT_EQ(workspace.generation(), 1);
  workspace.edit([](Document& next) { next.network.weights = std::make_shared<std::vector<double>>(10'000, 1.0); });
  choose_preset(workspace, Preset::classic);
  EXPECT_EQ(workspace.generation(), 2);
}

TEST_F(Losses, OnlyADrawingMadeByHandIsKept) {
  Random random(1);
  draw(1);
  for (int press = 0; press < 5; ++press) add_noise(workspace, random);
  clear_drawing(workspace);
  EXPECT_EQ(workspace.drawings_replaced(), 1);
  draw(2);
  clear_drawing(workspace);
  EXPECT_EQ(workspace.drawings_replaced(), 2);
  EXPECT_EQ(workspace.generation(), 0);
}

TEST_F(Losses, PlacedCitiesAreKeptOnceButNotAtEachMove) {
  auto cities = random_cities(6, 1);
  place(cities);
  cities[0] /= 2;
  place(cities);
  cities.resize(10);
  place(cities);
  EXPECT_EQ(workspace.generation(), 0);
  for (std::uint32_t seed = 2; seed < 6; ++seed) place(random_cities(6, seed));
  EXPECT_EQ(workspace.generation(), 1);
}

TEST_F(Losses, WorkCannotOutgrowWhatOpens) {
  Document large = with_random_memories({.width = 1024, .height = 1024}, 1);
  large.memories.resize(256, large.memories.front());
  large.cues = large.memories;
  EXPECT_TRUE(workspace.edit(large));
  large.network.weights = std::make_shared<std::vector<double>>(limits::matrix_neurons * limits::matrix_neurons);
  EXPECT_FALSE(workspace.edit(large));
  EXPECT_TRUE(mentions(workspace.error(), "96 MB"));
}

TEST_F(Losses, TheBoundOnTheTextHolds) {
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const Document document = varied_document(seed);
    EXPECT_LE(document_text(document).size(), most_text_bytes(document));
  }
  Document named = with_random_memories({.width = 32, .height = 32}, limits::memories);
  for (Memory& memory : named.memories) memory.name.assign(limits::name_bytes, '"');
  named.cues = named.memories;
  const std::string text = document_text(named);
  EXPECT_LE(text.size(), most_text_bytes(named));
  EXPECT_TRUE(read_document(text) == named);
}

}  // namespace
}  // namespace hopfield::app
