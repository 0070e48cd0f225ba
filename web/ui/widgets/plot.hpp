#pragma once

#include <string_view>

#include "hopfield/chart.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// The one plot widget: a title, axes, a legend, the value under the pointer, a text alternative,
/// and buttons for its table, CSV and PNG. `height` is that of the axes with their labels.
void plot(Ui& ui, const Chart& chart, float height = 220);
/// A plot with its title and no buttons, as it is exported.
void plot_figure(Ui& ui, const Chart& chart, float height);

struct FigureActions {
  /// The table is open.
  bool table = false;
  bool csv = false;
  bool png = false;
};
/// A figure's title with its Table button, and those of CSV and PNG that are `offered`.
FigureActions figure_header(Ui& ui, std::string_view title, FigureActions offered, std::string_view id = {});

}  // namespace hopfield::ui
