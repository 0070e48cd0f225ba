#pragma once

#include <string_view>

#include "hopfield/chart.hpp"
#include "ui/toolkit/ui.hpp"
#include "ui/widgets/figure.hpp"

namespace hopfield::ui {

/// The one plot widget: a title, axes, a legend, the value under the pointer, a text alternative,
/// and a menu for its table, CSV and PNG. `height` is that of the axes with their labels.
void plot(Ui& ui, std::string_view key, const Chart& chart, float height = 220);

}  // namespace hopfield::ui
