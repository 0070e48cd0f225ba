#pragma once

#include <string_view>

#include "hopfield/chart.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// The one plot widget: a title, axes, a legend, the value under the pointer, a text alternative,
/// and buttons for its table, CSV and PNG. `height` is that of the axes with their labels.
void plot(Ui& ui, std::string_view key, const Chart& chart, float height = 220);
/// Any other figure, with a button below that saves it as a picture.
void exportable(Ui& ui, std::string_view key, std::string_view title, const Content& content);
/// That button alone, for a figure that calls Ui::end_figure itself.
void png_button(Ui& ui, std::string_view key, std::string_view title);

struct FigureActions {
  /// The table is open.
  bool table = false;
  bool csv = false;
};
/// A figure's title with its Table and PNG buttons, and one for CSV if it `offers_csv`. Call
/// Ui::end_figure below the figure.
FigureActions figure_header(Ui& ui, std::string_view key, std::string_view title, bool offers_csv,
                            bool has_data = true);

}  // namespace hopfield::ui
