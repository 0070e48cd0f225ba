#pragma once

#include <bitset>
#include <optional>
#include <string_view>

#include "formats/parser.hpp"
#include "formats/text/tokens.hpp"

namespace hopfield {

/// How far into a text its first lines are looked for.
inline constexpr std::size_t furthest_sample = std::size_t{16} << 20;

/// How a text file writes its patterns, judged from its first lines.
struct Dialect {
  enum class Style : std::uint8_t {
    /// One number a field.
    numbers,
    /// Literals in source code.
    code,
    /// Runs of symbols such as 00101001 or ..##.., each a row.
    strings,
    /// Ink symbols, with spaces for paper.
    art
  };

  Style style = Style::numbers;
  char newline = '\n';
  char separator = ' ';
  /// Commas are inside numbers that spaces separate.
  bool spaced_decimals = false;
  /// Our own export. Its names may look like anything, so such a file is not guessed at.
  bool exported = false;
  bool crosses = false;
  /// Fields such as X and - are cells. Among numbers they are a label and a gap.
  bool symbol_fields = false;
  /// The usual length of a run of symbols, in bytes, and whether each line holds the same few side by side.
  std::size_t run_bytes = 0;
  bool runs_abreast = false;
  /// The first bytes of the symbols that art is drawn with. Others, on a short line, are a label.
  std::bitset<256> pens;

  [[nodiscard]] Tokeniser tokeniser(std::string_view text) const { return {text, separator, newline, spaced_decimals}; }
  [[nodiscard]] std::optional<double> value_of(std::string_view field) const;
};

Dialect find_dialect(std::string_view text);
/// The line that starts at `at`, without its end.
std::string_view line_at(std::string_view text, std::size_t at, char newline);
/// A heading without the marks around it: "# Letter A:" gives "Letter A".
std::string_view heading_text(std::string_view line);

/// Null for text that Octave did not save.
std::unique_ptr<Parser> octave_parser(std::string_view text, bool with_weights);
std::unique_ptr<Parser> table_parser(std::string_view text, const Dialect& dialect, bool with_weights);
std::unique_ptr<Parser> script_parser(std::string_view text, const Dialect& dialect, bool with_weights);
std::unique_ptr<Parser> symbol_parser(std::string_view text, const Dialect& dialect);

}  // namespace hopfield
