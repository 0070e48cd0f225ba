#pragma once

#include <algorithm>
#include <limits>
#include <string_view>
#include <vector>

#include "hopfield/formats/sheet.hpp"

namespace hopfield {

/// Finds grids that stand side by side in a table of spaced values, by the wider gaps between them.
class SpacedBands {
 public:
  /// `field` is a view of the file's text.
  void add(std::size_t column, std::string_view field) {
    const char* const last_end = last_end_;
    last_end_ = field.data() + field.size();
    if (column == 0 || column > most_columns) return;
    const auto gap = static_cast<std::size_t>(field.data() - last_end);
    if (column > gaps_.size()) gaps_.resize(column, gap);
    gaps_[column - 1] = std::min(gaps_[column - 1], gap);
    // In aligned columns a minus takes the place of a space.
    if (!field.starts_with('-')) usual_ = std::min(usual_, gap);
  }

  /// None unless the gaps come at a steady pitch.
  [[nodiscard]] std::vector<Sheet::Block> bands() const {
    const auto is_wide = [&](std::size_t gap) { return gap > usual_; };
    const std::size_t width = std::ranges::find_if(gaps_, is_wide) - gaps_.begin() + 1;
    if (width < 3 || width > gaps_.size() || gaps_.size() == most_columns) return {};
    std::vector<Sheet::Block> found;
    for (std::size_t column = 0; column <= gaps_.size(); ++column) {
      if (column > 0 && is_wide(gaps_[column - 1]) != (column % width == 0)) return {};
      if (column % width == 0) found.push_back({.first = column, .length = width});
    }
    return (gaps_.size() + 1) % width == 0 ? found : std::vector<Sheet::Block>{};
  }

 private:
  static constexpr std::size_t most_columns = 2048;

  /// The narrowest that was met after each column.
  std::vector<std::size_t> gaps_;
  std::size_t usual_ = std::numeric_limits<std::size_t>::max();
  const char* last_end_ = nullptr;
};

}  // namespace hopfield
