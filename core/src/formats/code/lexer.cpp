#include "formats/code/lexer.hpp"

#include <algorithm>

#include "formats/parser.hpp"
#include "formats/text/tokens.hpp"

namespace hopfield {
namespace {

using Kind = Lexeme::Kind;

/// Stopping after so many bytes keeps a slice short whatever the file holds.
constexpr std::size_t longest_run = 65536;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_letter(char letter) {
  const int lower = letter | ' ';
  return (lower >= 'a' && lower <= 'z') || letter == '_' || static_cast<unsigned char>(letter) >= 0x80;
}

std::size_t sign_bytes(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) return 1;
  return text.starts_with("−") || text.starts_with("–") ? 3 : 0;
}

bool is_scalar_type(std::string_view word) {
  const std::string_view type = trimmed(word.substr(word.rfind('.') + 1), "_0123456789");
  return is_one_of(type, "int uint float double single bool tensor");
}

}  // namespace

bool Lexer::take_digit(double& value) {
  if (bytes_left() < 8) return false;
  const char* next = text_.data() + at_;
  const char* const start = next;
  next += *next == ',' ? 1 : 0;
  next += *next == ' ' ? 1 : 0;
  next += *next == ' ' ? 1 : 0;
  if (next == start) return false;
  const int negative = *next == '-' ? 1 : 0;
  next += negative;
  if (!is_digit(next[0]) || (next[1] != ',' && next[1] != ' ')) return false;
  value = (next[0] - '0') * (1 - 2 * negative);
  at_ += next + 1 - start;
  return true;
}

void Lexer::move_to(std::size_t position) {
  position = std::min(position, text_.size());
  line_ += std::ranges::count(text_.substr(at_, position - at_), newline_);
  at_ = position;
}

/// Stops in front of the mark.
void Lexer::skip_to(std::string_view mark) { move_to(text_.find(mark, at_)); }

bool Lexer::only_comment_follows(std::size_t position) const {
  const std::string_view rest = trimmed(slice(text_, position, 256), newline_ == '\n' ? " \t\r" : " \t");
  return rest.empty() || rest[0] == newline_ || rest[0] == '%';
}

bool Lexer::skip_filler() {
  const char first = at(at_);
  if (first == ' ' || first == '\t' || (first == '\r' && newline_ != '\r')) {
    ++at_;
  } else if (first == '\xC2' && looks_at("\u00A0")) {
    at_ += 2;
  } else if (first == '/' && looks_at("/*")) {
    met_comment_ = true;
    skip_to("*/");
    move_to(at_ + 2);
  } else if (first == '%' && looks_at("%{") && only_comment_follows(at_ + 2)) {
    met_comment_ = true;
    skip_to("%}");
  } else if (first == '#' || first == '%' || (first == '/' && looks_at("//"))) {
    met_comment_ = true;
    at_ = std::min(text_.find(newline_, at_), text_.size());
  } else {
    // On a line of its own, "..." stands for rows that NumPy left out.
    const bool dots = first == '.' && looks_at("...") && last_ != Kind::line_end && only_comment_follows(at_ + 3);
    if (!dots && (first != '\\' || !only_comment_follows(at_ + 1))) return false;
    skip_to({&newline_, 1});
    move_to(at_ + 1);
  }
  return true;
}

Lexeme Lexer::next() {
  const std::size_t before = at_;
  while (at_ - before < longest_run && skip_filler()) {
  }
  Lexeme lexeme{.line = line_};
  lexeme.attached = at_ == before && (last_ == Kind::word || last_ == Kind::close || last_ == Kind::number);
  const std::size_t start = at_;
  if (Lexer rest = *this; at_ - before >= longest_run && rest.skip_filler()) {
    lexeme.kind = Kind::comma;
  } else {
    lexeme.kind = at_ < text_.size() ? read(lexeme) : Kind::end;
  }
  if (lexeme.kind != Kind::string) lexeme.text = text_.substr(start, at_ - start);
  last_ = lexeme.kind;
  return lexeme;
}

Kind Lexer::read(Lexeme& lexeme) {
  const auto mark = [&](Kind kind, std::size_t bytes = 1) {
    at_ += bytes;
    return kind;
  };
  const char first = text_[at_];
  if (first == newline_) {
    ++line_;
    return mark(Kind::line_end);
  }
  if (first == ',' || first == '&') return mark(Kind::comma);
  if (first == '[' || first == '(' || first == '{') return mark(Kind::open);
  if (first == ']' || first == ')' || first == '}') return mark(Kind::close);
  if (looks_at("0b") && is_digit(at(at_ + 2))) {
    // A font's row, as C writes it.
    lexeme.text = slice(text_, at_ + 2, longest_run);
    lexeme.text = lexeme.text.substr(0, lexeme.text.find_first_not_of("0123456789"));
    return mark(Kind::string, 2 + lexeme.text.size());
  }
  if (read_number(lexeme)) return Kind::number;
  if (first == ';') return mark(Kind::semicolon);
  if (looks_at("==")) return mark(Kind::other, 2);
  if (looks_at("<-") || looks_at(":=")) return mark(Kind::equals, 2);
  if (first == '=') return mark(Kind::equals);
  if (first == ':') return mark(Kind::colon);
  if (first == '?') return mark(Kind::unknown);
  if (looks_at("...") || looks_at("…")) return mark(Kind::ellipsis, 3);
  if (first == '\\') return read_latex();
  // Behind a word or a bracket, an apostrophe transposes.
  if (first == '"' || first == '`' || (first == '\'' && !lexeme.attached)) return read_string(lexeme);
  if (is_letter(first) || is_digit(first) || (first == '.' && is_letter(at(at_ + 1)))) return read_word(lexeme);
  return mark(Kind::other);
}

