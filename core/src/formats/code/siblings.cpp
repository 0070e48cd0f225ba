#include "formats/code/siblings.hpp"

#include <algorithm>
#include <cmath>

#include "formats/cuts.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

bool is_two_tone_vector(const Sheet& sheet) {
  const Tone& tone = sheet.tone;
  return sheet.rows == 1 && tone.fault.empty() && (tone.ternary || (tone.steps == 1 && tone.paper != 1));
}

}  // namespace

void join_vectors(std::vector<Sheet>& sheets) {
  const auto alike = [&](const Sheet& sheet) {
    return is_two_tone_vector(sheet) && sheet.columns == sheets[0].columns && sheet.unknown.empty() &&
           !sheet.declared_shape && !sheet.wrapped && sheet.row_names.empty();
  };
  if (sheets.size() < 2 || sheets.size() * sheets[0].columns > limits::cells || !std::ranges::all_of(sheets, alike))
    return;
  Sheet table;
  table.nested = true;
  table.rows = sheets.size();
  table.columns = sheets[0].columns;
  table.blocks.push_back({.length = table.rows});
  for (const Sheet& sheet : sheets) {
    table.levels.insert(table.levels.end(), sheet.levels.begin(), sheet.levels.end());
    table.row_names.push_back(sheet.variable);
  }
  const bool signs = std::ranges::find(table.levels, 255) != table.levels.end();
  table.tone = signs ? Tone{.paper = 255, .steps = 2, .ternary = true} : Tone{.steps = 1};
  if (std::ranges::all_of(table.row_names, &std::string::empty)) table.row_names.clear();
  sheets.assign(1, table);
}

void declare_matrices(std::vector<Sheet>& sheets) {
  constexpr std::size_t reach = 8;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    Sheet& sheet = sheets[i];
    const auto shape = Shape::checked(static_cast<double>(sheet.columns), static_cast<double>(sheet.rows));
    const double side = std::floor(std::sqrt(sheet.columns));
    const bool holds_squares = sheet.columns > 4 * sheet.rows && side * side == static_cast<double>(sheet.columns);
    if (!shape || sheet.blocks.size() > 1 || sheet.rows == 1 || sheet.columns == 1 || holds_squares ||
        sheet.declared_shape)
      continue;
    for (std::size_t j = i - std::min(i, reach); j < std::min(i + reach, sheets.size()); ++j) {
      if (j != i && sheets[j].columns == sheet.columns && common_length(sheets[j].blocks) == sheet.rows)
        sheet.declared_shape = *shape;
    }
  }
}

}  // namespace hopfield
