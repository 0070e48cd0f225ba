#include "formats/text/survey.hpp"

#include <algorithm>
#include <cmath>

#include "formats/fields.hpp"
#include "formats/text/tokens.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

constexpr std::string_view label_words = "name names label labels class target digit letter id index pattern";
/// Longer lines are judged by their start.
constexpr std::size_t judged_fields = 2048;
constexpr std::size_t long_header = 65536;

/// From a header that ends with a cell's place, such as r10c10.
std::optional<Shape> shape_in_header(std::string_view line) {
  const std::string_view end = trimmed(line.substr(line.size() - std::min<std::size_t>(line.size(), 64)), " \t\r\",;");
  const std::size_t row = end.find_last_of("rR");
  const std::size_t column = end.find_last_of("cC");
  if (row >= column || column == std::string_view::npos) return std::nullopt;
  const auto shape = Shape::checked(plain_number(end.substr(column + 1)).value_or(0),
                                    plain_number(end.substr(row + 1, column - row - 1)).value_or(0));
  return shape ? std::optional(*shape) : std::nullopt;
}

/// The first lines that may be rows. Those with a comment's mark count only if there are no others.
std::vector<LineFacts> sample_rows(std::string_view text, const Dialect& dialect, std::size_t& lone_numbers) {
  std::vector<LineFacts> plain;
  std::vector<LineFacts> marked;
  for (std::size_t at = 0, fields = 0; at < std::min(text.size(), furthest_sample) && plain.size() < 64;) {
    LineFacts line = facts_of(text.substr(at), dialect);
    at += line_at(slice(text, 0, furthest_sample), at, dialect.newline).size() + 1;
    fields += line.width + 1;
    const bool lone = line.values.size() == 1 && line.width == 1;
    lone_numbers += lone ? 1 : 0;
    const bool named_dot = line.values.size() == 1 && line.words == 1 && line.starts_with_word && line.width > 3;
    if ((line.values.size() > line.words || named_dot) && !lone && !line.counts_up())
      (line.marked ? marked : plain).push_back(std::move(line));
    if (fields > (plain.size() < 5 ? 8 * judged_fields : judged_fields / 2)) break;
  }
  return plain.empty() ? marked : plain;
}

bool is_sparse(const std::vector<LineFacts>& rows) {
  bool holes = false;
  for (const LineFacts& row : rows) {
    if (names_totals(row.first_field) && row.beyond_one() > 0) continue;
    // A row's label may be 0 or O.
    const bool labelled = !row.starts_with_word && !row.first_field.empty() && row.values.front() == 0 && row.has_holes;
    if (std::any_of(row.values.begin() + (labelled ? 1 : 0), row.values.end(), [](double value) { return value < 1; }))
      return false;
    holes |= row.has_holes || (row.fields != rows.front().fields && row.width == rows.front().width);
  }
  return holes;
}

}  // namespace

bool LineFacts::counts_up() const {
  if (values.size() < (first_field.empty() ? 2 : 3) || (values[0] != 0 && values[0] != 1)) return false;
  for (std::size_t i = 1; i < values.size(); ++i) {
    const bool restarts = values[i] == values[0] && values[i - 1] >= values[0] + 2;
    if (values[i] != values[i - 1] + 1 && !restarts) return false;
  }
  return values.back() > 1;
}

std::size_t LineFacts::beyond_one(std::size_t margin) const {
  if (values.size() <= 2 * margin) return 0;
  return std::count_if(values.begin() + margin, values.end() - margin,
                       [](double value) { return std::abs(value) > 1; });
}

LineFacts facts_of(std::string_view text, const Dialect& dialect, bool labelled) {
  LineFacts facts;
  facts.labelled = labelled;
  Tokeniser tokens = dialect.tokeniser(text.substr(0, long_header));
  for (Token token = tokens.next(); token.kind == Token::Kind::field && facts.width < judged_fields;
       token = tokens.next()) {
    const bool first = facts.width++ == 0;
    const auto value = first && labelled ? std::nullopt : dialect.value_of(token.text);
    const std::string_view bare = value && !first ? token.text : unquoted(token.text);
    if (first) facts.first_field = bare;
    if (bare.empty()) continue;
    facts.has_holes |= facts.fields + 1 < facts.width;
    facts.fields = facts.width;
    if (value || bare == "?") {
      facts.values.push_back(value.value_or(0));
    } else if (!first || !labelled) {
      ++facts.words;
      facts.starts_with_word |= first && !is_missing_value(bare);
    }
  }
  // A line that ends with a separator ends with an empty field.
  const std::size_t end = tokens.position();
  facts.whole = end < long_header && facts.width < judged_fields;
  if (dialect.separator != ' ' && trimmed(text.substr(0, end), " \r\n").ends_with(dialect.separator)) ++facts.width;
  const std::string_view first = facts.first_field;
  facts.marked =
      facts.starts_with_word && (first.starts_with('#') || first.starts_with('%') || first.starts_with("//"));
  return facts;
}

