#include "formats/text/dialect.hpp"

#include <algorithm>

#include "formats/fields.hpp"
#include "formats/text/tokens.hpp"

namespace hopfield {
namespace {

/// The starts of the first lines that are not blank.
std::vector<std::string_view> sample_lines(std::string_view text, char newline) {
  constexpr std::size_t furthest = std::size_t{16} << 20;
  std::vector<std::string_view> lines;
  std::size_t sampled = 0;
  for (std::size_t at = 0; at < std::min(text.size(), furthest) && sampled < 32768;) {
    const std::string_view line = line_at(slice(text, 0, furthest), at, newline);
    at += line.size() + 1;
    const std::string_view start = line.substr(0, 2048);
    sampled += start.size() + 1;
    if (!trimmed(start).empty()) lines.push_back(start);
  }
  return lines;
}

/// The sample's bytes, by what they look like.
struct Evidence {
  std::size_t numbers = 0;
  std::size_t listed_numbers = 0;
  std::size_t symbol_fields = 0;
  std::size_t runs = 0;
  std::size_t art = 0;
  bool ink_touches = false;
  bool has_paper = false;
  bool crosses = false;
  std::size_t run_bytes = 0;
  /// Votes for `run_bytes`, which leave it at the length of the majority.
  std::size_t run_votes = 0;
  int depth = 0;
  /// What stands between one number and the next.
  std::array<std::size_t, 128> gaps{};
};

/// The number of symbols in `text`, or 0 if it holds anything else.
std::size_t count_symbols(std::string_view text, bool only_ink) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) {
    const Symbol symbol = first_symbol(text, false);
    const bool ink = symbol.kind == Symbol::Kind::ink || symbol.kind == Symbol::Kind::space;
    if (symbol.kind == Symbol::Kind::other || (only_ink && !ink)) return 0;
    text.remove_prefix(symbol.bytes);
  }
  return count;
}

void weigh_run(std::string_view run, Evidence& evidence) {
  evidence.runs += run.size();
  if (evidence.run_votes == 0) evidence.run_bytes = run.size();
  evidence.run_votes += run.size() == evidence.run_bytes ? 1 : -1;
}

/// The likeliest separator among the characters between two numbers.
char separator_in(std::string_view gap) {
  const auto found = std::string_view(";\t|,").find_first_of(gap);
  return found == std::string_view::npos ? ' ' : ";\t|,"[found];
}

void weigh_line(std::string_view line, Evidence& evidence) {
  const std::string_view bare = trimmed(line);
  if (count_symbols(bare, true) > 0) {
    evidence.art += bare.size();
    evidence.ink_touches |= bare.contains("11") || bare.contains("  ") || !bare.contains('1');
  } else if (count_symbols(bare, false) > 2) {
    evidence.has_paper = true;
  }
  evidence.crosses |= (bare.contains('X') || bare.contains('x')) && count_symbols(bare, false) > 1;
  Tokeniser tokens(line, ' ', '\n', true);
  const char* last_number_end = nullptr;
  for (Token token = tokens.next(); token.kind != Token::Kind::end; token = tokens.next()) {
    if (token.kind == Token::Kind::open) ++evidence.depth;
    if (token.kind == Token::Kind::close) evidence.depth = std::max(evidence.depth - 1, 0);
    if (token.kind != Token::Kind::field) continue;
    const std::string_view field = unquoted(token.text);
    const bool number = field == "?" || field_value(field, true);
    const bool digits = field.find_first_not_of("01") == std::string_view::npos;
    // A drawing's row such as -1111 or 1.111 passes for a number too, but only in rare rows.
    if (count_symbols(field, false) > 1 && (digits || !number)) {
      weigh_run(field, evidence);
    } else if (number) {
      evidence.numbers += field.size() + 1;
      evidence.symbol_fields += field == "?" || field_value(field, true, false) ? 0 : field.size() + 1;
      evidence.listed_numbers += evidence.depth > 0 ? field.size() + 1 : 0;
    }
    if (number && last_number_end != nullptr) ++evidence.gaps[separator_in({last_number_end, &token.text.front()})];
    last_number_end = number ? token.text.data() + token.text.size() : nullptr;
  }
}

char likeliest_separator(const Evidence& evidence) {
  const auto& gaps = evidence.gaps;
  // With decimal commas there are about as many commas as separators.
  for (const char separator : {';', '\t', '|'}) {
    if (gaps[separator] > 0 && gaps[separator] * 2 >= gaps[','] && gaps[separator] > gaps[' '] * 4) return separator;
  }
  return gaps[','] > gaps[' '] * 4 ? ',' : ' ';
}

}  // namespace

std::string_view line_at(std::string_view text, std::size_t at, char newline) {
  const std::string_view rest = slice(text, at);
  return rest.substr(0, rest.find(newline));
}

std::string_view heading_text(std::string_view line) { return trimmed(line.substr(0, 1024), " \t\r\"',;:=#%/`"); }

Dialect find_dialect(std::string_view text) {
  Dialect dialect;
  const std::string_view start = slice(text, 0, std::size_t{16} << 20);
  if (!start.contains('\n')) dialect.newline = '\r';

  if (text.starts_with(own_header)) {
    dialect.separator = ',';
    return dialect;
  }

  Evidence evidence;
  for (const std::string_view line : sample_lines(text, dialect.newline)) weigh_line(line, evidence);
  dialect.crosses = evidence.crosses;
  dialect.symbol_fields = evidence.symbol_fields * 4 > evidence.numbers;
  dialect.run_bytes = evidence.run_bytes;
  // Lines of ink and spaces have already counted as numbers or runs, once each.
  const bool mostly_art = evidence.art * 2 > evidence.numbers + evidence.runs;
  if (mostly_art && evidence.ink_touches && !evidence.has_paper) {
    dialect.style = Dialect::Style::art;
  } else if (evidence.runs > evidence.numbers) {
    dialect.style = Dialect::Style::strings;
  } else if (evidence.listed_numbers * 2 > evidence.numbers) {
    dialect.style = Dialect::Style::lists;
  } else {
    dialect.separator = likeliest_separator(evidence);
  }
  return dialect;
}

StartedParser text_parser(std::string_view text, bool with_weights) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const Dialect dialect = find_dialect(text);
  const bool symbols = dialect.style == Dialect::Style::strings || dialect.style == Dialect::Style::art;
  return symbols ? symbol_parser(text, dialect) : number_parser(text, dialect, with_weights);
}

}  // namespace hopfield
