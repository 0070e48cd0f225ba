#include "formats/code/literal.hpp"

#include <algorithm>
#include <cmath>

#include "formats/code/drawn_string.hpp"
#include "formats/text/tokens.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

using Kind = Lexeme::Kind;

bool is_punctuation(const Lexeme& piece) {
  return piece.kind == Kind::comma || piece.kind == Kind::line_end || piece.kind == Kind::semicolon;
}

}  // namespace

LiteralParser::LiteralParser(const Lexer& start, Outlook outlook, bool may_go_on, bool with_weights)
    : TableParser(with_weights),
      start_(start),
      lexer_(start),
      before_piece_(start),
      foreseen_(outlook),
      outlook_(outlook),
      may_go_on_(may_go_on) {
  table.sheet.nested = true;
  table.sheet.line = start.peek().line;
}

void LiteralParser::rewind() {
  lexer_ = start_;
  brackets_.clear();
  last_ = Kind::open;
  lines_ = {};
  outlook_ = foreseen_;
  met_grey_ = false;
}

Result<bool> LiteralParser::scan() {
  // How long the literal is shows only at its end.
  const std::size_t held = table.sheet.levels.size();
  if (held > 65536 && held + 2 * limits::cells > table.sheet.levels.capacity())
    HOPFIELD_TRY(table.reserve(held + std::min(held + 4 * limits::cells, lexer_.bytes_left())));
  for (const std::size_t end = lexer_.position() + 16384; lexer_.position() < end;) {
    before_piece_ = lexer_;
    const Lexeme piece = lexer_.next();
    if (fault_.empty()) {
      const std::size_t depth = brackets_.size();
      const auto goes_on = take(piece);
      last_ = piece.kind;
      if (goes_on && !*goes_on) {
        if (table.sheet.rows == 0) table.give_up("It holds no values.", 0, true);
        return true;
      }
      for (double value = 0; goes_on && last_ == Kind::number && table.row_length() > 0 && lexer_.position() < end &&
                             lexer_.take_digit(value);)
        table.add(value);
      if (goes_on) continue;
      fault_ = goes_on.error();
      depth_after_fault_ = depth;
    }
    if (count_after_fault(piece)) continue;
    const bool grey = 4 * (later_greys_ + table.greys()) > later_cells_ + table.sheet.levels.size();
    table.give_up(fault_, later_cells_, grey);
    return true;
  }
  return false;
}

bool LiteralParser::count_after_fault(const Lexeme& piece) {
  const bool in_strings = piece.kind == Kind::string || is_punctuation(piece) || piece.text == "+";
  if (piece.kind == Kind::end || piece.kind == Kind::equals || (depth_after_fault_ == 0 && !in_strings)) {
    lexer_ = before_piece_;
    return false;
  }
  if (piece.kind == Kind::open) ++depth_after_fault_;
  if (piece.kind == Kind::close) return --depth_after_fault_ > 0;
  if (piece.kind == Kind::open || is_punctuation(piece)) return true;
  later_cells_ += piece.kind == Kind::string ? piece.text.size() : 1;
  const bool two_tone = piece.kind == Kind::number ? piece.value == 0 || std::abs(piece.value) == 1
                                                   : piece.kind == Kind::string || outlook_.symbols;
  later_greys_ += two_tone ? 0 : 1;
  return true;
}

std::unexpected<std::string> LiteralParser::unclosed() const {
  return failure("A bracket opened on line ", brackets_.back().line, " is never closed.");
}

