#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The smallest pieces of a text file.
namespace hopfield {

std::string_view trimmed(std::string_view text, std::string_view blanks = " \t\r\n");
/// From the start of `first`, which is not empty, to the end of `last` in the same text.
inline std::string_view spanning(std::string_view first, std::string_view last) {
  return {&first.front(), static_cast<std::size_t>(last.data() - first.data()) + last.size()};
}
/// Whether `word`, in any case, is one of the space-separated `words`.
bool is_one_of(std::string_view word, std::string_view words);

struct Token {
  enum class Kind : std::uint8_t { field, line_end, end };

  Kind kind = Kind::end;
  /// A field, with its quotation marks. Empty between two separators.
  std::string_view text = {};
};

/// Splits text into fields and the marks between them.
class Tokeniser {
 public:
  /// A space as the `separator` stands for any run of spaces, commas and the like.
  Tokeniser(std::string_view text, char separator, char newline, bool decimal_commas = false);

  Token next();
  [[nodiscard]] std::size_t position() const { return at_; }
  void move_to(std::size_t position) { at_ = position; }

 private:
  enum class Role : std::uint8_t { letter, padding, gap, separator, line_end };

  [[nodiscard]] Role role_at(std::size_t at) const { return roles_[static_cast<std::uint8_t>(text_[at])]; }
  void skip_quoted();

  std::string_view text_;
  std::size_t at_ = 0;
  std::array<Role, 256> roles_{};
};

/// A plain decimal number such as -1, 0.25 or 1e-3.
std::optional<double> plain_number(std::string_view field);
/// Also a number as spreadsheets and typesetters write it, or a truth value.
std::optional<double> field_value(std::string_view field);
/// Whether the field is what programs write in place of a number, such as NaN or #DIV/0!.
bool is_missing_value(std::string_view field);
/// The field without its quotation marks and padding.
std::string_view unquoted(std::string_view field);

struct Symbol {
  enum class Kind : std::uint8_t { other, ink, paper, unknown, space };

  Kind kind = Kind::other;
  std::size_t bytes = 1;
};

/// The first character of `text` as a cell of a drawing. Beside crosses, noughts are paper.
Symbol first_symbol(std::string_view text, bool crosses);
/// The number of symbols in `text`, or 0 if it holds anything else.
std::size_t count_symbols(std::string_view text, bool only_ink);
bool is_one_symbol(std::string_view text);
bool has_paper_symbol(std::string_view text);
/// The message for a row of symbols whose `rest` starts with something else.
std::string stray_symbol(std::size_t line, std::string_view rest);

}  // namespace hopfield
