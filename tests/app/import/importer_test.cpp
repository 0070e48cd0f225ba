#include <gtest/gtest.h>

#include "app/app.hpp"

namespace hopfield::app {
namespace {

class Import : public testing::Test {
 protected:
  void settle() {
    while (app.work()) {
    }
  }
  void type(std::string_view text) {
    app.importer.read_text(app.workspace, text);
    settle();
  }
  void add(const ImportChoices& choices = {}) {
    app.importer.choose(app.workspace, choices);
    app.importer.add();
    settle();
  }
  [[nodiscard]] const Document& document() const { return app.workspace.document(); }

  App app;
  const Document before = app.workspace.document();
};

TEST_F(Import, ChangesNothingUntilAddAndIsOneUndoStep) {
  type("00101001\n00000100\n01100101");
  EXPECT_EQ(app.importer.patterns().size(), 3U);
  EXPECT_TRUE(document() == before);
  add();
  EXPECT_EQ(document().shape, (Shape{8, 1}));
  ASSERT_EQ(document().memories.size(), 5U);
  EXPECT_EQ(document().memories[0].pattern->shape(), document().shape);
  app.workspace.undo();
  EXPECT_TRUE(document() == before);
}

TEST_F(Import, FitsToTheGridOnceItHoldsTheUsersWork) {
  type("[[1,-1,1],[1,1,1],[1,-1,1]]");
  add({.destination = Destination::only_memories});
  type("[[1,1,1,1,1,1],[1,1,1,1,1,1],[0,0,1,1,0,0],[0,0,1,1,0,0],[0,0,1,1,0,0],[0,0,1,1,0,0]]");
  add({.destination = Destination::cues});
  EXPECT_EQ(document().memories.size(), 1U);
  EXPECT_EQ(state_text(*document().cues.at(0).pattern, Notation::bits), "111010010");
}

TEST_F(Import, AsksForAnAmbiguousSize) {
  type(std::string(48, '0') + "\n" + std::string(48, '1'));
  add();
  EXPECT_TRUE(document() == before);
  EXPECT_TRUE(app.importer.plan().obstacle.contains("What size"));
  add({.size = Shape{6, 8}});
  EXPECT_EQ(document().shape, (Shape{6, 8}));
}

TEST_F(Import, RefusesBadTextAndUnknownCellsInMemories) {
  type("1,0,1\n1,0");
  EXPECT_TRUE(app.workspace.error().contains("Line 2"));
  type("1 0 -1 1 1");
  add();
  EXPECT_TRUE(app.workspace.error().contains("unknown cells"));
  EXPECT_TRUE(document() == before);
}

TEST_F(Import, TakesASquareTableAsWeights) {
  type("0,0.5,-2\n1,0,3\n-1,0.25,0");
  add({.destination = Destination::weights});
  EXPECT_EQ(document().network.rule, Rule::custom);
  EXPECT_EQ(*document().network.weights, (std::vector<double>{0, 0.5, -2, 1, 0, 3, -1, 0.25, 0}));
  EXPECT_EQ(document().shape.cells(), 3U);
}

TEST_F(Import, GivesResonanceItsSignal) {
  app.workspace.show(view_of<ResonanceView>);
  app.importer.read_text(app.workspace, "#.#\n###\n#.#");
  while (app.importer.work(app.workspace)) app.importer.add();
  EXPECT_EQ(state_text(*std::get<ResonanceView>(document().views).signal, Notation::bits), "101111101");
  EXPECT_EQ(document().memories, before.memories);
}

}  // namespace
}  // namespace hopfield::app
