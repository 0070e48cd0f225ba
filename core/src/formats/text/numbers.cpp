// Tables of numbers: separated values, and lists in brackets.
#include <algorithm>

#include "formats/collector.hpp"
#include "formats/fields.hpp"
#include "formats/text/dialect.hpp"
#include "formats/text/tokens.hpp"

namespace hopfield {
namespace {

constexpr std::size_t slice_bytes = 16384;

class NumberParser : public TableParser {
 public:
  NumberParser(std::string_view source, const Dialect& style, bool with_weights)
      : TableParser(with_weights),
        text(source),
        dialect(style),
        tokens(source, style.separator, style.newline, style.style == Dialect::Style::lists) {}

  [[nodiscard]] double progress() const override {
    return static_cast<double>(tokens.position()) / static_cast<double>(text.size() + 1);
  }

 protected:
  /// Adds the field to the row if it is a value.
  bool add_value(std::string_view field) {
    table.line = line;
    auto value = plain_number(field);
    if (!value) value = field_value(field, dialect.decimal_comma(), dialect.symbol_fields);
    if (value) table.add(*value);
    const bool unknown = !value && unquoted(field) == "?";
    if (unknown) table.add_unknown();
    return value || unknown;
  }

  [[nodiscard]] auto not_a_number(std::string_view field) const {
    return failure("Line ", line, " has ", in_quotes(unquoted(field)), " where a number should be.");
  }

  std::string_view text;
  Dialect dialect;
  Tokeniser tokens;
  std::size_t line = 1;
};

class SeparatedParser final : public NumberParser {
 public:
  SeparatedParser(std::string_view source, const Dialect& style, Preamble preamble, bool with_weights)
      : NumberParser(source, style, with_weights), preamble_(std::move(preamble)) {
    table.sheet.declared_shape = preamble_.shape;
    table.sheet.column_names = std::move(preamble_.column_names);
    table.add_heading(preamble_.title);
    rewind();
  }

 private:
  struct Row {
    std::size_t start = 0;
    std::size_t fields = 0;
    /// The sum of the values' field numbers, which differs between rows if one has a hole.
    std::uint64_t places = 0;
    /// The text that names the row.
    std::string_view word = {};
    /// Text after some values, which no more may follow.
    std::string_view stray = {};
  };

  void rewind() override {
    tokens.move_to(preamble_.bytes);
    line = preamble_.lines + 1;
    row_ = {.start = preamble_.bytes};
  }

  Result<bool> scan() override {
    HOPFIELD_TRY(table.reserve(text.size() / 2 + 1));
    // Text costs far more to judge than numbers do.
    words_in_slice_ = 0;
    for (const std::size_t end = tokens.position() + slice_bytes; tokens.position() < end && words_in_slice_ < 200;) {
      const Token token = tokens.next();
      HOPFIELD_TRY(token.kind == Token::Kind::field ? take_field(token.text) : end_line());
      if (token.kind == Token::Kind::end) return true;
    }
    return false;
  }

  Result<> take_field(std::string_view field) {
    const std::size_t place = row_.fields++;
    if (field.empty()) return {};
    const auto& labels = preamble_.label_fields;
    if (!labels.empty() && std::ranges::find(labels, place) != labels.end()) {
      if (row_.word.empty() || place == labels.back()) row_.word = field;
      return {};
    }
    if (table.row_length() == 0 && row_.word.empty() && skips_heading(field)) return {};
    if (add_value(field)) {
      row_.places += place;
      return row_.stray.empty() ? Result<>{} : not_a_number(row_.stray);
    }
    if (unquoted(field).empty()) return {};
    if (is_missing_value(field)) return not_a_number(field);
    ++words_in_slice_;
    if (table.row_length() > 0) row_.stray = field;
    if (row_.word.empty()) row_.word = field;
    return {};
  }

  /// Moves to the end of the line if `first_field` begins a title, a comment or a row of totals.
  bool skips_heading(std::string_view first_field) {
    if (plain_number(first_field) || is_missing_value(first_field)) return false;
    ++words_in_slice_;
    const std::string_view whole = line_at(text, row_.start, dialect.newline);
    if (!is_one_of(unquoted(first_field), "total totals sum mean average") && !is_heading(whole, dialect)) return false;
    table.add_heading(heading_text(whole));
    tokens.move_to(row_.start + whole.size());
    return true;
  }

