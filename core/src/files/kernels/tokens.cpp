// The parts of tokens.hpp that run for every character.
#include "files/text/tokens.hpp"

#include <algorithm>

#include "hopfield/text.hpp"

namespace hopfield {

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

}  // namespace hopfield
