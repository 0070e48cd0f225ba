#pragma once

#include <optional>

#include "app/app.hpp"
#include "ui/toolkit/layers.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// What one pass over the page produced, beside its drawing.
struct Pass {
  std::vector<Node> nodes;
  float height = 0;
  const Palette* colours = nullptr;
  std::string focus_request;
  std::optional<Chart> figure_request;
};

/// Runs passes over the page. It knows no renderer and no browser.
class Presenter {
 public:
  Presenter(Fonts fonts, Textures textures);

  /// Build the fonts before the first pass.
  [[nodiscard]] Retained& retained() { return retained_; }
  /// What the last pass drew.
  [[nodiscard]] const Layers& layers() const { return layers_; }

  /// Hands an event to its widget. The nodes are those from before it.
  Pass handle(app::App& app, const Screen& screen, const Event& event);
  Pass lay_out(app::App& app, const Screen& screen, bool paints);
  /// Draws one plot alone on a screen of its own, in the light theme, and returns its height.
  float draw_figure(const Chart& chart, const Screen& screen);

 private:
  void begin_frame(const Screen& screen);
  Pass run(app::App& app, const Screen& screen, const Event* event, bool paints, bool& again);

  Retained retained_;
  Layers layers_;
};

}  // namespace hopfield::ui
