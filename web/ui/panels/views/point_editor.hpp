#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ui/ui.hpp"

namespace hopfield::ui {

struct PointRules {
  /// Names the surface, and one of its points: "Cities", "City".
  std::string_view label;
  std::string_view noun;
  std::size_t fewest;
  std::size_t most;
};

/// Draws square axes from `low` to 1 both ways, as large as the flow allows.
Axes square_axes(Ui& ui, std::string_view x_label, std::string_view y_label, double low);

/// Makes the axes' area one tab stop for editing `points`, x and y of each in turn. A press on a
/// point drags it, and elsewhere adds one. Returns the point that is selected, if any.
std::optional<std::size_t> edit_points(Ui& ui, const Axes& axes, const PointRules& rules, std::vector<double>& points);

}  // namespace hopfield::ui
