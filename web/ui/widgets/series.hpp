#pragma once

#include "ui/widgets/axes.hpp"

// Each series has its own symbol as well as its own colour, so that none is told by colour alone.
namespace hopfield::ui {

void draw_series(Ui& ui, const Axes& axes, const Chart& chart);
/// A sample of one series, for the legend.
void draw_series_key(Ui& ui, Rect rect, const Chart& chart, std::size_t index);

}  // namespace hopfield::ui