bool Lexer::read_number(Lexeme& lexeme) {
  const std::size_t sign = sign_bytes(text_.substr(at_));
  if (sign > 0 && lexeme.attached) return false;
  std::size_t start = at_ + sign;
  // Text copied from a PDF may have a space after its minus.
  if (sign > 0 && at(start) == ' ' && last_ != Kind::number && last_ != Kind::word && last_ != Kind::close) ++start;
  if (!is_digit(at(start)) && (at(start) != '.' || !is_digit(at(start + 1)))) return false;
  std::size_t end = start;
  while (end - start < 64 && (is_digit(at(end)) || (at(end) == '.' && at(end + 1) != '.'))) ++end;
  if ((at(end) | ' ') == 'e' && is_digit(at(end + 1 + sign_bytes(slice(text_, end + 1, 1))))) {
    for (end += 2; end - start < 64 && is_digit(at(end));) ++end;
  }
  const auto value = plain_number(text_.substr(start, end - start));
  if (at(end) == 'f' || at(end) == 'F' || at(end) == 'L' || at(end) == 'd') ++end;
  if (!value || is_digit(at(end)) || (is_letter(at(end)) && at(end) > 0 && at(end) < 127)) return false;
  lexeme.value = sign > 0 && text_[at_] != '+' ? -*value : *value;
  at_ = end;
  return true;
}

Kind Lexer::read_word(Lexeme& lexeme) {
  const std::size_t start = at_++;
  const auto goes_on = [&](char letter) {
    if (letter == '.') return is_letter(at(at_ + 1));
    return (is_letter(letter) && !looks_at("\u00A0")) || is_digit(letter) || letter == '^';
  };
  while (at_ - start < longest_run && goes_on(at(at_))) ++at_;
  const std::string_view word = text_.substr(start, at_ - start);
  if (word.size() >= 4 && is_one_of(word, "true false np.true_ np.false_")) {
    lexeme.value = word.contains('r') || word.contains('R') ? 1 : 0;
    return Kind::number;
  }
  // NumPy prints a list's numbers as np.int64(1).
  if (at(at_) != '(' || !is_scalar_type(word)) return Kind::word;
  Lexer inside = *this;
  ++inside.at_;
  Lexeme number;
  if (!inside.read_number(number) || at(inside.at_) != ')') return Kind::word;
  lexeme.value = number.value;
  at_ = inside.at_ + 1;
  return Kind::number;
}

Kind Lexer::read_string(Lexeme& lexeme) {
  const char quote = text_[at_];
  const std::size_t marks = at(at_ + 1) == quote && at(at_ + 2) == quote ? 3 : 1;
  // Three backticks fence code that was copied from a web page.
  if (quote == '`' && marks == 3) {
    at_ += marks;
    return Kind::other;
  }
  const std::size_t start = at_ + marks;
  std::size_t end = start;
  if (marks == 3 || quote == '`') {
    end = text_.find(text_.substr(at_, marks), start);
  } else {
    const std::size_t furthest = std::min(text_.size(), start + 32 * longest_run);
    while (end < furthest && text_[end] != quote && text_[end] != newline_) end += text_[end] == '\\' ? 2 : 1;
  }
  if (at(end) != quote) {
    at_ = start;
    return Kind::other;
  }
  lexeme.text = text_.substr(start, end - start);
  move_to(end + marks);
  return Kind::string;
}

Kind Lexer::read_latex() {
  const std::string_view command = slice(text_, at_, 32);
  const std::size_t end = command.find("matrix}");
  const bool opens = command.starts_with("\\begin{");
  if (end != std::string_view::npos && (opens || command.starts_with("\\end{"))) {
    at_ += end + 7;
    return opens ? Kind::open : Kind::close;
  }
  // An escaped quotation mark starts no string.
  at_ += command.starts_with("\\\\") || command.starts_with("\\\"") || command.starts_with("\\'") ? 2 : 1;
  return command.starts_with("\\\\") ? Kind::semicolon : Kind::other;
}

}  // namespace hopfield