Result<bool> LiteralParser::take(const Lexeme& piece) {
  if (brackets_.empty() && (piece.kind != Kind::open || last_ != Kind::open)) return take_after_strings(piece);
  switch (piece.kind) {
    case Kind::open:
      HOPFIELD_TRY(open(piece));
      return true;
    case Kind::close:
      return close();
    case Kind::semicolon:
      HOPFIELD_TRY(end_row());
      brackets_.back().holds = std::max(brackets_.back().holds, Holds::rows);
      return true;
    case Kind::line_end:
      lines_.after_comma = last_ == Kind::comma || (last_ == Kind::line_end && lines_.after_comma);
      return true;
    case Kind::comma:
      return true;
    case Kind::end:
      return unclosed();
    case Kind::ellipsis:
      return failure("Line ", piece.line, " has \"...\" in place of some values. Print or save the whole array.");
    default:
      break;
  }
  if (piece.kind != Kind::number && table.row_length() == 0 && wraps_list(piece, lexer_)) {
    if (piece.text.starts_with('.')) {
      lexer_.next();
      skip_arguments();
      lexer_.next();
    }
    return true;
  }
  if (brackets_.back().has_lists) return take_between_rows(piece);
  HOPFIELD_TRY(take_in_row(piece));
  return true;
}

/// Strings with no brackets around them go on while they are joined.
Result<bool> LiteralParser::take_after_strings(const Lexeme& piece) {
  if (piece.kind == Kind::string && lexer_.peek().kind != Kind::colon &&
      (last_ != Kind::comma || is_drawn(piece.text))) {
    HOPFIELD_TRY(take_string(piece));
    return true;
  }
  const bool joins = piece.text == "+" || piece.kind == Kind::comma || piece.kind == Kind::line_end;
  if (joins && (piece.kind != Kind::line_end || last_ != Kind::line_end)) return true;
  lexer_ = before_piece_;
  return false;
}

Result<bool> LiteralParser::take_between_rows(const Lexeme& piece) {
  if (piece.attached && (piece.text == "T" || piece.text == ".T" || piece.text == "'")) return true;
  if (brackets_.back().wrapper) {
    lexer_ = before_piece_;
    skip_arguments();
    return true;
  }
  const Kind next = lexer_.peek().kind;
  if (next == Kind::equals && !brackets_.back().round) return unclosed();
  // A list may be paired with its label, or be the first of a call's arguments.
  const bool label = next == Kind::close && (piece.kind == Kind::string || piece.kind == Kind::number);
  if (!label && !brackets_.back().round)
    return failure("Line ", piece.line, " has ", in_quotes(piece.text), " where a list of values should be.");
  if (label) table.sheet.variable = clipped(piece.text, limits::name_bytes);
  if (!label) lexer_ = before_piece_;
  return false;
}

/// Stops in front of the bracket that ends them.
void LiteralParser::skip_arguments() {
  for (std::size_t depth = 0, left = 256; left > 0; --left, lexer_.next()) {
    const Kind next = lexer_.peek().kind;
    if (next == Kind::end || (next == Kind::close && depth-- == 0)) return;
    if (next == Kind::open) ++depth;
  }
}

Result<> LiteralParser::open(const Lexeme& piece) {
  if (table.row_length() > 0) return failure("Line ", piece.line, " opens a list in the middle of a row.");
  if (brackets_.size() == 16) return failure("Line ", piece.line, " has lists that are nested too deeply.");
  const bool round = piece.text == "(";
  brackets_.push_back({.line = piece.line, .round = round, .wrapper = round && last_ == Kind::word});
  return {};
}

Result<bool> LiteralParser::close() {
  HOPFIELD_TRY(end_row());
  const Bracket closed = brackets_.back();
  brackets_.pop_back();
  if (closed.holds == Holds::rows) table.end_block();
  if (brackets_.empty()) return closed.holds <= Holds::values && another_list_follows();
  if (closed.holds == Holds::nothing) return true;
  Bracket& outer = brackets_.back();
  const Holds above = closed.holds == Holds::values ? Holds::rows : Holds::blocks;
  outer.holds = std::max(outer.holds, outer.wrapper ? closed.holds : above);
  outer.has_lists = true;
  return true;
}

/// Takes its opening bracket if so.
bool LiteralParser::another_list_follows() {
  Lexer ahead = lexer_;
  std::size_t line_ends = 0;
  for (std::size_t left = 256; left > 0 && is_punctuation(ahead.peek()); --left)
    line_ends += ahead.next().kind == Kind::line_end ? 1 : 0;
  const bool size = table.sheet.columns < 3 && met_grey_;
  if (!may_go_on_ || size || ahead.peek().kind != Kind::open || !foresee(ahead)) return false;
  const Lexeme bracket = ahead.next();
  if (ahead.peek().kind == Kind::open) return false;
  if (line_ends > 1) table.end_block();
  lexer_ = ahead;
  brackets_.push_back({.line = bracket.line, .round = bracket.text == "(", .wrapper = false});
  return true;
}

