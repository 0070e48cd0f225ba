#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <string_view>

#include "app/app.hpp"
#include "app/recall/memories.hpp"
#include "hopfield/gallery.hpp"

namespace hopfield::app {

/// Cells from a string of 1s and 0s.
inline SharedPattern bits(std::string_view text) {
  Pattern pattern(Shape{.width = static_cast<int>(text.size()), .height = 1});
  for (std::size_t i = 0; i < text.size(); ++i) pattern.set(i, text[i] == '1' ? 1 : -1);
  return share(pattern);
}

inline SharedPattern letter(char name) { return share(*glyph(name)); }

class RecallTest : public testing::Test {
 protected:
  [[nodiscard]] const Document& document() const { return app.workspace.document(); }

  void start_classic(std::string_view letters) {
    workspace.open(preset_document(Preset::classic));
    store_glyphs(workspace, letters);
  }

  void start_classic_row(std::initializer_list<std::string_view> memories, std::string_view cue) {
    Document next = preset_document(Preset::classic);
    next.drawing = bits(cue);
    next.shape = next.drawing->shape();
    for (const std::string_view memory : memories) next.memories.push_back({std::string(memory), bits(memory)});
    workspace.open(next);
  }

  template <class Change>
  void edit(Change change) {
    Document next = document();
    change(next);
    workspace.edit(next);
  }

  /// Runs every job and animation to its end, and returns the status.
  std::string settle() {
    while (app.work() || app.animate(INFINITY)) {
    }
    return app.recall.status(workspace);
  }

  std::string recognize() {
    app.follow();
    app.recall.run.start(workspace);
    return settle();
  }

  App app;
  Workspace& workspace = app.workspace;
};

#define EXPECT_SAYS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, std::string(text))

}  // namespace hopfield::app
