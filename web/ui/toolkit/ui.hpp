#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/document/workspace.hpp"
#include "ui/toolkit/content.hpp"
#include "ui/toolkit/flow.hpp"
#include "ui/toolkit/mirror.hpp"
#include "ui/toolkit/painter.hpp"
#include "ui/toolkit/textures.hpp"

namespace hopfield::ui {

class Layers;

/// The browser's side of things, in CSS pixels.
struct Viewport {
  float width = 1280;
  float height = 800;
  float scroll = 0;
  bool dark = false;
  /// The main pointer is a finger.
  bool touch = false;
  /// The id of the element that shows keyboard focus.
  std::string focus;
  /// From the top left of the viewport: where the mouse is, or where a finger last was.
  std::optional<Point> pointer = {};
};

/// A part of the page that can be saved as a picture.
struct Figure {
  std::string id;
  std::string title;
  /// Empty until a pass has found it.
  Rect rect = {};
};

/// What the widgets keep between passes. None of it is part of the document.
struct Retained {
  Fonts fonts;
  Textures textures;
  std::map<std::string, double> numbers = {};
  std::map<std::string, std::string> texts = {};
};

/// A widget's place in the current pass.
struct Response {
  std::string id;
  /// The user's action on it, if this pass has one.
  const Event* event = nullptr;
  bool hovered = false;
  bool focused = false;
};

/// One pass over the page. Panels lay themselves out afresh in each; a pass handles at most one
/// event, and one that did is never shown, so a panel need not redraw what its own edit outdated.
class Ui {
 public:
  /// `painted` is the part of the document to draw. If it is empty, only the nodes are made.
  Ui(Retained& retained, Layers& layers, const Viewport& shown_on, app::Workspace& edited, const Event* event,
     Rect painted);

  const Viewport& viewport;
  const Palette& colours;
  const Fonts& fonts;
  Textures& textures;
  app::Workspace& workspace;
  Painter paint;
  /// Under everything that `paint` draws, for backgrounds whose size is known last.
  Painter backdrop;
  Flow flow;
  /// False within a locked part of the page.
  bool enabled = true;

  std::vector<Node> nodes;
  /// The id of an element that should take the focus.
  std::string focus_request;
  /// The figure that the user asked for as a picture.
  std::optional<Figure> figure_request;
  /// In the passes that make that picture, which leave buttons out.
  Figure* exported = nullptr;
  /// Something was measured that moves what was already placed.
  bool needs_another_pass = false;

  [[nodiscard]] bool phone() const { return viewport.width < 600; }
  /// The least height and width of anything that can be pressed.
  [[nodiscard]] float control_size() const { return phone() || viewport.touch ? 44 : 34; }
  /// The viewport's pointer, in the document.
  [[nodiscard]] std::optional<Point> pointer() const;
  /// For Workspace::edit, so that one drag is one undo step.
  [[nodiscard]] std::string_view gesture() const;

  /// Mirrors a widget in the DOM.
  Response add(Node node);
  void request_figure(std::string_view id, std::string_view title);
  /// Says that the figure reaches from `top` to the flow's lower edge.
  void end_figure(std::string_view id, float top);
  /// Makes way for something drawn over the page: the DOM's text under `rect` is no longer shown.
  void cover(Rect rect);
  /// Gives the next control that is added the keyboard focus.
  void focus_next() { focus_next_ = true; }
  /// Tells apart the ids of widgets and retained values within `content` from others of the same name.
  void scope(std::string_view name, const Content& content);
  /// Values that last from pass to pass, such as which page of a list is open.
  double& retained(std::string_view name, double initial = 0);
  std::string& retained_text(std::string_view name);

 private:
  Retained& retained_;
  const Event* event_;
  std::string scope_;
  std::map<std::string, int> id_uses_;
  bool focus_next_ = false;
};

}  // namespace hopfield::ui
