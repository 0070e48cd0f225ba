#include "formats/text/dialect.hpp"

#include <algorithm>

#include "formats/code/outlook.hpp"
#include "formats/fields.hpp"
#include "formats/text/tokens.hpp"

namespace hopfield {
namespace {

constexpr std::string_view separators = ";\t|,";

/// The starts of the first lines that are not blank.
std::vector<std::string_view> sample_lines(std::string_view text, char newline) {
  std::vector<std::string_view> lines;
  std::size_t sampled = 0;
  for (std::size_t at = 0;
       at < std::min(text.size(), furthest_sample) && sampled < (lines.size() < 64 ? 16384 : 4096);) {
    const std::string_view line = line_at(slice(text, 0, furthest_sample), at, newline);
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
  std::size_t symbol_fields = 0;
  std::size_t runs = 0;
  std::size_t art = 0;
  bool ink_touches = false;
  bool has_paper = false;
  bool crosses = false;
  std::size_t run_bytes = 0;
  /// Votes for `run_bytes`, which leave it at the length of the majority.
  std::size_t run_votes = 0;
  /// Lines with runs, the runs on the first, and whether all have as many.
  std::size_t run_lines = 0;
  std::size_t runs_a_line = 0;
  bool even_runs = true;
  std::bitset<256> pens;
  /// Lines of cells that hold each separator.
  std::array<std::size_t, 128> lines_with{};
  /// Lines such as "1,0 -1,0", and other lines of numbers.
  std::size_t decimal_lines = 0;
  std::size_t number_lines = 0;
  /// Lines such as "a = 1, 0", whose first value shares a field with their name.
  std::size_t assigning_lines = 0;
  std::size_t long_lines = 0;
  /// What stands between one number and the next.
  std::array<std::size_t, 128> gaps{};
};

void weigh_run(std::string_view run, Evidence& evidence) {
  evidence.runs += run.size();
  if (evidence.run_votes == 0) evidence.run_bytes = run.size();
  evidence.run_votes += run.size() == evidence.run_bytes ? 1 : -1;
}

/// The likeliest separator among the characters between two numbers.
char separator_in(std::string_view gap) {
  const auto found = separators.find_first_of(gap);
  return found == std::string_view::npos ? ' ' : separators[found];
}

/// Whether each of several numbers between spaces has one comma among its digits.
bool has_spaced_decimals(std::string_view line) {
  std::size_t numbers = 0;
  for (const std::string_view field : split(trimmed(line.substr(0, 128)), ' ')) {
    if (!field_value(field)) continue;
    const std::size_t comma = field.find(',');
    if (comma == 0 || comma + 1 == field.size() || comma != field.rfind(',')) return false;
    numbers += comma == std::string_view::npos ? 0 : 1;
  }
  return numbers > 1;
}

void weigh_drawing(std::string_view line, Evidence& evidence) {
  const std::string_view bare = trimmed(line);
  const std::size_t symbols = count_symbols(bare, false);
  if (symbols == 0) return;
  const bool crosses = bare.contains('X') || bare.contains('x');
  evidence.crosses |= crosses && symbols > 1;
  evidence.has_paper |= symbols > 2 && crosses && (bare.contains('O') || bare.contains('o'));
  if (count_symbols(bare, true) > 0 && !line.contains('\t')) {
    evidence.art += bare.size();
    evidence.ink_touches |= bare.contains("11") || bare.contains("  ") || !bare.contains('1');
    if (line.find_last_not_of(" \r") >= 2 || bare.contains('#') || bare.contains('*')) {
      for (const char pen : bare) evidence.pens.set(static_cast<unsigned char>(pen));
    }
  } else if (symbols > 2) {
    evidence.has_paper = true;
  }
}

/// Notes how a line with `numbers` of them sets them apart.
void weigh_separators(std::string_view line, std::size_t numbers, Evidence& evidence) {
  for (const char separator : separators) evidence.lines_with[separator] += line.contains(separator) ? 1 : 0;
  ++evidence.number_lines;
  if (line.contains(',') && line.contains(' ') && has_spaced_decimals(line)) ++evidence.decimal_lines;
  if (numbers < 3) return;
  ++evidence.long_lines;
  const std::string_view first_field = line.substr(0, std::min(line.find(','), line.find(';')));
  const std::size_t mark = first_field.substr(0, 256).find_last_of("=:");
  if (mark != std::string_view::npos && is_one_of(trimmed(first_field.substr(mark + 1)), "0 1 -1 +1"))
    ++evidence.assigning_lines;
}

void weigh_line(std::string_view line, Evidence& evidence) {
  weigh_drawing(line, evidence);
  Tokeniser tokens(line, ' ', '\n');
  const char* last_number_end = nullptr;
  bool last_whole = false;
  std::size_t runs = 0;
  std::size_t numbers = 0;
  for (Token token = tokens.next(); token.kind != Token::Kind::end; token = tokens.next()) {
    const std::string_view field = unquoted(token.text);
    const bool digits = std::ranges::all_of(field, [](char digit) { return digit == '0' || digit == '1'; });
    const bool value = digits ? !field.empty() : field == "?" || field_value(field);
    const bool number = value || is_one_symbol(field);
    // The zeros of 1,000 are no run.
    const bool decimals = last_whole && token.text.data() == last_number_end + 1 && *last_number_end == ',' &&
                          field.find_first_not_of('0') == std::string_view::npos;
    last_whole = value && !decimals && (field.size() == 1 || !digits);
    // A drawing's row such as -1111 or 1.111 passes for a number too, but only in rare rows.
    if (!decimals && (digits ? field.size() : number ? 0 : count_symbols(field, false)) > 1) {
      weigh_run(field, evidence);
      ++runs;
    } else if (number) {
      evidence.numbers += field.size() + 1;
      evidence.symbol_fields += value ? 0 : field.size() + 1;
      evidence.crosses |= last_number_end != nullptr && (field == "X" || field == "x");
    }
    numbers += number ? 1 : 0;
    if (number && last_number_end != nullptr) ++evidence.gaps[separator_in({last_number_end, &token.text.front()})];
    last_number_end = number ? token.text.data() + token.text.size() : nullptr;
  }
  if (runs > 0 && evidence.run_lines++ == 0) evidence.runs_a_line = runs;
  evidence.even_runs &= runs == 0 || runs == evidence.runs_a_line;
  if (numbers > 0) weigh_separators(line, numbers, evidence);
}

char likeliest_separator(const Evidence& evidence) {
  const auto& gaps = evidence.gaps;
  if (evidence.assigning_lines > 0 && evidence.assigning_lines == evidence.long_lines) return ' ';
  // With decimal commas there are about as many commas as separators.
  for (const char separator : {';', '\t', '|'}) {
    if (gaps[separator] > 0 && gaps[separator] * 2 >= gaps[','] && gaps[separator] > gaps[' '] * 4) return separator;
  }
  if (gaps[','] > gaps[' '] * 4) return ',';
  // A sparse table may have no two cells on one line.
  for (const char separator : separators) {
    if (gaps[' '] == 0 && evidence.lines_with[separator] == evidence.number_lines && evidence.number_lines > 0)
      return separator;
  }
  return ' ';
}

}  // namespace

std::string_view line_at(std::string_view text, std::size_t at, char newline) {
  const std::string_view rest = slice(text, at);
  return rest.substr(0, rest.find(newline));
}

std::string_view heading_text(std::string_view line) { return trimmed(line.substr(0, 1024), " \t\r\"',;:=#%/`"); }

std::optional<double> Dialect::value_of(std::string_view field) const {
  if (const auto number = plain_number(field)) return number;
  const std::string_view bare = unquoted(field);
  if (!symbol_fields || !is_one_symbol(bare) || bare == "?") return field_value(field);
  return first_symbol(bare, crosses).kind == Symbol::Kind::ink ? 1 : 0;
}

Dialect find_dialect(std::string_view text) {
  Dialect dialect;
  if (!slice(text, 0, furthest_sample).contains('\n')) dialect.newline = '\r';

  dialect.exported = text.starts_with("name,r1c1");
  if (dialect.exported) {
    dialect.separator = ',';
    return dialect;
  }
  if (holds_literals(text, dialect.newline)) {
    dialect.style = Dialect::Style::code;
    return dialect;
  }

  Evidence evidence;
  for (const std::string_view line : sample_lines(text, dialect.newline)) weigh_line(line, evidence);
  dialect.crosses = evidence.crosses;
  dialect.symbol_fields = evidence.symbol_fields * 4 > evidence.numbers;
  dialect.run_bytes = evidence.run_bytes;
  dialect.runs_abreast = evidence.even_runs && evidence.runs_a_line > 1 && evidence.run_lines > 2;
  dialect.pens = evidence.pens;
  const bool decimals = 2 * evidence.decimal_lines > evidence.number_lines;
  // Lines of ink and spaces have already counted as numbers or runs, once each.
  const bool mostly_art = evidence.art * 2 > evidence.numbers + evidence.runs;
  if (mostly_art && evidence.ink_touches && !evidence.has_paper) {
    dialect.style = Dialect::Style::art;
  } else if (evidence.runs > evidence.numbers) {
    dialect.style = Dialect::Style::strings;
  } else {
    dialect.separator = likeliest_separator(evidence);
    dialect.spaced_decimals = decimals && dialect.separator == ' ';
  }
  return dialect;
}

StartedParser text_parser(std::string_view text, bool with_weights) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (auto octave = octave_parser(text, with_weights)) return octave;
  const Dialect dialect = find_dialect(text);
  if (dialect.style == Dialect::Style::code) return script_parser(text, dialect, with_weights);
  if (dialect.style == Dialect::Style::numbers) return table_parser(text, dialect, with_weights);
  return symbol_parser(text, dialect);
}

}  // namespace hopfield
