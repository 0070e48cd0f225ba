#include <algorithm>

#include "formats/fields.hpp"
#include "formats/text/dialect.hpp"
#include "formats/text/tokens.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

constexpr std::string_view label_words = "name names label labels class target digit letter id index pattern";
/// Longer lines are judged by their start.
constexpr std::size_t long_line = 65536;

/// The fields of a line, without the empty ones at its end.
std::vector<std::string_view> fields_of(std::string_view line, const Dialect& dialect) {
  Tokeniser tokens(line.substr(0, long_line), dialect.separator, dialect.newline);
  std::vector<std::string_view> fields;
  for (Token token = tokens.next(); token.kind == Token::Kind::field; token = tokens.next())
    fields.push_back(trimmed(token.text));
  while (!fields.empty() && unquoted(fields.back()).empty()) fields.pop_back();
  return fields;
}

/// A line such as "10 10 7" above wider rows.
bool is_size_line(std::span<const std::string_view> fields, std::size_t next_fields) {
  return fields.size() <= 3 && next_fields > fields.size() &&
         std::ranges::any_of(fields, [](std::string_view field) { return plain_number(field).value_or(0) > 1; });
}

/// A header of 0, 1, 2... or 1, 2, 3..., as pandas and spreadsheets write.
bool is_numbered_header(std::span<const std::string_view> fields) {
  if (!fields.empty() && !plain_number(unquoted(fields[0]))) fields = fields.subspan(1);
  // The last field may have been cut short.
  fields = fields.first(std::min<std::size_t>(fields.size(), 300));
  const double first = fields.size() < 6 ? -1 : plain_number(unquoted(fields[0])).value_or(-1);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (plain_number(unquoted(fields[i])) != first + static_cast<double>(i)) return false;
  }
  return first == 0 || first == 1;
}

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

Result<> read_header(std::string_view line, const Dialect& dialect, Preamble& preamble) {
  const auto fields = fields_of(line, dialect);
  const bool whole = line.size() <= long_line;
  if (!whole) preamble.shape = shape_in_header(line);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::string_view name = unquoted(fields[i]);
    if (const auto place = shape_in_header(name); place && whole) {
      const Shape last = preamble.shape.value_or(Shape{.width = 0, .height = 0});
      if (std::pair(place->height, place->width) <= std::pair(last.height, last.width))
        return failure("Its column ", in_quotes(name), " is out of order. The cells must come row by row.");
      preamble.shape = place;
    }
    if (is_one_of(name, label_words) || (i == 0 && name.empty())) {
      preamble.label_fields.push_back(i);
    } else if (i < limits::memories) {
      preamble.column_names.push_back(field_text(clipped(fields[i], limits::name_bytes)));
    }
  }
  return {};
}

}  // namespace

bool is_heading(std::string_view line, const Dialect& dialect) {
  line = trimmed(line.substr(0, 512));
  if (line.starts_with('%') || line.starts_with("//")) return true;
  std::size_t numbers = 0;
  std::size_t words = 0;
  const auto fields = fields_of(line, dialect);
  for (const std::string_view field : fields) {
    if (unquoted(field).empty()) continue;
    const bool number = unquoted(field) == "?" || field_value(field, dialect.decimal_comma());
    ++(number ? numbers : words);
  }
  // A comment's mark is also a symbol for ink, and starts a spreadsheet's errors.
  if (line.starts_with('#') && !dialect.symbol_fields) return !is_missing_value(fields.front());
  return words > 0 && numbers <= words;
}

Result<Preamble> read_preamble(std::string_view text, const Dialect& dialect) {
  constexpr std::size_t most_lines = 1000;
  Preamble preamble;
  std::string_view header;
  if (text.starts_with(own_header)) {
    header = line_at(text, 0, dialect.newline);
    HOPFIELD_TRY(read_header(header, dialect, preamble));
    preamble.bytes = std::min(header.size() + 1, text.size());
    preamble.lines = 1;
    return preamble;
  }
  for (std::size_t weighed = 0; preamble.bytes < text.size(); ++preamble.lines) {
    const std::string_view line = line_at(text, preamble.bytes, dialect.newline);
    weighed += std::min(line.size(), long_line);
    if (preamble.lines == most_lines || weighed > 8 * long_line)
      return failure("There are no numbers or patterns in its first ", counted(preamble.lines, "line"), ".");
    const auto fields = fields_of(line, dialect);
    if (!fields.empty()) {
      const std::size_t header_fields = fields_of(header, dialect).size();
      const bool under_header = header_fields > 1 && (header_fields == fields.size() || header.size() > long_line);
      const bool labelled = under_header && shape_in_header(header);
      const std::string_view rest = slice(text, preamble.bytes + line.size(), 4096);
      const auto next_fields = fields_of(line_at(trimmed(rest), 0, dialect.newline), dialect).size();
      if (is_size_line(fields, next_fields) && !is_heading(line, dialect)) {
        header = {};
      } else if (labelled || !(is_heading(line, dialect) || (is_numbered_header(fields) && next_fields > 0))) {
        if (under_header) HOPFIELD_TRY(read_header(header, dialect, preamble));
        if (!under_header) preamble.title = heading_text(header);
        break;
      } else {
        header = line;
      }
    }
    preamble.bytes = std::min(preamble.bytes + line.size() + 1, text.size());
  }
  return preamble;
}

}  // namespace hopfield
