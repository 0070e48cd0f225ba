#pragma once

#include <string>
#include <string_view>

#include "formats/code/lexer.hpp"

namespace hopfield {

/// Follows code far enough to name a literal: by what it is assigned to, its key, or the label in its record.
class Namer {
 public:
  void follow(const Lexeme& piece, const Lexeme& last);
  /// The name for the literal that starts here, or empty.
  std::string take();
  /// Whether the record being read has had a field such as "name": "A".
  [[nodiscard]] bool has_label() const { return !label_.empty(); }

 private:
  [[nodiscard]] std::string_view assigned(const Lexeme& equals) const;

  std::string_view name_;
  std::string_view label_;
  std::string_view key_;
  /// The word that an assignment's left side starts with, and whether a type stands before it.
  std::string_view target_;
  bool declared_ = false;
  std::size_t subscripts_ = 0;
};

}  // namespace hopfield
