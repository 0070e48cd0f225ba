#pragma once

#include <algorithm>

#include "ui/toolkit/geometry.hpp"

namespace hopfield::ui {

/// The space between neighbouring widgets.
inline constexpr float gap = 8;

/// Hands out rectangles down a column: blocks take its whole width, and items sit side by side
/// and wrap, as words do.
class Flow {
 public:
  Flow(float x, float y, float width) : x_(x), width_(width), top_(y), bottom_(y) {}

  [[nodiscard]] float x() const { return x_; }
  [[nodiscard]] float width() const { return width_; }
  /// The lower edge of everything placed so far.
  [[nodiscard]] float bottom() const { return bottom_; }
  /// Where the next block would start.
  [[nodiscard]] float next_top() const { return started_ ? bottom_ + gap : bottom_; }
  /// The width of the current line's items, and the room after them.
  [[nodiscard]] float used() const { return used_; }
  [[nodiscard]] float room() const { return used_ > 0 ? width_ - used_ - gap : width_; }

  Rect item(float width, float height) {
    width = std::min(width, width_);
    if (width > room() + 0.5F) end_line();
    if (used_ == 0) top_ = next_top();
    const Rect rect{x_ + width_ - room(), top_, width, height};
    used_ = rect.right() - x_;
    bottom_ = std::max(bottom_, rect.bottom());
    started_ = true;
    return rect;
  }

  Rect block(float height) {
    end_line();
    const Rect rect = item(width_, height);
    end_line();
    return rect;
  }

  void end_line() { used_ = 0; }
  /// Adds to the gap before the next block, or takes from it.
  void space(float height) {
    end_line();
    bottom_ += height;
  }

 private:
  float x_;
  float width_;
  float top_;
  float bottom_;
  float used_ = 0;
  bool started_ = false;
};

}  // namespace hopfield::ui
