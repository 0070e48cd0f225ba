#include <functional>

#include "app/app.hpp"
#include "app/recall/memories.hpp"
#include "app/sharing/examples.hpp"

namespace hopfield::app {
namespace {

class Locks : public testing::Test {
 protected:
  void open(std::string_view fragment) { app.sharing.open_link(workspace, fragment); }
  [[nodiscard]] const Document& document() const { return workspace.document(); }

  void settle() {
    while (app.work()) {
    }
  }

  App app;
  Workspace& workspace = app.workspace;
};

TEST_F(Locks, ARefusalSaysWhyAndLeavesNoTrace) {
  open("memories=HTE&lock=memories");
  const Document given = document();
  for (const auto& act : std::vector<std::function<void()>>{
           [&] { store_glyphs(workspace, "A"); }, [&] { forget(workspace, 0); }, [&] { forget_all(workspace); },
           [&] { rename_memory(workspace, 0, "Aitch"); }, [&] { choose_preset(workspace, Preset::checkerboard); },
           [&] { app.recall.maker.resize(workspace, 5, 5); }}) {
    workspace.report({});
    act();
    settle();
    EXPECT_EQ(workspace.error(), "That would change the memories or their grid, which this lesson has locked.");
    EXPECT_EQ(workspace.status(), "");
  }
  EXPECT_EQ(document(), given);
  EXPECT_FALSE(workspace.can_undo());
  EXPECT_EQ(workspace.generation(), 0);
  EXPECT_TRUE(workspace.take_requests().empty());
}

TEST_F(Locks, SomeBringOthersWithThem) {
  open("lock=settings");
  EXPECT_FALSE(workspace.presentation.allows(Control::preset));
  EXPECT_TRUE(workspace.presentation.allows(Control::memorize));
  open("lock=memories");
  EXPECT_TRUE(workspace.presentation.allows(Control::preset));
  EXPECT_FALSE(workspace.presentation.allows(Control::memorize));
}

TEST_F(Locks, NoPresetBringsMemoriesPastALockedMemorize) {
  open("memories=HTE&lock=memorize");
  const Document given = document();
  choose_preset(workspace, Preset::checkerboard);
  EXPECT_EQ(workspace.error(), "That would add memories, which this lesson does not allow.");
  EXPECT_EQ(document(), given);

  choose_preset(workspace, Preset::classic);
  forget(workspace, 1);
  rename_memory(workspace, 0, "Aitch");
  app.recall.maker.resize(workspace, 20, 20);
  settle();
  EXPECT_EQ(document().preset, Preset::classic);
  EXPECT_EQ(document().shape, (Shape{.width = 20, .height = 20}));
  ASSERT_EQ(document().memories.size(), 2U);
  EXPECT_EQ(document().memories.front().name, "Aitch");
}

TEST_F(Locks, NoOpenedWorkBringsMemoriesPastALockedMemorize) {
  open("memories=HT&lock=memorize");
  const Document given = document();
  EXPECT_EQ(app.sharing.open_document(workspace, document_text(read_link("memories=HTE&rule=hebb").document)), false);
  EXPECT_EQ(document().memories, given.memories);
  EXPECT_EQ(document().network.rule, Rule::hebb);
  EXPECT_FALSE(app.sharing.open_document(workspace, document_text(preset_document(Preset::checkerboard))));

  forget_all(workspace);
  EXPECT_EQ(app.sharing.open_document(workspace, document_text(given)), true);
  EXPECT_EQ(document(), given);
}

TEST_F(Locks, HidingLocksNothing) {
  open("hide=memories,settings");
  store_glyphs(workspace, "A");
  choose_preset(workspace, Preset::classic);
  EXPECT_EQ(document().memories.back().name, "A");
  EXPECT_EQ(document().preset, Preset::classic);
}

TEST_F(Locks, LockedSettingsLeaveDataAndTheDamagesSeedFree) {
  open("preset=classic&lock=settings");
  EXPECT_FALSE(workspace.edit([](Document& d) { ++std::get<TourView>(d.views).options.seed; }));
  EXPECT_TRUE(workspace.edit([](Document& d) { std::get<TourView>(d.views).cities = random_cities(5, 1); }));
  EXPECT_TRUE(workspace.edit([](Document& d) { ++d.recall.seed; }));
  open("preset=classic&update=shuffled&lock=settings");
  EXPECT_FALSE(workspace.edit([](Document& d) { ++d.recall.seed; }));
}

TEST_F(Locks, APresetLeavesLockedDamageAlone) {
  open("damage.share=0.3&lock=damage");
  choose_preset(workspace, Preset::classic);
  EXPECT_EQ(document().preset, Preset::classic);
  EXPECT_EQ(document().damage.share, 0.3);
}

TEST_F(Locks, CuesAreFittedToLockedMemories) {
  open("lock=memories");
  const Document given = document();
  app.importer.read_text(workspace, "#.#\n###\n#.#\n");
  settle();
  app.importer.add(workspace);
  settle();
  EXPECT_EQ(document().cues.size(), 1U);
  EXPECT_EQ(document().memories, given.memories);
}

TEST_F(Locks, AFileOfMemoriesIsRefusedWithAWayOut) {
  open("lock=memories");
  const Document given = document();
  app.importer.read_text(workspace, "#.#\n###\n#.#\n");
  settle();
  app.importer.choose(workspace, {.destination = Destination::memories});
  app.importer.add(workspace);
  settle();
  EXPECT_TRUE(mentions(workspace.error(), "Add the patterns as cues, on the present grid."));
  EXPECT_EQ(document(), given);
}

TEST_F(Locks, OpenedWorkLeavesLockedPartsAlone) {
  open("memories=HT&lock=views,preset,damage,memories,settings");
  Document expected = document();
  Document earlier = read_link("preset=classic&memories=AB&view=tour&damage.share=0.4").document;
  expected.drawing = earlier.drawing = earlier.memories.front().pattern;
  std::get<TourView>(expected.views).cities = std::get<TourView>(earlier.views).cities = random_cities(5, 1);
  ++std::get<TourView>(earlier.views).options.seed;
  EXPECT_EQ(app.sharing.open_document(workspace, document_text(earlier)), false);
  EXPECT_EQ(document(), expected);
  EXPECT_EQ(workspace.status(), "Opened, but this lesson keeps its own memories and settings and damage.");
}

TEST_F(Locks, WorkOnAnotherGridIsRefused) {
  for (const char* link : {"memories=HT&lock=memories", "size=2x1&rule=custom&weights=0,1,1,0&lock=settings"}) {
    open(link);
    const Document given = document();
    const auto opened = app.sharing.open_document(workspace, document_text(preset_document(Preset::checkerboard)));
    ASSERT_FALSE(opened);
    EXPECT_TRUE(mentions(opened.error(), "4×4 grid"));
    EXPECT_EQ(document(), given);
  }
}

TEST_F(Locks, SavedWorkNeverOverridesWhatIsHiddenOrLocked) {
  const Document saved = read_link("memories=XY&view=tour&rule=hebb").document;
  for (const char* link :
       {"memories=AB&hide=views,memories,settings", "memories=AB&id=2&lock=views,memories,settings"}) {
    open(link);
    const Document given = document();
    const int generation = workspace.generation();
    EXPECT_TRUE(app.sharing.resume(workspace, document_text(saved), true));
    EXPECT_EQ(document(), given);
    EXPECT_FALSE(workspace.can_undo());
    EXPECT_GT(workspace.generation(), generation) << "the saved work must be kept";
    EXPECT_TRUE(mentions(app.sharing.resumed_notice, "own memories and settings"));
  }
}

TEST_F(Locks, HidingTheViewsOfTheOpenLessonReturnsToItsView) {
  open("v=1&memories=AB");
  workspace.show(view_of<TourView>());
  store_glyphs(workspace, "C");
  open("v=1&memories=AB&hide=views");
  workspace.undo();
  EXPECT_EQ(document().view, View::recall);
  EXPECT_EQ(document().memories.size(), 3U);
}

TEST_F(Locks, WhatAStudentCanDoBesideHiddenPartsIsResumed) {
  open("memories=AB&hide=memories,settings,damage");
  Document saved = with_preset(document(), Preset::classic);
  saved.memories.push_back(preset_document(Preset::modern).memories.front());
  EXPECT_TRUE(app.sharing.resume(workspace, document_text(saved), true));
  EXPECT_EQ(document(), saved);
  EXPECT_EQ(workspace.generation(), 0);
}

TEST_F(Locks, TheLessonItselfIsNotBound) {
  open("memories=HT&lock=views,preset,damage,memories,settings");
  const Document given = document();
  const Document scripted = read_link("preset=sparse&damage.share=0.4").document;
  EXPECT_TRUE(app.sharing.set_state(workspace, document_text(scripted)));
  EXPECT_EQ(document(), scripted);
  app.sharing.reset_lesson(workspace);
  EXPECT_EQ(document(), given);
  workspace.undo();
  EXPECT_EQ(document(), scripted);
  workspace.redo();
  EXPECT_EQ(document(), given);
}

}  // namespace
}  // namespace hopfield::app
