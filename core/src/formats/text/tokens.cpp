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
  if (word.empty() || word.size() > words.size()) return false;
  std::string lower = join(' ', word, ' ');
  for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return !word.contains(' ') && join(' ', words, ' ').contains(lower);
}

Tokeniser::Tokeniser(std::string_view text, char separator, char newline, bool brackets) : text_(text) {
  const auto give = [&](std::string_view characters, Role role) {
    for (const char character : characters) roles_[static_cast<std::uint8_t>(character)] = role;
  };
  if (separator == ' ') {
    give(" \t\r\n,;|()[]{}=", Role::gap);
  } else {
    give(" \t\r\n", Role::padding);
    give({&separator, 1}, Role::separator);
  }
  if (brackets) {
    give("[{", Role::open);
    give("]}", Role::close);
    give(";", Role::row_end);
  }
  give({&newline, 1}, Role::line_end);
}

Token Tokeniser::next() {
  // Stopping after so many bytes keeps a slice short whatever the file holds.
  constexpr std::size_t longest = std::size_t{1} << 21;
  const std::size_t end = std::min(text_.size(), at_ + longest);
  while (at_ < end && (role_at(at_) == Role::padding || role_at(at_) == Role::gap)) ++at_;
  if (at_ == text_.size()) return {};
  if (role_at(at_) > Role::separator) {
    const Role role = role_at(at_++);
    return {.kind = static_cast<Token::Kind>(static_cast<int>(role) - static_cast<int>(Role::separator))};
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

std::optional<double> field_value(std::string_view field, bool decimal_comma, bool symbols) {
  if (field.size() > longest_field) return std::nullopt;
  const std::string_view bare = unquoted(field);
  if (const auto number = plain_number(bare)) return number;
  if (bare.empty()) return std::nullopt;
  if (is_one_of(bare, "true false")) return bare.size() == 4 ? 1 : 0;
  if (const Symbol symbol = first_symbol(bare, true); symbols && symbol.bytes == bare.size()) {
    if (symbol.kind == Symbol::Kind::ink || symbol.kind == Symbol::Kind::paper)
      return symbol.kind == Symbol::Kind::ink ? 1 : 0;
  }
  std::string text(bare);
  for (const std::string_view minus : {"−", "–"}) replace_all(text, minus, "-");
  replace_all(text, "\u00A0", "");
  if (decimal_comma) replace_all(text, ",", ".");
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

}  // namespace hopfield
