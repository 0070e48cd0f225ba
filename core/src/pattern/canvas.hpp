#pragma once

#include <span>

#include "pattern/bit_plane.hpp"

namespace hopfield {

/// In hundredths of the canvas's width and height.
struct Point {
  double x = 0;
  double y = 0;
};

/// Tenths of ink at the top and the bottom of a figure. Tones between paper and ink are drawn as
/// level stripes, as in a woodcut.
struct Tone {
  double top = 10;
  double bottom = 10;
};

/// Draws figures at any size by filling spans. Its arithmetic is only what IEEE 754 rounds
/// exactly, so that every platform draws the same cells.
class Canvas {
 public:
  Canvas(Shape shape, double stripes) : shape_(shape), stripes_(stripes), ink_(blank_plane(shape)) {}

  /// By the even-odd rule.
  void fill_polygon(std::span<const Point> corners, Tone tone);
  void fill_oval(Point centre, Point radius, Tone tone);
  /// With round ends and joins.
  void draw_line(std::span<const Point> path, double width, Tone tone);

  [[nodiscard]] Pattern pattern() const { return Pattern::from_planes(shape_, ink_); }

 private:
  /// Paints the rows between two heights; `crossings(y, xs)` lists where the outline meets a row.
  template <class Crossings>
  void fill(double top, double bottom, Tone tone, Crossings crossings);

  Shape shape_;
  double stripes_;
  BitPlane ink_;
  std::vector<double> crossings_;
};

}  // namespace hopfield
