#include "formats/text/tokens.hpp"

#include <algorithm>
#include <string>

#include "hopfield/text.hpp"

namespace hopfield {
namespace {

/// No number or name is longer.
constexpr std::size_t longest_field = 1024;

void replace_all(std::string& text, std::string_view old_part, std::string_view new_part) {
  for (auto at = text.find(old_part); at != std::string::npos; at = text.find(old_part, at + new_part.size()))
    text.replace(at, old_part.size(), new_part);
}

}  // namespace

std::string_view trimmed(std::string_view text, std::string_view blanks) {
  const std::size_t first = text.find_first_not_of(blanks);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

bool is_one_of(std::string_view word, std::string_view words) {
  const auto lower = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | ' ') : letter;
  };
  for (std::size_t at = 0; at < words.size();) {
    const std::size_t end = std::min(words.find(' ', at), words.size());
    if (std::ranges::equal(word, words.substr(at, end - at), {}, lower)) return true;
    at = end + 1;
  }
  return false;
}

Tokeniser::Tokeniser(std::string_view text, char separator, char newline, bool decimal_commas) : text_(text) {
  const auto give = [&](std::string_view characters, Role role) {
    for (const char character : characters) roles_[static_cast<std::uint8_t>(character)] = role;
  };
  if (separator == ' ') {
    give(" \t\r\n,;|()[]{}=", Role::gap);
  } else {
    give(" \t\r\n", Role::padding);
    give({&separator, 1}, Role::separator);
  }
  if (decimal_commas) give(",", Role::letter);
  give({&newline, 1}, Role::line_end);
}

Token Tokeniser::next() {
  // Stopping after so many bytes keeps a slice short whatever the file holds.
  constexpr std::size_t longest = std::size_t{1} << 21;
  const std::size_t end = std::min(text_.size(), at_ + longest);
  while (at_ < end && (role_at(at_) == Role::padding || role_at(at_) == Role::gap)) ++at_;
  if (at_ == text_.size()) return {};
  if (role_at(at_) == Role::line_end) {
    ++at_;
    return {.kind = Token::Kind::line_end};
  }
  const std::size_t start = at_;
  if (text_[at_] == '"') skip_quoted();
  while (at_ < end && role_at(at_) <= Role::padding) ++at_;
  const Token token{.kind = Token::Kind::field, .text = {text_.data() + start, at_ - start}};
  if (at_ < text_.size() && role_at(at_) == Role::separator) ++at_;
  return token;
}

void Tokeniser::skip_quoted() {
  const std::string_view rest = text_.substr(at_, longest_field);
  for (std::size_t i = 1; i < rest.size(); ++i) {
    if (rest[i] != '"') continue;
    ++i;
    if (rest.substr(i).starts_with('"')) continue;
    at_ += i;
    return;
  }
}

std::optional<double> plain_number(std::string_view field) {
  if (field.empty()) return std::nullopt;
  const bool negative = field[0] == '-';
  std::size_t at = negative || field[0] == '+' ? 1 : 0;
  // Whole numbers, and those that only add zeros as 1.000e+00 does, are most of any file.
  constexpr std::size_t most_digits = 15;
  double number = 0;
  const std::size_t first = at;
  for (; at < field.size() && at < most_digits && field[at] >= '0' && field[at] <= '9'; ++at)
    number = number * 10 + (field[at] - '0');
  if (at == first) return field.size() > at && field[at] == '.' ? parse_number(field) : std::nullopt;
  if (at < field.size() && field[at] == '.') {
    double scale = 1;
    for (++at; at < field.size() && at < most_digits && field[at] >= '0' && field[at] <= '9'; ++at, scale *= 10)
      number = number * 10 + (field[at] - '0');
    while (at < field.size() && field[at] == '0') ++at;
    number /= scale;
  }
  if (at < field.size() && field.substr(at) != "e+00") return parse_number(field);
  return negative ? -number : number;
}

std::string_view unquoted(std::string_view field) { return trimmed(field, " \t\r\n\"';"); }

bool is_missing_value(std::string_view field) {
  return is_one_of(unquoted(field),
                   "nan inf -inf infinity -infinity n/a #n/a #div/0! #value! #ref! #num! #name? #null!");
}

std::optional<double> field_value(std::string_view field) {
  if (field.size() > longest_field) return std::nullopt;
  const std::string_view bare = unquoted(field);
  if (const auto number = plain_number(bare)) return number;
  if (bare.empty()) return std::nullopt;
  if (is_one_of(bare, "true false")) return bare.size() == 4 ? 1 : 0;
  if (bare.find_first_of("0123456789") == std::string_view::npos) return std::nullopt;
  std::string text(bare);
  for (const std::string_view minus : {"−", "–"}) replace_all(text, minus, "-");
  replace_all(text, "\u00A0", "");
  replace_all(text, ",", ".");
  return plain_number(text);
}

Symbol first_symbol(std::string_view text, bool crosses) {
  using enum Symbol::Kind;
  switch (text[0]) {
    case '1':
    case '#':
    case '*':
    case 'X':
    case 'x':
    case '@':
    case '+':
      return {.kind = ink};
    case '0':
    case '.':
    case '-':
    case '_':
      return {.kind = paper};
    case 'O':
    case 'o':
      return {.kind = crosses ? paper : ink};
    case '?':
      return {.kind = unknown};
    case ' ':
      return {.kind = space};
    case '\xC2':
      return {.kind = text.starts_with("·")        ? paper
                      : text.starts_with("\u00A0") ? space
                                                   : other,
              .bytes = std::min<std::size_t>(2, text.size())};
    case '\xE2':
      if (text.size() >= 3 && std::string_view("█■●⬛").contains(text.substr(0, 3))) return {.kind = ink, .bytes = 3};
      if (text.size() >= 3 && std::string_view("░□○⬜").contains(text.substr(0, 3))) return {.kind = paper, .bytes = 3};
      return {};
    default:
      return {};
  }
}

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

bool is_one_symbol(std::string_view text) { return text.size() <= 3 && count_symbols(text, false) == 1; }

bool has_paper_symbol(std::string_view text) {
  for (Symbol symbol; !text.empty(); text.remove_prefix(symbol.bytes)) {
    symbol = first_symbol(text, false);
    if (symbol.kind == Symbol::Kind::paper) return true;
  }
  return false;
}

std::string stray_symbol(std::size_t line, std::string_view rest) {
  return join("Line ", line, " has a character that is neither ink nor paper, at ", in_quotes(clipped(rest, 8)), ".");
}

}  // namespace hopfield
