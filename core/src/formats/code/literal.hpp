#pragma once

#include <string>
#include <vector>

#include "formats/code/outlook.hpp"
#include "formats/collector.hpp"

namespace hopfield {

/// Reads one literal: lists in any brackets, or strings of symbols. A literal with something wrong in it becomes a
/// sheet with a fault, which matters only if it proves to be one of the patterns.
class LiteralParser final : public TableParser {
 public:
  /// `may_go_on` lets further flat lists that follow it be further rows.
  LiteralParser(const Lexer& start, Outlook outlook, bool may_go_on, bool with_weights);

  [[nodiscard]] double progress() const override { return 0; }
  /// Once finished, it stands after the literal.
  [[nodiscard]] const Lexer& lexer() const { return lexer_; }

 private:
  enum class Holds : std::uint8_t { nothing, values, rows, blocks };
  struct Bracket {
    std::size_t line;
    bool round;
    /// It belongs to a word such as array, and adds no dimension.
    bool wrapper;
    Holds holds = Holds::nothing;
    bool has_lists = false;
  };
  /// How the lists of values are broken into lines.
  struct Lines {
    std::size_t line = 0;
    std::size_t start = 0;
    std::size_t values_before = 0;
    std::size_t width = 0;
    std::size_t longest_bytes = 0;
    bool broken = false;
    bool even = true;
    /// Ends of lines end rows in MATLAB, unless a comma or a continuation mark comes first.
    bool bare_ends = true;
    bool after_comma = false;
  };

  void rewind() override;
  Result<bool> scan() override;
  void complete(Sheet& sheet) override;

  /// These return whether the literal goes on.
  Result<bool> take(const Lexeme& piece);
  Result<bool> take_between_rows(const Lexeme& piece);
  Result<bool> take_after_strings(const Lexeme& piece);
  Result<bool> close();
  bool count_after_fault(const Lexeme& piece);
  bool another_list_follows();

  Result<> open(const Lexeme& piece);
  [[nodiscard]] std::optional<double> value_of(const Lexeme& piece) const;
  Result<> take_in_row(const Lexeme& piece);
  Result<> take_string(const Lexeme& piece);
  void begin_value(const Lexeme& piece);
  void end_line();
  Result<> end_row();
  void skip_arguments();
  [[nodiscard]] std::unexpected<std::string> unclosed() const;

  Lexer start_;
  Lexer lexer_;
  Lexer before_piece_;
  Outlook foreseen_;
  Outlook outlook_;
  bool may_go_on_;
  std::vector<Bracket> brackets_;
  Lexeme::Kind last_ = Lexeme::Kind::open;
  Lines lines_;
  bool met_grey_ = false;

  std::string fault_;
  /// The cells that a faulty literal holds after its fault, and those of them that are not -1, 0 or 1.
  std::size_t later_cells_ = 0;
  std::size_t later_greys_ = 0;
  std::size_t depth_after_fault_ = 0;
};

}  // namespace hopfield
