#pragma once

#include <string_view>

#include "hopfield/chart.hpp"
#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// A real, selectable DOM table, a page of rows at a time.
void table_rows(Ui& ui, std::string_view key, std::string_view title, const Table& data,
                std::size_t rows_per_page = 12);
/// Asks the browser to save `data` under a file name made from `title`.
void download_csv(Ui& ui, std::string_view title, const Table& data);

}  // namespace hopfield::ui
