#include "app/recall/names.hpp"

#include <algorithm>

#include "app/recall/fixture.hpp"
#include "hopfield/limits.hpp"

namespace hopfield::app {
namespace {

using Naming = RecallTest;

std::vector<std::string> names_of(const std::vector<Memory>& list) {
  std::vector<std::string> names(list.size());
  std::ranges::transform(list, names.begin(), &Memory::name);
  return names;
}

TEST_F(Naming, ASquareCOrOIsNotNamedAfterAnotherLetter) {
  for (const int left : {1, 2}) {
    for (const int right : {6, 7, 8}) {
      for (const bool closed : {false, true}) {
        start_classic("E");
        clear_drawing(workspace);
        std::vector<GridCell> path{{right, 1}, {left, 1}, {left, 8}, {right, 8}};
        if (closed) path.push_back(path.front());
        paint_stroke(workspace, path, {}, {});
        memorize(workspace);
        const std::string name = document().memories.back().name;
        EXPECT_TRUE(name == "Drawing" || name == (closed ? "O" : "C")) << name;
      }
    }
  }
}

TEST_F(Naming, AMemorizedCueKeepsItsName) {
  edit([](Document& next) { next.cues.push_back({"p1", next.drawing = letter('A')}); });
  memorize(workspace);
  EXPECT_EQ(document().memories.back().name, "p1");
}

TEST_F(Naming, OnlyNewRepeatsAreNumbered) {
  const std::string longest(limits::name_bytes, 'x');
  std::vector<Memory> list;
  for (const char* name : {"A", "A", "A", "A 2", "7", "7", longest.c_str(), longest.c_str()})
    list.push_back({name, letter('A')});
  make_names_distinct(list, 2);
  EXPECT_EQ(names_of(list),
            (std::vector<std::string>{"A", "A", "A 3", "A 2", "7", "7 (2)", longest, longest.substr(2) + " 2"}));
}

TEST_F(Naming, ImportedPatternsGetDistinctNames) {
  start_classic_row({}, "0000");
  for (const char* text : {"0101", "0011", "0110"}) {
    app.importer.read_text(workspace, text);
    settle();
    app.importer.add(workspace);
    settle();
  }
  const auto names = names_of(document().memories);
  ASSERT_EQ(names.size(), 3U);
  EXPECT_TRUE(names[0] != names[1] && names[1] != names[2] && names[0] != names[2]);
}

TEST_F(Naming, ATakenNameIsRefusedAndOneFromADocumentIsToldApart) {
  rename_memory(workspace, 1, "H");
  EXPECT_SAYS(workspace.error(), "already named");
  edit([](Document& next) { next.memories[1].name = "H"; });
  EXPECT_SAYS(recognize(), "Recalled H (memory 1)");
}

}  // namespace
}  // namespace hopfield::app
