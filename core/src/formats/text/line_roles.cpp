#include "formats/text/line_roles.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield {
namespace {

/// Whether the values are the columns' sums, divided by `divisor` and perhaps rounded.
bool are_sums(const std::vector<double>& values, const RowsAbove& above, std::size_t divisor) {
  for (std::size_t i = 0; i < std::min(values.size(), above.sums.size()); ++i) {
    if (std::abs(values[i] - above.sums[i] / static_cast<double>(divisor)) > 0.051) return false;
  }
  return true;
}

/// A pattern may be called Sum, and totals may be called anything, so the values decide.
bool is_totals(const LineFacts& line, const Survey& survey, const RowsAbove& above, bool last) {
  if (line.values.size() < 2) return false;
  const std::size_t beyond = survey.two_tone ? line.beyond_one() : 0;
  const bool sums = above.count > 0 && are_sums(line.values, above, 1);
  if (!names_totals(line.first_field)) return last && sums && beyond > 0 && above.count > 1;
  if (beyond > 1 || (sums && beyond > 0)) return true;
  const bool means = above.count > 0 && are_sums(line.values, above, above.count);
  const bool fractions = std::ranges::any_of(line.values, [](double value) { return value != std::floor(value); });
  if (means && fractions) return true;
  if (survey.exported || above.count == 0) return false;
  const bool too_high = !survey.two_tone && std::ranges::max(line.values) > above.highest;
  return sums || means || (last && (!survey.named || too_high));
}

bool is_lone_label(const LineFacts& line, const Survey& survey) { return survey.lone_labels && line.width == 1; }

/// A line such as "10 10 7" above the rows.
bool is_sizes(const LineFacts& line, const Survey& survey) {
  if (line.words > 0 || line.fields > 3 || line.beyond_one() == 0 || is_lone_label(line, survey)) return false;
  const bool only_sizes = line.beyond_one() == line.fields;
  if (survey.sparse) return only_sizes && !survey.named;
  return (line.fields < survey.width && line.fields != survey.values && !line.labelled) ||
         (survey.two_tone && only_sizes && line.fields > 1);
}

bool is_text(const LineFacts& line, const Survey& survey, const RowsAbove& above) {
  const std::size_t values = line.values.size();
  if (is_lone_label(line, survey)) return true;
  if (line.marked) return !survey.named || line.words > 1 || values < std::max<std::size_t>(survey.values, 2);
  // A sparse row may have a name and little or no ink.
  const bool only_named = line.words <= (line.labelled ? 0U : 1U);
  if (survey.sparse && survey.named && only_named && (values > 0 || (above.count > 0 && survey.worded))) return false;
  if (values == 0) return true;
  if (line.labelled) return values < line.words;
  // A comment's mark is also a symbol for ink.
  if (line.first_field == "#") return values <= line.words;
  // Once rows have begun, a line that starts with a value is one, however mistyped.
  if (!line.starts_with_word && !line.first_field.empty()) return above.count == 0 && values < line.words;
  return values <= line.words && (values != survey.values || above.count == 0);
}

}  // namespace

LineRole role_of(const LineFacts& line, const Survey& survey, const RowsAbove& above, bool last) {
  if (is_totals(line, survey, above, last)) return LineRole::totals;
  const bool heads_rows = !above.adjacent && !last;
  // A few values that count up may be greys.
  if (heads_rows && line.counts_up() &&
      (survey.two_tone || survey.sparse || line.first_field.empty() || (above.count == 0 && line.values.size() >= 6)))
    return LineRole::column_numbers;
  if (heads_rows && above.count == 0 && is_sizes(line, survey)) return LineRole::sizes;
  return is_text(line, survey, above) ? LineRole::text : LineRole::row;
}

}  // namespace hopfield
