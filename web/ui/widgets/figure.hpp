#pragma once

#include <functional>
#include <string_view>

#include "hopfield/chart.hpp"
#include "ui/toolkit/ui.hpp"

// Each figure has one menu, for whichever of a table, CSV and PNG it offers.
namespace hopfield::ui {

struct FigureActions {
  /// The table is open.
  bool table = false;
  bool csv = false;
};
/// A row, one control high, with a figure's title and its menu: Table, PNG, and CSV if it `offers_csv`. Call
/// Ui::end_figure below the figure.
FigureActions figure_header(Ui& ui, std::string_view key, std::string_view title, bool offers_csv,
                            bool has_data = true);

/// The numbers of a figure, made only when asked for.
struct FigureTable {
  std::string_view title;
  /// Empty while there are none.
  std::function<Table()> make;
  std::size_t rows_per_page = 12;
};
/// Any figure under its title and menu, and its table while that is open.
void exportable(Ui& ui, std::string_view key, std::string_view title, const FigureTable& numbers,
                const Content& content);
/// The menu alone, as the next item of the flow, for a picture that calls Ui::end_figure itself.
void picture_menu(Ui& ui, std::string_view key, std::string_view title);
/// A table that is a figure in itself, under its title and menu.
void table(Ui& ui, std::string_view key, std::string_view title, const Table& data, std::size_t rows_per_page = 12);

}  // namespace hopfield::ui
