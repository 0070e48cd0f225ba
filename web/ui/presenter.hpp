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
  std::optional<Figure> figure_request;
  bool needs_another = false;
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
  Pass handle(app::App& app, const Viewport& viewport, const Event& event);
  Pass lay_out(app::App& app, const Viewport& viewport, bool paints);
  /// Where a figure lies in the desktop layout; empty if it is not on the page.
  Rect find_figure(app::App& app, Figure figure);
  /// Draws that part of the page alone.
  void draw_figure(app::App& app, Figure figure);

 private:
  Pass run(app::App& app, const Viewport& viewport, const Event* event, Rect painted, Figure* exported = nullptr);

  Retained retained_;
  Layers layers_;
};

}  // namespace hopfield::ui