std::optional<double> LiteralParser::value_of(const Lexeme& piece) const {
  if (piece.kind == Kind::number) return piece.value;
  const bool string = piece.kind == Kind::string;
  if ((string || outlook_.symbols) && is_one_symbol(piece.text) && piece.text != "?")
    return first_symbol(piece.text, outlook_.crosses).kind == Symbol::Kind::ink ? 1 : 0;
  // In quotation marks, a run of 0 and 1 is a row rather than a number.
  const bool number = string && (!is_drawn(piece.text) || is_one_of(piece.text, "-1 +1 1.0 0.0 -1.0"));
  return number ? plain_number(piece.text) : std::nullopt;
}

Result<> LiteralParser::take_in_row(const Lexeme& piece) {
  const bool string = piece.kind == Kind::string;
  const auto value = value_of(piece);
  if (value || piece.text == "?") {
    begin_value(piece);
    met_grey_ |= std::abs(value.value_or(0)) > 1;
    value ? table.add(*value) : table.add_unknown();
    return {};
  }
  if (string && table.row_length() == 0) return take_string(piece);
  if (piece.text == "+" && last_ != Kind::number && table.row_length() == 0) return {};
  if (lexer_.peek().kind == Kind::equals) return unclosed();
  return failure("Line ", piece.line, " has ", in_quotes(piece.text), " where a number should be.");
}

Result<> LiteralParser::take_string(const Lexeme& piece) {
  table.line = piece.line;
  if (!brackets_.empty() && brackets_.back().holds == Holds::nothing && !is_drawn(piece.text)) {
    table.name_row(piece.text);
    return {};
  }
  if (!brackets_.empty()) brackets_.back().holds = std::max(brackets_.back().holds, Holds::rows);
  return add_drawn_string(piece.text, outlook_, table);
}

void LiteralParser::begin_value(const Lexeme& piece) {
  if (table.row_length() > 0 && piece.line != lines_.line) {
    lines_.broken = true;
    lines_.bare_ends &= last_ == Kind::line_end && !lines_.after_comma;
    end_line();
  }
  if (table.row_length() == lines_.values_before) lines_.start = before_piece_.position();
  lines_.line = table.line = piece.line;
  brackets_.back().holds = std::max(brackets_.back().holds, Holds::values);
}

void LiteralParser::end_line() {
  const std::size_t values = table.row_length() - std::exchange(lines_.values_before, table.row_length());
  if (lines_.width == 0) lines_.width = values;
  lines_.even &= values == lines_.width;
  lines_.longest_bytes = std::max(lines_.longest_bytes, before_piece_.position() - lines_.start);
}

Result<> LiteralParser::end_row() {
  if (table.row_length() > 0) end_line();
  lines_.values_before = 0;
  return table.end_row();
}

/// Line breaks inside a flat list give its width, unless a program broke it where the line was full.
void LiteralParser::complete(Sheet& sheet) {
  if (!lines_.broken || !fault_.empty() || lines_.width == 0) return;
  const std::size_t width = lines_.width;
  const std::size_t height = sheet.columns / width;
  const bool full = lines_.longest_bytes >= 64 && (!lines_.bare_ends || lines_.longest_bytes <= 78);
  if (width == 1 || (full && (!lines_.even || width > 2 * height))) return;
  sheet.wrapped = true;
  if (!lines_.even) return;
  if (lines_.bare_ends && sheet.rows == 1) {
    sheet.rows = sheet.blocks.front().length = height;
    sheet.columns = width;
  } else if (const auto shape = Shape::checked(static_cast<double>(width), static_cast<double>(height))) {
    sheet.declared_shape = *shape;
  }
}

}  // namespace hopfield
