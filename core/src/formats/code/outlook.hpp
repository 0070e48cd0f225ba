#pragma once

#include <optional>
#include <string_view>

#include "formats/code/lexer.hpp"

// Telling literals from the code around them by how they start.
namespace hopfield {

struct Outlook {
  /// Its cells are symbols such as X and _, which among numbers would be typing errors.
  bool symbols = false;
  bool crosses = false;
  /// Its strings have a symbol for paper, so their spaces only separate.
  bool papered = false;
};

/// How the literal is written that `lexer` is about to read, or nothing if a literal does not start there.
std::optional<Outlook> foresee(Lexer lexer);
/// Whether a string holds cells, allowing for typing errors.
bool is_drawn(std::string_view text);
/// Whether what `lexer` is about to read, after `word`, is a list that the word wraps, as in array([1, 0]).
bool wraps_list(const Lexeme& word, const Lexer& lexer);
/// Whether the start of a text has more of its values in literals than in tables or drawings.
bool holds_literals(std::string_view text, char newline);

}  // namespace hopfield
