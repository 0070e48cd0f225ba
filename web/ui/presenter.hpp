#pragma once

#include "app/app.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// Owns ImGui's context, and runs passes over the page in it. It knows no renderer and no browser:
/// what a pass painted is in ImGui::GetDrawData.
class Presenter {
 public:
  Presenter(Fonts fonts, Textures textures);
  Presenter(const Presenter&) = delete;
  Presenter& operator=(const Presenter&) = delete;
  ~Presenter() { ImGui::DestroyContext(); }

  /// Build the fonts before the first pass.
  [[nodiscard]] Resources& resources() { return resources_; }

  /// Hands an event to its widget. The nodes are those from before it.
  Pass handle(app::App& app, const Viewport& viewport, const Event& event);
  Pass lay_out(app::App& app, const Viewport& viewport, bool paints);
  /// Where a figure lies in the desktop layout; empty if it is not on the page.
  Rect find_figure(app::App& app, Figure figure);
  /// Paints that part of the page alone.
  void draw_figure(app::App& app, Figure figure);

 private:
  struct Purpose {
    const Event* event = nullptr;
    bool paints = false;
    Figure* exported = nullptr;
  };

  void begin_frame(const Viewport& viewport, const Palette& colours, Rect canvas) const;
  Pass run(app::App& app, const Viewport& viewport, Purpose purpose);

  Resources resources_;
};

}  // namespace hopfield::ui
