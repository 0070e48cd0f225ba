#include "formats/code/drawn_string.hpp"

#include <algorithm>
#include <vector>

#include "formats/text/tokens.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

struct StringRow {
  std::string_view text;
  /// Lines of the file since the string's first.
  std::size_t lines_down;
};

std::vector<StringRow> rows_of(std::string_view text) {
  std::vector<StringRow> rows;
  for (std::size_t lines = 0;;) {
    std::size_t end = 0;
    while (end < text.size() && !std::string_view("\r\n;").contains(text[end]) && !text.substr(end).starts_with("\\n"))
      ++end;
    // A backslash at the end of a line continues the string.
    const std::string_view row = text.substr(0, end);
    rows.push_back({row.substr(0, row.find_last_not_of('\\') + 1), lines});
    if (end == text.size()) return rows;
    text.remove_prefix(end);
    lines += text[0] == '\r' || text[0] == '\n' ? 1 : 0;
    text.remove_prefix(text[0] == '\\' || text.starts_with("\r\n") ? 2 : 1);
  }
}

Result<> add_symbols(std::string_view text, const Outlook& outlook, Collector& table) {
  while (!text.empty()) {
    const Symbol symbol = first_symbol(text, outlook.crosses);
    if (symbol.kind == Symbol::Kind::other) return failure(stray_symbol(table.line, text));
    symbol.kind == Symbol::Kind::unknown ? table.add_unknown() : table.add(symbol.kind == Symbol::Kind::ink ? 1 : 0);
    text.remove_prefix(symbol.bytes);
  }
  return {};
}

Result<> add_separated(std::string_view row, const Outlook& outlook, Collector& table) {
  Tokeniser fields(row, ' ', '\n');
  for (Token field = fields.next(); field.kind == Token::Kind::field; field = fields.next()) {
    const bool alone = field.text.size() == trimmed(row).size();
    const bool bits = field.text.size() > 2 && field.text.find_first_not_of("01") == std::string_view::npos;
    const auto number = alone || bits || field.text.starts_with('.') ? std::nullopt : plain_number(field.text);
    if (number) table.add(*number);
    if (!number) HOPFIELD_TRY(add_symbols(field.text, outlook, table));
  }
  return {};
}

}  // namespace

Result<> add_drawn_string(std::string_view text, Outlook& outlook, Collector& table) {
  if (text.size() > limits::cells + limits::cells / 2)
    return failure("Line ", table.line, " has a string that is longer than any pattern can be.");
  outlook.papered |= has_paper_symbol(text);
  const bool separated = outlook.papered || (outlook.crosses && (text.contains('O') || text.contains('o')));
  std::vector<StringRow> rows = rows_of(text);
  // The quotation marks of a long string stand on lines of their own, and the last shows how far all are indented.
  std::size_t indent = 0;
  if (rows.size() > 1 && trimmed(rows.back().text).empty()) {
    indent = rows.back().text.size();
    rows.pop_back();
  }
  if (rows.size() > 1 && rows.front().text.empty()) rows.erase(rows.begin());
  std::size_t width = 0;
  for (StringRow& row : rows) {
    row.text.remove_prefix(std::min({indent, row.text.find_first_not_of(' '), row.text.size()}));
    if (!separated) width = std::max(width, count_symbols(row.text, false));
  }
  if (static_cast<double>(width) * static_cast<double>(rows.size()) > std::min(64.0 * text.size(), 2.0 * limits::cells))
    return failure("Line ", table.line, " has a string whose lines are too many cells.");

  const std::size_t first_line = table.line;
  for (const StringRow& row : rows) {
    table.line = first_line + row.lines_down;
    HOPFIELD_TRY(separated ? add_separated(row.text, outlook, table) : add_symbols(row.text, outlook, table));
    HOPFIELD_TRY(table.pad_row(width));
    if (table.row_length() == 0) table.end_block();
    HOPFIELD_TRY(table.end_row());
  }
  if (rows.size() > 1) table.end_block();
  return {};
}

}  // namespace hopfield
