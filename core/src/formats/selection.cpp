#include "hopfield/formats/selection.hpp"

#include <algorithm>
#include <bitset>

#include "formats/cuts.hpp"
#include "formats/fields.hpp"
#include "formats/parser.hpp"
#include "formats/text/tokens.hpp"

namespace hopfield {
namespace {

/// What tells patterns from the other arrays of a workspace.
struct Variable {
  const Sheet* sheet;
  std::size_t index;
  /// Of each pattern, as far as can be told without a size.
  std::size_t cells;
  bool two_tone;
  bool symmetric;

  [[nodiscard]] std::size_t values() const { return sheet->levels.size(); }
  [[nodiscard]] bool is_vector() const { return sheet->rows == 1 || sheet->columns == 1; }
};
using Variables = std::vector<Variable>;

/// Large sheets are judged by their start.
constexpr std::size_t sampled_side = 32;

bool is_two_tone(const Sheet& sheet) {
  const Tone& tone = sheet.labels && sheet.labels->certain ? sheet.labels->tone : sheet.tone;
  if (tone.steps == 1 || tone.ternary) return true;
  std::bitset<256> seen;
  for (std::size_t i = 0; i < std::min(sheet.levels.size(), sampled_side * sampled_side); ++i)
    seen.set(sheet.levels[i]);
  return seen.count() <= 2 && tone.steps == 255 && tone.paper == 0 && sheet.rows > 1;
}

bool is_symmetric(const Sheet& sheet) {
  if (sheet.rows != sheet.columns) return false;
  for (std::size_t row = 1; row < std::min(sheet.rows, sampled_side); ++row) {
    for (std::size_t column = 0; column < row; ++column) {
      if (sheet.levels[row * sheet.columns + column] != sheet.levels[column * sheet.columns + row]) return false;
    }
  }
  return true;
}

Variable described(const Sheet& sheet, std::size_t index) {
  const auto shape = evident_shape(sheet);
  const std::size_t cells = shape ? shape->cells() : std::max(sheet.rows, sheet.columns);
  return {&sheet, index, cells, is_two_tone(sheet), is_symmetric(sheet)};
}

bool are_weights_for(const Variable& square, const Variable& other) {
  const std::size_t neurons = square.sheet->rows;
  const Sheet& sheet = *other.sheet;
  if (neurons != square.sheet->columns) return false;
  if (!square.symmetric && !is_one_of(square.sheet->variable, "w weight weights")) return false;
  // A symmetric letter among others is no weight matrix.
  if (sheet.columns == neurons && common_length(sheet.blocks) == neurons) return !square.two_tone && other.two_tone;
  return other.cells == neurons || (sheet.rows == 1 && sheet.columns == neurons) ||
         (!square.two_tone && (sheet.rows == neurons || sheet.columns == neurons));
}

bool are_labels_for(const Variable& vector, const Variable& other) {
  const Sheet& sheet = *other.sheet;
  if (!vector.is_vector() || other.is_vector() || vector.values() == other.cells) return false;
  const std::size_t length = vector.values();
  return length == sheet.blocks.size() || length == std::min(sheet.rows, sheet.columns) ||
         (!vector.two_tone && (length == sheet.rows || length == sheet.columns));
}

bool is_dwarfed_by(const Variable& small, const Variable& other) {
  return 2 * small.values() <= other.cells && (other.two_tone || !small.two_tone || small.values() < 9);
}

/// Such as the limits in axis([0 1 0 1]).
bool is_argument_beside(const Variable& list, const Variable& other) {
  const bool unnamed = list.sheet->variable.empty() && !other.sheet->variable.empty();
  return unnamed && other.two_tone && list.values() < std::min<std::size_t>(other.cells, 7);
}

bool is_outshone_by(const Variable& grey, const Variable& other) {
  const bool alike = !grey.is_vector() && grey.sheet->columns == other.sheet->columns && grey.cells == other.cells;
  return !grey.two_tone && other.two_tone && !alike;
}

/// Drops the variables that stand in the relation to another, unless that would leave none.
void drop(Variables& variables, bool (*relation)(const Variable&, const Variable&)) {
  // One of each form stands for the rest, which keeps the work linear.
  constexpr std::size_t most_forms = 64;
  Variables forms;
  for (const Variable& variable : variables) {
    const auto same_form = [&](const Variable& form) {
      return form.sheet->rows == variable.sheet->rows && form.values() == variable.values() &&
             form.two_tone == variable.two_tone;
    };
    if (forms.size() < most_forms && std::ranges::none_of(forms, same_form)) forms.push_back(variable);
  }
  const auto related = [&](const Variable& variable) {
    return std::ranges::any_of(forms, [&](const Variable& form) { return relation(variable, form); });
  };
  if (!std::ranges::all_of(variables, related)) std::erase_if(variables, related);
}

Variables likely_patterns(Variables variables) {
  for (const auto relation : {are_weights_for, are_labels_for, is_dwarfed_by, is_argument_beside, is_outshone_by})
    drop(variables, relation);
  return variables;
}

/// A typed pattern with a value or a row too few or too many must be reported, not left out.
bool is_mistyped(const Variable& variable, Shape size) {
  const std::size_t cells = size.cells();
  const std::size_t off = std::max(variable.values(), cells) - std::min(variable.values(), cells);
  const bool near = off <= std::max<std::size_t>(size.width, 2) && 2 * variable.values() > cells;
  return variable.sheet->line > 0 && ((near && variable.two_tone) || !variable.sheet->tone.fault.empty());
}

Variables chosen_from(const Variables& all, std::optional<Shape> size) {
  Variables likely = likely_patterns(all);
  if (!size) return likely;
  const auto misfits = [&](const Variable& variable) { return !holds_patterns_of(*variable.sheet, *size); };
  if (!std::ranges::all_of(likely, misfits)) {
    std::erase_if(likely, [&](const Variable& variable) { return misfits(variable) && !is_mistyped(variable, *size); });
    return likely;
  }
  if (std::ranges::any_of(likely, [&](const Variable& variable) { return is_mistyped(variable, *size); }))
    return likely;
  Variables fitting = all;
  // Weights fit the size of their patterns, and must not stand in for them.
  std::erase_if(fitting, [&](const Variable& variable) {
    return misfits(variable) || (variable.symmetric && variable.sheet->rows == size->cells());
  });
  return fitting.empty() ? likely : likely_patterns(fitting);
}

}  // namespace

std::vector<bool> usual_sheets(std::span<const Sheet> sheets, std::optional<Shape> size) {
  std::vector<bool> taken(sheets.size());
  Variables variables;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    const bool ends_file = i + 1 == sheets.size() || sheets[i + 1].file_name != sheets[i].file_name;
    taken[i] = !sheets[i].is_variable() || (ends_file && variables.empty());
    if (!taken[i]) variables.push_back(described(sheets[i], i));
    if (!ends_file) continue;
    for (const Variable& variable : chosen_from(variables, size)) taken[variable.index] = true;
    variables.clear();
  }
  return taken;
}

std::string sheet_title(const Sheet& sheet) {
  const std::string name = as_utf8(without_controls(sheet.variable));
  if (!name.empty()) return sheet.is_worksheet ? join("the sheet ", name) : variable_title(name);
  return sheet.line > 0 ? join("the list on line ", sheet.line) : in_quotes(sheet.file_name);
}

}  // namespace hopfield
