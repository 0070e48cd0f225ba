#pragma once

#include <optional>
#include <span>

#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// A square field of heights, seen as a thick sheet. Points on its plane run from 0 to 1 each way.
class Relief {
 public:
  struct Viewpoint {
    /// In radians.
    float turn;
    /// 0 from the side, 1 from above.
    float tilt;
    /// From the highest point to the lowest, as a share of the plane's side.
    float depth;
  };

  /// `heights` are row by row, from 0 to 1, and must outlive it.
  Relief(Rect rect, int side, std::span<const float> heights, Viewpoint viewpoint);

  /// Where the surface above a point of the plane is drawn.
  [[nodiscard]] Point project(Point on_plane) const;
  /// The point of the plane whose surface is seen there, if any.
  [[nodiscard]] std::optional<Point> pick(Point on_page) const;
  /// Shaded and with contour lines, from a colour for each height. A `draft` is coarser, for while it moves.
  void draw(Ui& ui, std::span<const Colour> colours, bool draft) const;

 private:
  /// The part of the plane behind one column of the page, from the viewer's side.
  struct Ray {
    float across;
    float near;
    float far;
  };

  [[nodiscard]] Ray ray_at(float page_x) const;
  [[nodiscard]] Point on_plane(float across, float toward) const;
  [[nodiscard]] float height_at(Point on_plane) const;
  [[nodiscard]] float page_y(float toward, float height) const {
    return top_centre_.y + toward * scale_.y + (1 - height) * drop_;
  }
  void render(std::span<const Colour> colours, Colour rim, Colour background, Shape size,
              std::span<Colour> pixels) const;

  Rect rect_;
  int side_;
  std::span<const float> heights_;
  float cos_;
  float sin_;
  Point scale_;
  /// How far down the page the lowest point is from the highest.
  float drop_;
  float thickness_;
  Point top_centre_;
};

}  // namespace hopfield::ui