Survey survey_table(std::string_view text, const Dialect& dialect) {
  if (dialect.exported) return {.exported = true, .named = true, .name_column = true, .two_tone = true};
  std::size_t lone_numbers = 0;
  const std::vector<LineFacts> rows = sample_rows(text, dialect, lone_numbers);
  Survey survey;
  const auto count = [&](auto test) { return static_cast<std::size_t>(std::ranges::count_if(rows, test)); };
  const auto most = [&](auto test) { return 2 * count(test) > rows.size(); };
  for (const LineFacts& row : rows) {
    survey.width = std::max(survey.width, row.width);
    if (most([&](const LineFacts& other) { return other.values.size() == row.values.size(); }))
      survey.values = row.values.size();
  }
  if (!std::ranges::all_of(rows, &LineFacts::whole)) survey.values = 0;
  const auto two_tone = [](const LineFacts& row) { return row.beyond_one(row.values.size() > 2 ? 1 : 0) == 0; };
  const auto has_ink = [](const LineFacts& row) {
    return std::ranges::count(row.values, 1.0) + std::ranges::count(row.values, -1.0) > 0;
  };
  survey.two_tone = count(has_ink) > 0 && 2 * count(two_tone) >= rows.size();
  const auto is_numbered = [](const LineFacts& row) { return plain_number(row.first_field).value_or(0) > 1; };
  const auto only_ink = [&](const LineFacts& row) { return row.beyond_one() <= (is_numbered(row) ? 1U : 0U); };
  survey.sparse = dialect.separator != ' ' && most(only_ink) && is_sparse(rows);

  const std::size_t worded = count([](const LineFacts& row) { return row.starts_with_word; });
  const std::size_t numbered = survey.sparse || worded > 0 ? count(is_numbered) : 0;
  survey.named = 2 * (worded + (survey.two_tone || survey.sparse ? numbered : 0)) > rows.size();
  survey.worded = 2 * worded > rows.size();
  const auto as_wide = [&](const LineFacts& row) { return row.fields == rows.front().fields; };
  survey.name_column = survey.named && (dialect.separator != ' ' || count(as_wide) == rows.size());
  if (survey.name_column && worded < rows.size()) survey.values = 0;
  survey.lone_labels = survey.width > 2 && lone_numbers > 1;
  return survey;
}

bool names_totals(std::string_view field) {
  const std::string_view text = trimmed(unquoted(field), ":");
  return is_one_of(text.substr(text.rfind(' ') + 1),
                   "total totals sum sums mean average avg count summe gesamt somme suma");
}

Result<Header> read_header(std::string_view line, const Dialect& dialect) {
  Header header;
  const bool whole = line.size() <= long_header;
  if (!whole) header.shape = shape_in_header(line);
  Tokeniser tokens = dialect.tokeniser(line.substr(0, long_header));
  std::size_t i = 0;
  for (Token token = tokens.next(); token.kind == Token::Kind::field; token = tokens.next(), ++i) {
    const std::string_view name = unquoted(token.text);
    const auto place = shape_in_header(name);
    if (place && whole) {
      const Shape last = header.shape.value_or(Shape{.width = 0, .height = 0});
      if (std::pair(place->height, place->width) <= std::pair(last.height, last.width))
        return failure("Its column ", in_quotes(name), " is out of order. The cells must come row by row.");
      header.shape = place;
    }
    if (place) continue;
    if (is_one_of(name, label_words) || (i == 0 && name.empty())) {
      header.label_fields.push_back(i);
    } else if (names_totals(name)) {
      header.total_fields.push_back(i);
    } else if (!name.empty() && i < limits::memories) {
      header.column_names.push_back(field_text(clipped(trimmed(token.text), limits::name_bytes)));
    }
  }
  return header;
}

}  // namespace hopfield
