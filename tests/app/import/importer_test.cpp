#include <gtest/gtest.h>

#include "app/app.hpp"
#include "app/import/summary.hpp"
#include "app/recall/memories.hpp"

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
    app.importer.add(app.workspace);
    settle();
  }
  void add_as_offered() { add(app.importer.choices()); }
  void open(const std::vector<std::pair<std::string, std::string>>& files) {
    Inbox& inbox = app.importer.begin(app.workspace);
    for (const auto& [name, text] : files) {
      ASSERT_TRUE(inbox.begin_file(name, text.size()));
      inbox.add_bytes({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
      settle();
    }
    inbox.expecting = false;
    settle();
  }
  /// 600 by 450 pixels.
  void open_picture(int (*grey)(int x, int y)) {
    std::vector<std::uint8_t> rgba(std::size_t{4} * 600 * 450, 255);
    for (int i = 0; i < 600 * 450; ++i) std::fill_n(&rgba[std::size_t{4} * i], 3, grey(i % 600, i / 600));
    Inbox& inbox = app.importer.begin(app.workspace);
    ASSERT_TRUE(inbox.add_picture("picture.png", 0, rgba, {600, 450}, false));
    inbox.expecting = false;
    settle();
  }
  [[nodiscard]] std::string summary() const { return import_summary(app.importer, document()); }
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
  app.workspace.show(view_of<ResonanceView>());
  app.importer.read_text(app.workspace, "#.#\n###\n#.#");
  while (app.importer.work(app.workspace)) app.importer.add(app.workspace);
  EXPECT_EQ(state_text(*std::get<ResonanceView>(document().views).signal, Notation::bits), "101111101");
  EXPECT_EQ(document().memories, before.memories);
}

constexpr std::string_view four_weights = "0,1,-2,0.5\n1,0,3,1\n-2,3,0,-1\n0.5,1,-1,0";
constexpr std::string_view three_rows = "00101001\n00000100\n01100101";

std::string bits(const Memory& memory) { return state_text(*memory.pattern, Notation::bits); }

TEST_F(Import, APatternOfAnotherSizeLeavesWeightsAndCuesAlone) {
  type(four_weights);
  add_as_offered();
  type("1001");
  add({.destination = Destination::cues});
  const Document work = document();
  ASSERT_TRUE(work.network.weights);
  type("#.#\n###\n#.#");
  add({.grid = Shape{3, 3}});
  EXPECT_TRUE(app.importer.plan().obstacle.contains("weights are for 4 neurons"));
  EXPECT_TRUE(document() == work);
  add();
  EXPECT_EQ(document().memories.size(), 1U);
  EXPECT_EQ(document().network, work.network);
  EXPECT_EQ(document().cues, work.cues);
}

TEST_F(Import, CuesAloneKeepTheGrid) {
  type(three_rows);
  add({.destination = Destination::cues});
  const Document work = document();
  type("#.#\n###\n#.#");
  add_as_offered();
  EXPECT_EQ(document().cues, work.cues);
  type(four_weights);
  EXPECT_TRUE(app.importer.plan().obstacle.contains("the memories and cues have 8"));
}

TEST_F(Import, AddedLettersAreNoLongerTheExample) {
  store_glyphs(app.workspace, "AB");
  type("#.#\n###\n#.#");
  EXPECT_EQ(summary(), "1 pattern of 10×10, fitted to the grid.");
}

TEST_F(Import, WeightsKeepTheTemperatureOrSayWhyNot) {
  app.workspace.edit([](Document& next) {
    next.network.rule = Rule::hebb;
    next.recall.temperature = 0.5;
  });
  type(four_weights);
  add_as_offered();
  EXPECT_TRUE(takes_temperature(document().network));
  type("2,1,-2,0.5\n1,0,3,1\n-2,3,0,-1\n0.5,1,-1,0");
  add_as_offered();
  EXPECT_TRUE(document().network.diagonal);
  EXPECT_TRUE(app.workspace.status().contains("the temperature is off"));
}

TEST_F(Import, WeightsGoOnTheChosenGridAndKeepEachNeuron) {
  open({{"weights.csv", "1,-1,1,1\n-1,1,-1,-1\n1,-1,1,1\n1,-1,1,1"}});
  EXPECT_EQ(
      summary(),
      "Weights for 4 neurons. Row i holds those into neuron i. The grid changes from 10×10. H and T are removed.");
  add({.destination = Destination::weights, .grid = Shape{3, 2}});
  EXPECT_TRUE(document() == before);
  add({.destination = Destination::weights, .grid = Shape{4, 1}});
  type("1011");
  add({.destination = Destination::cues, .grid = Shape{4, 1}});
  type(four_weights);
  add({.destination = Destination::weights, .grid = Shape{2, 2}});
  EXPECT_EQ(document().shape, (Shape{2, 2}));
  EXPECT_EQ(bits(document().cues.at(0)), "1011");
}

TEST_F(Import, ASymmetricLetterIsNotOfferedAsWeights) {
  type("1,-1,1\n-1,1,-1\n1,-1,1");
  EXPECT_EQ(app.importer.choices().destination, Destination::only_memories);
}

TEST_F(Import, AddsOnlyWhatIsTicked) {
  type(three_rows);
  app.importer.tick_all(false);
  add_as_offered();
  EXPECT_TRUE(document() == before);
  app.importer.tick(1, true);
  EXPECT_TRUE(summary().starts_with("1 of 3 patterns"));
  add({.destination = Destination::only_memories, .options = {.invert = true}});
  ASSERT_EQ(document().memories.size(), 1U);
  EXPECT_EQ(bits(document().memories[0]), "11111011");
}

TEST_F(Import, TheOpeningLettersGiveWayToCuesOfAnotherSize) {
  type(three_rows);
  add({.destination = Destination::cues, .grid = Shape{10, 10}});
  EXPECT_EQ(document().memories, before.memories);
  app.workspace.undo();
  type(three_rows);
  add({.destination = Destination::cues});
  EXPECT_TRUE(document().memories.empty());
  EXPECT_EQ(bits(document().cues.at(0)), "00101001");
}

TEST_F(Import, CuesAreRenamedReplacedAndCleared) {
  for (int time = 0; time < 2; ++time) {
    type("00101001");
    add({.destination = Destination::cues});
  }
  EXPECT_EQ(document().cues.at(1).name, "Typed 2");
  rename_cue(app.workspace, 1, "x1d");
  EXPECT_EQ(document().cues.at(1).name, "x1d");
  type("11110000");
  add({.destination = Destination::only_cues});
  ASSERT_EQ(document().cues.size(), 1U);
  EXPECT_EQ(bits(document().cues[0]), "11110000");
  clear_cues(app.workspace);
  EXPECT_TRUE(document().cues.empty());
}

TEST_F(Import, APhotoStartsLargeAndADrawnLetterOnTheGrid) {
  open_picture([](int x, int y) { return (x * x + 3 * y) % 256; });
  EXPECT_EQ(summary(), "1 pattern of 147×110, rescaled. The grid changes from 10×10. H and T are removed.");
  open_picture([](int x, int y) { return x < 100 || y > 350 ? 0 : 255; });
  EXPECT_EQ(summary(), "1 pattern of 10×10, fitted to the grid.");
}

TEST_F(Import, NamesEveryBadFile) {
  std::vector<std::pair<std::string, std::string>> files{{"good.txt", "#.#\n###\n#.#"}};
  for (int i = 1; i <= 15; ++i) files.emplace_back(join("bad", i, ".pdf"), "%PDF");
  open(files);
  for (int i = 1; i <= 15; ++i) {
    const std::string name = join("\"bad", i, ".pdf\"");
    EXPECT_EQ(app.workspace.error().contains(name), i <= 12);
    EXPECT_TRUE(refusals_list(app.importer.refusals()).contains(name + ": It is a PDF"));
  }
  EXPECT_EQ(app.importer.patterns().size(), 1U);
}

TEST_F(Import, FilesThatDoNotFitTheSizeAreNamedAndCanBeLeftOut) {
  open({{"a.txt", "1011011"}, {"b.txt", "101101111"}, {"c.txt", "10110"}});
  add({.size = Shape{3, 3}});
  EXPECT_TRUE(app.importer.plan().obstacle.contains("a.txt") && app.importer.plan().obstacle.contains("c.txt"));
  app.importer.choose(app.workspace, {.size = Shape{3, 3}, .taken = {false, true, false}});
  EXPECT_EQ(app.importer.plan().skipped.sentence(), "Skipped: \"a.txt\", \"c.txt\".");
  add_as_offered();
  EXPECT_EQ(bits(document().memories.back()), "101101111");
}

}  // namespace
}  // namespace hopfield::app
