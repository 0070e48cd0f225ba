#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ui/ui.hpp"

namespace hopfield::ui {

struct PointRules {
  /// Names the surface, and one of its points, and the button that removes one: "Cities", "City", "Remove city".
  std::string_view label;
  std::string_view noun;
  std::string_view remove;
  std::size_t most;
  /// The points lie so thick that a finger takes only the selected one, or few taps would add any.
  bool crowded = false;
};

/// Draws square axes from `low` to 1 both ways, as large as the flow allows.
Axes square_axes(Ui& ui, std::string_view x_label, std::string_view y_label, double low);

/// Makes the axes' area one tab stop for editing `points`, x and y of each in turn. A press on a point drags it.
/// Elsewhere a click or a tap adds one, and a swipe scrolls the page. Returns the point that is selected, if any.
std::optional<std::size_t> edit_points(Ui& ui, const Axes& axes, const PointRules& rules, std::vector<double>& points);
/// Remove, for the selected point or else the last, and Clear.
void point_buttons(Ui& ui, const PointRules& rules, std::optional<std::size_t> selected, std::vector<double>& points);

}  // namespace hopfield::ui
