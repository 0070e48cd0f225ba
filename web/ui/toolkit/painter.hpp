#pragma once

#include <imgui.h>

#include <span>
#include <string_view>

#include "ui/toolkit/fonts.hpp"
#include "ui/toolkit/geometry.hpp"
#include "ui/toolkit/palette.hpp"

namespace hopfield::ui {

/// Draws into an ImGui draw list. It takes document coordinates and snaps edges to device pixels.
class Painter {
 public:
  /// `shown` is the part of the document on the canvas. Whatever lies outside it is skipped, and so is
  /// everything unless it `paints`.
  Painter(ImDrawList* list, const Fonts& fonts, Rect shown, bool paints)
      : list_(list), fonts_(&fonts), shown_(shown), paints_(paints) {}

  [[nodiscard]] bool shows(Rect rect) const {
    return paints_ && rect.bottom() >= shown_.y && rect.y <= shown_.bottom();
  }
  /// The nearest corner of a device pixel, in ImGui's coordinates.
  [[nodiscard]] ImVec2 snapped(Point point) const;

  void fill(Rect rect, Colour colour, float radius = 0) const;
  /// Inside the rectangle.
  void outline(Rect rect, Colour colour, float radius = 0, float thickness = 1) const;
  void line(Point from, Point to, Colour colour, float thickness = 1) const;
  void dashed(std::span<const Point> points, Colour colour, float thickness = 1) const;
  void polyline(std::span<const Point> points, Colour colour, float thickness = 1) const;
  /// Convex, with its corners in clockwise order.
  void polygon(std::span<const Point> points, Colour colour) const;
  void disc(Point centre, float radius, Colour colour) const;
  void ring(Point centre, float radius, Colour colour, float thickness = 1) const;
  /// One line whose box, of the font's line height, has its top left at `at`.
  void text(Point at, std::string_view text, Font font, Colour colour) const;
  /// One line that reads upwards, centred on `centre`.
  void upright_text(Point centre, std::string_view text, Font font, Colour colour) const;
  void image(Rect rect, ImTextureID texture) const;
  /// Keeps what follows within `rect`, until `unclip`.
  void clip(Rect rect) const;
  void unclip() const;

 private:
  [[nodiscard]] ImVec2 exact(Point point) const;
  void trace(std::span<const Point> points) const;

  ImDrawList* list_;
  const Fonts* fonts_;
  Rect shown_;
  bool paints_;
};

}  // namespace hopfield::ui
