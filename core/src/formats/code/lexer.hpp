#pragma once

#include <cstdint>
#include <string_view>

namespace hopfield {

/// The smallest piece of source code, in any of the languages in which people write arrays.
struct Lexeme {
  enum class Kind : std::uint8_t {
    number,
    /// A "?".
    unknown,
    word,
    string,
    open,
    close,
    comma,
    semicolon,
    colon,
    equals,
    /// "..." in place of values.
    ellipsis,
    line_end,
    other,
    end
  };

  Kind kind = Kind::end;
  /// Follows a word, a number or a closing bracket with no space, as a call's bracket does.
  bool attached = false;
  /// A string's is without its quotation marks.
  std::string_view text = {};
  double value = 0;
  std::size_t line = 1;

  /// Whether it is no mere mark.
  [[nodiscard]] bool is_text() const { return kind <= Kind::string; }
};

/// Drops comments and continuation marks. A copy looks ahead.
class Lexer {
 public:
  Lexer(std::string_view text, char newline) : text_(text), newline_(newline) {}

  Lexeme next();
  [[nodiscard]] Lexeme peek() const { return Lexer(*this).next(); }
  /// Takes ",1" or " -1" if such a plain digit comes next, which is most of any large list.
  bool take_digit(double& value);

  [[nodiscard]] std::size_t position() const { return at_; }
  [[nodiscard]] std::size_t bytes_left() const { return text_.size() - at_; }
  [[nodiscard]] bool met_comment() const { return met_comment_; }

 private:
  [[nodiscard]] char at(std::size_t position) const { return position < text_.size() ? text_[position] : '\0'; }
  [[nodiscard]] bool looks_at(std::string_view start) const { return text_.substr(at_).starts_with(start); }
  [[nodiscard]] bool only_comment_follows(std::size_t position) const;
  void move_to(std::size_t position);
  void skip_to(std::string_view mark);
  bool skip_filler();
  Lexeme::Kind read(Lexeme& lexeme);
  bool read_number(Lexeme& lexeme);
  Lexeme::Kind read_word(Lexeme& lexeme);
  Lexeme::Kind read_string(Lexeme& lexeme);
  Lexeme::Kind read_latex();

  std::string_view text_;
  char newline_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
  Lexeme::Kind last_ = Lexeme::Kind::line_end;
  bool met_comment_ = false;
};

}  // namespace hopfield
