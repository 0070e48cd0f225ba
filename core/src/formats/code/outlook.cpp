#include "formats/code/outlook.hpp"

#include <algorithm>
#include <utility>

#include "formats/parser.hpp"
#include "formats/text/tokens.hpp"

namespace hopfield {
namespace {

using Kind = Lexeme::Kind;

/// The innermost list's first pieces, by what they are.
struct Tally {
  std::size_t numbers = 0;
  std::size_t symbols = 0;
  std::size_t drawn = 0;
  std::size_t foreign = 0;
  std::string_view last_drawn = {};

  [[nodiscard]] std::size_t cells() const { return numbers + symbols + drawn; }
};

bool is_uniform(std::string_view text) { return text.find_first_not_of(text.substr(0, 1)) == std::string_view::npos; }

void count_piece(const Lexeme& piece, Tally& tally, Outlook& outlook) {
  const std::string_view text = piece.text.substr(0, 4096);
  const bool string = piece.kind == Kind::string;
  if (piece.kind == Kind::number || piece.kind == Kind::unknown) {
    ++tally.numbers;
  } else if (is_one_symbol(text) || (string && is_drawn(text))) {
    ++(string ? tally.drawn : tally.symbols);
    tally.last_drawn = text;
    outlook.crosses |= text.contains('X') || text.contains('x');
    outlook.papered |= has_paper_symbol(text);
  } else {
    ++(string && plain_number(text) ? tally.numbers : tally.foreign);
  }
}

/// Moves past the brackets that a literal opens with, and returns the piece after them.
Lexeme first_inside(Lexer& lexer) {
  Lexeme piece = lexer.next();
  for (std::size_t opened = 0, lines = 0; opened < 16 && lines < 256; piece = lexer.next()) {
    const bool empty = piece.kind == Kind::open && lexer.peek().kind == Kind::close;
    if (empty) lexer.next();
    if (piece.kind != Kind::open && piece.kind != Kind::line_end && !wraps_list(piece, lexer)) break;
    ++(piece.kind == Kind::line_end ? lines : opened);
  }
  return piece;
}

/// The cells of lines that are drawn rather than ruled off with one symbol.
std::size_t drawn_cells(std::string_view text, char newline) {
  std::size_t cells = 0;
  for (const std::string_view whole : split(text, newline)) {
    const std::string_view line = trimmed(whole);
    if (count_symbols(line, false) > 1 && (line.size() < 16 || !is_uniform(trimmed(line, "# ")))) cells += line.size();
  }
  return cells;
}

bool is_bit_string(const Lexeme& piece) {
  return piece.text.size() >= 4 && piece.text.find_first_not_of("01") == std::string_view::npos;
}

/// The cells in the list that `lexer` has just opened.
std::size_t listed_cells(Lexer& lexer) {
  std::size_t cells = 0;
  for (std::size_t depth = 1; depth > 0;) {
    const Lexeme piece = lexer.next();
    if (piece.kind == Kind::end) break;
    if (piece.kind == Kind::open) ++depth;
    if (piece.kind == Kind::close) --depth;
    if (piece.kind == Kind::string) {
      cells += is_drawn(piece.text) ? piece.text.size() : 1;
    } else if (piece.kind == Kind::number ? !is_bit_string(piece) : is_one_symbol(piece.text)) {
      ++cells;
    }
    for (double value = 0; piece.kind == Kind::number && lexer.take_digit(value);) ++cells;
  }
  return cells;
}

}  // namespace

bool is_drawn(std::string_view text) {
  std::size_t symbols = 0;
  std::size_t others = 0;
  bool has_o = false;
  const bool blank = text.size() > 1 && is_uniform(text) && text[0] == ' ';
  for (text = clipped(text, 256); !text.empty();) {
    const Symbol symbol = first_symbol(text, false);
    const bool line_end = text.starts_with("\\n");
    // Words such as "box" are mostly symbols too, unless their o is left out.
    if (text[0] == 'o') {
      has_o = true;
    } else if (!line_end && !std::string_view(" \t\r\n,;\\").contains(text[0])) {
      ++(symbol.kind == Symbol::Kind::other ? others : symbols);
    }
    text.remove_prefix(line_end ? 2 : symbol.bytes);
  }
  return others == 0 ? symbols > 0 || has_o || blank : symbols > others + (has_o ? 1 : 0);
}

bool wraps_list(const Lexeme& word, const Lexer& lexer) {
  if (word.kind != Kind::word) return false;
  const Lexeme next = lexer.peek();
  return word.text == "new" || (next.kind == Kind::open && (next.attached || next.text == "{"));
}

std::optional<Outlook> foresee(Lexer lexer) {
  constexpr std::size_t most_pieces = 24;
  const Lexeme first = lexer.peek();
  const bool bracketed = first.kind == Kind::open;
  Outlook outlook;
  Tally tally;
  Lexer second = lexer;
  second.next();
  const bool nested = first.text == "[" && second.peek().text == "[";
  Lexeme piece = first_inside(lexer);
  for (std::size_t seen = 0; tally.cells() + tally.foreign < most_pieces && seen < 8 * most_pieces;
       ++seen, piece = lexer.next()) {
    if (piece.kind == Kind::comma || piece.kind == Kind::line_end) continue;
    if (piece.text == "+" && piece.kind == Kind::other && tally.drawn > 0) continue;
    // What came before was a key, or a label for the list that follows.
    if ((piece.kind == Kind::colon || piece.kind == Kind::open) && tally.cells() < 3) return std::nullopt;
    if (piece.kind == Kind::close || piece.kind == Kind::open || piece.kind == Kind::end) break;
    if (!bracketed && piece.kind != Kind::string) break;
    if (!bracketed && lexer.peek().kind == Kind::colon) break;
    if (piece.kind != Kind::semicolon) count_piece(piece, tally, outlook);
  }
  outlook.symbols = tally.symbols > tally.numbers;
  if (!outlook.symbols) tally.foreign += std::exchange(tally.symbols, 0);
  // One string is a pattern only if it is more than a rule or a plot's line style.
  const std::string_view lone = tally.last_drawn;
  if ((!bracketed || first.text == "(") && tally.cells() == 1 && tally.drawn == 1 &&
      (lone.size() < 4 || (is_uniform(lone) && !plain_number(lone))))
    return std::nullopt;
  const bool named_string = bracketed && tally.drawn == 1 && tally.foreign == 1 && lone.size() > 3;
  const bool in_matrix = nested && tally.numbers == 1 && tally.foreign == 1;
  return tally.cells() > tally.foreign || named_string || in_matrix ? std::optional(outlook) : std::nullopt;
}

bool holds_literals(std::string_view text, char newline) {
  // A script may have much code before its patterns, and is quick to pass.
  constexpr std::size_t enough_cells = 1024;
  constexpr std::size_t enough_brackets = 500;
  text = text.substr(0, 65536);
  if (std::ranges::none_of(std::string_view("[({=\\"), [&](char mark) { return text.contains(mark); })) return false;
  std::size_t in_long_lists = 0;
  std::size_t in_short_lists = 0;
  std::size_t loose = 0;
  std::size_t other_brackets = 0;
  std::size_t unlisted = 0;
  Lexer lexer(text, newline);
  for (Kind last = Kind::line_end; in_long_lists + loose < enough_cells;) {
    const Lexer before = lexer;
    const Lexeme piece = lexer.next();
    if (piece.kind == Kind::end) break;
    const bool assigned = piece.kind == Kind::string && (last == Kind::equals || last == Kind::colon);
    if ((piece.kind == Kind::open || assigned) && foresee(before)) {
      const std::size_t cells = assigned ? 4 * piece.text.size() : listed_cells(lexer);
      if (cells > 1) {
        (cells < 4 ? in_short_lists : in_long_lists) += cells;
        loose += drawn_cells(text.substr(unlisted, before.position() - unlisted), newline);
        unlisted = lexer.position();
      }
    } else if (piece.kind == Kind::open && ++other_brackets == enough_brackets) {
      return true;
    } else if (piece.kind == Kind::number && last == Kind::number) {
      ++loose;
    }
    if (piece.kind != Kind::comma && piece.kind != Kind::semicolon) last = piece.kind;
  }
  const std::size_t listed = 3 * in_long_lists + in_short_lists;
  return listed > loose && listed > loose + drawn_cells(text.substr(unlisted, lexer.position() - unlisted), newline);
}

}  // namespace hopfield
