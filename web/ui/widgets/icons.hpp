#pragma once

#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

enum class Icon : std::uint8_t {
  none,
  pen,
  eraser,
  noise,
  undo,
  redo,
  play,
  pause,
  to_start,
  to_end,
  left,
  right,
  down,
  close,
  plus,
  check,
  warning,
  menu,
  dots
};

/// 16 pixels square.
void draw_icon(Ui& ui, Icon icon, Point centre, Colour colour);

}  // namespace hopfield::ui
