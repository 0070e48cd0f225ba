#include "app/document/presets.hpp"
#include "app/recall/fixture.hpp"
#include "hopfield/generators.hpp"

namespace hopfield::app {
namespace {

using Editing = RecallTest;
using Path = std::vector<GridCell>;

TEST_F(Editing, TheFirstStrokeReplacesTheSampleAndLeavesNoGaps) {
  paint_stroke(workspace, Path{{0, 0}, {9, 9}}, {}, "stroke");
  EXPECT_EQ(document().drawing->ink_count(), 10U);
  for (std::size_t i = 0; i < 10; ++i) EXPECT_EQ((*document().drawing)[i * 11], 1);
}

TEST_F(Editing, AStrokeThatStartsOnInkStillDraws) {
  set_drawing(workspace, letter('H'));
  paint_stroke(workspace, Path{{4, 4}, {4, 1}}, {}, "stroke");
  EXPECT_EQ(document().drawing->ink_count(), letter('H')->ink_count() + 3);
}

TEST_F(Editing, AStrokeIsOneUndoStepAndMayLeaveTheGrid) {
  const Document before = document();
  paint_stroke(workspace, Path{{5, 5}}, {}, "stroke");
  paint_stroke(workspace, Path{{5, 5}, {19, 5}}, {}, "stroke");
  EXPECT_EQ(document().drawing->ink_count(), 5U);
  workspace.undo();
  EXPECT_EQ(document(), before);
  EXPECT_FALSE(workspace.can_undo());
}

TEST(Brush, ALineCoversExactlyWhatItsDabsWould) {
  for (int size = 1; size <= 12; ++size) {
    const Shape shape{.width = 40, .height = 40};
    Pattern line(shape);
    Pattern dabs(shape);
    paint_path(line, Path{{3, 30}, {33, 0}, {33, 39}}, {.size = size});
    for (int i = 0; i <= 30; ++i) paint_path(dabs, Path{{3 + i, 30 - i}}, {.size = size});
    for (int i = 0; i < 40; ++i) paint_path(dabs, Path{{33, i}}, {.size = size});
    EXPECT_EQ(line, dabs) << size;
    int across = 0;
    for (int column = 20; column < 40; ++column) across += static_cast<int>(line[shape.index(column, 35)] > 0);
    EXPECT_EQ(across, size);
  }
}

TEST_F(Editing, MemorizeKeepsTheDrawingAndNamesIt) {
  clear_drawing(workspace);
  paint_stroke(workspace, Path{{2, 1}, {2, 8}, {8, 8}}, {}, {});
  const SharedPattern drawn = document().drawing;
  memorize(workspace);
  EXPECT_EQ(document().memories.back().name, "L");
  EXPECT_EQ(document().drawing, drawn);
  for (const char* expected : {"Drawing", "Drawing 2"}) {
    Random random(document().memories.size());
    set_drawing(workspace, share(random_pattern({}, random)));
    memorize(workspace);
    EXPECT_EQ(document().memories.back().name, expected);
  }
}

TEST_F(Editing, ADenseMemoryDeclinesCopiesAndBlanksWhichHebbTakes) {
  set_drawing(workspace, letter('T'));
  memorize(workspace);
  EXPECT_EQ(workspace.status(), "This drawing is already stored as T.");
  clear_drawing(workspace);
  memorize(workspace);
  EXPECT_EQ(document().memories.size(), 2U);

  start_classic("T");
  memorize(workspace);
  set_drawing(workspace, letter('T'));
  memorize(workspace);
  EXPECT_EQ(document().memories.size(), 3U);
  EXPECT_SAYS(workspace.status(), "a second copy of T");
}

TEST_F(Editing, AMemoryCannotHaveUnknownCells) {
  set_drawing(workspace, share(hidden(*letter('A'), Region::bottom, 0.5)));
  memorize(workspace);
  EXPECT_SAYS(workspace.error(), "unknown cells");
  EXPECT_EQ(document().memories.size(), 2U);
}

TEST_F(Editing, ForgetAllIsUndoneAndRedone) {
  const Document before = document();
  forget_all(workspace);
  workspace.undo();
  EXPECT_EQ(document(), before);
  workspace.redo();
  EXPECT_TRUE(document().memories.empty());
}

TEST_F(Editing, ResizingRescalesEverythingAndIsOneUndoStep) {
  const Document before = document();
  app.recall.maker.resize(workspace, 30, 20);
  settle();
  EXPECT_EQ(document().drawing->shape(), (Shape{30, 20}));
  EXPECT_EQ(document().memories[1].pattern->ink_count(), 6 * before.memories[1].pattern->ink_count());
  EXPECT_SAYS(recognize(), "Recalled H");
  workspace.undo();
  EXPECT_EQ(document(), before);
}

TEST_F(Editing, PastALimitNothingChanges) {
  const Document before = document();
  app.recall.maker.resize(workspace, 1025, 1024);
  EXPECT_SAYS(workspace.error(), "1,048,576 cells");
  app.recall.maker.generate(workspace, {.count = 9'999}, Random(1));
  EXPECT_SAYS(workspace.error(), "limit of 10,000");
  draw_mixture(workspace, "1 3");
  EXPECT_SAYS(workspace.error(), "from 1 to 2");
  settle();
  EXPECT_EQ(document(), before);
  app.recall.maker.generate(workspace, {.count = 9'998}, Random(1));
  while (app.recall.maker.work(workspace)) {
  }
  EXPECT_EQ(document().memories.size(), 10'000U);
}

TEST_F(Editing, UndoDropsItsOldestStepsPast32Megabytes) {
  const Shape shape{.width = 1024, .height = 1024};
  Document large;
  large.shape = shape;
  large.drawing = share(Pattern(shape));
  workspace.open(large);
  for (int column = 0; column < 300; ++column) toggle_cell(workspace, {column, 0});
  int steps = 0;
  for (; workspace.can_undo(); ++steps) workspace.undo();
  EXPECT_GT(steps, 240);
  EXPECT_LE(steps, 256) << "each step holds 128 KB";
  EXPECT_EQ(document().drawing->ink_count(), static_cast<std::size_t>(300 - steps));
}

TEST_F(Editing, ChangingThePresetKeepsTheUsersOwnWork) {
  store_glyphs(workspace, "X");
  const Document classic = with_preset(document(), Preset::classic);
  EXPECT_EQ(classic.memories, document().memories);
  EXPECT_EQ(classic.network.rule, Rule::hebb);
  EXPECT_FALSE(classic.recall.align);

  Document faces = preset_document(Preset::faces);
  faces.recall.seed = 77;
  for (const Preset preset : {Preset::modern, Preset::classic, Preset::whole_weights, Preset::row_by_row}) {
    const Document next = with_preset(faces, preset);
    EXPECT_EQ(next.memories, faces.memories);
    EXPECT_EQ(next.drawing, faces.drawing);
    EXPECT_EQ(next.damage, faces.damage);
    EXPECT_EQ(next.recall.seed, faces.recall.seed);
  }
}

TEST_F(Editing, NoiseDiffersEachTimeAndRepeatsFromTheSeed) {
  const auto noisy = [](App& fresh) {
    fresh.follow();
    set_drawing(fresh.workspace, letter('H'));
    Random random = fresh.recall.next_random(fresh.workspace.document());
    add_noise(fresh.workspace, random);
    return *fresh.workspace.document().drawing;
  };
  App other;
  const Pattern first = noisy(app);
  EXPECT_EQ(distance(first, *letter('H')), 10U);
  EXPECT_NE(noisy(app), first);
  EXPECT_EQ(noisy(other), first);
}

}  // namespace
}  // namespace hopfield::app