  Result<> end_line() {
    if (table.row_length() == 0) {
      table.end_block();
    } else {
      if (!row_.word.empty()) table.name_row(field_text(trimmed(row_.word.substr(0, 1024))));
      const bool short_by_a_word = table.row_length() + 1 == table.sheet.columns && !row_.word.empty() && !has_words_;
      if (short_by_a_word) return not_a_number(row_.word);
      HOPFIELD_TRY(table.end_row());
      if (table.sheet.rows == 1) has_words_ = !row_.word.empty();
      if (!places_) places_ = row_.places;
      if (dialect.separator != ' ' && row_.places != places_) {
        return failure("Line ", line, " has its empty cells in other places than the rows before it. ",
                       "Give every cell a value, with 0 or -1 for paper.");
      }
    }
    ++line;
    row_ = {.start = tokens.position()};
    return {};
  }

  Preamble preamble_;
  Row row_;
  std::optional<std::uint64_t> places_;
  bool has_words_ = false;
  int words_in_slice_ = 0;
};

/// Lists as Python, NumPy, MATLAB and C write them. What stands outside the brackets only names them.
class ListParser final : public NumberParser {
 public:
  using NumberParser::NumberParser;

 private:
  void rewind() override {
    tokens.move_to(0);
    line = 1;
  }

  Result<bool> scan() override {
    HOPFIELD_TRY(table.reserve(text.size() / 2 + 1));
    for (const std::size_t end = tokens.position() + slice_bytes; tokens.position() < end;) {
      const Token token = tokens.next();
      if (token.kind == Token::Kind::end) {
        if (depth_ > 0) return failure("A bracket opened on line ", opened_on_, " is never closed.");
        return true;
      }
      HOPFIELD_TRY(take(token));
    }
    return false;
  }

  Result<> take(const Token& token) {
    if (token.kind == Token::Kind::line_end) ++line;
    if (token.kind == Token::Kind::open) return open();
    if (depth_ == 0) {
      if (token.kind == Token::Kind::field) note_name(token.text);
      return {};
    }
    if (token.kind == Token::Kind::close) return close();
    if (token.kind == Token::Kind::row_end) {
      holds_rows_ = true;
      return end_row();
    }
    if (token.kind != Token::Kind::field || add_value(token.text)) return {};
    if (token.text == "..." && !slice(text, tokens.position()).starts_with(dialect.newline) &&
        !slice(text, tokens.position()).starts_with('\r')) {
      return failure("Line ", line, " has \"...\" in place of some values. Print or save the whole array.");
    }
    const bool is_code = token.text == "..." || token.text.ends_with("array") || token.text.starts_with("dtype");
    return is_code ? Result<>{} : not_a_number(token.text);
  }

  void note_name(std::string_view word) {
    const std::string_view after = trimmed(slice(text, tokens.position(), 16));
    if (after.starts_with('=') && word != "dtype") name_ = word;
  }

  Result<> open() {
    if (depth_++ == 0) {
      opened_on_ = line;
      if (!name_.empty()) table.add_heading(name_);
    }
    holds_rows_ = false;
    return table.row_length() == 0 ? Result<>{} : failure("Line ", line, " opens a list in the middle of a row.");
  }

  Result<> close() {
    --depth_;
    // A list of rows is a block, and the list around a lone row makes it one of several.
    const bool ends_block = holds_rows_;
    holds_rows_ = !holds_rows_ && table.row_length() > 0;
    if (!ends_block && depth_ == 0 && !name_.empty()) table.name_row(name_);
    HOPFIELD_TRY(end_row());
    if (ends_block) table.end_block();
    if (depth_ == 0) name_ = {};
    return {};
  }

  Result<> end_row() {
    table.sheet.nested = true;
    return table.end_row();
  }

  std::size_t depth_ = 0;
  std::size_t opened_on_ = 0;
  bool holds_rows_ = false;
  std::string_view name_;
};

}  // namespace

StartedParser number_parser(std::string_view text, const Dialect& dialect, bool with_weights) {
  if (dialect.style == Dialect::Style::lists) return std::make_unique<ListParser>(text, dialect, with_weights);
  auto preamble = read_preamble(text, dialect);
  HOPFIELD_TRY(preamble);
  return std::make_unique<SeparatedParser>(text, dialect, std::move(*preamble), with_weights);
}

}  // namespace hopfield
