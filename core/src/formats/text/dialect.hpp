#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/parser.hpp"

namespace hopfield {

/// How a text file writes its patterns, judged from its first lines.
struct Dialect {
  enum class Style : std::uint8_t {
    /// One number a field.
    numbers,
    /// Numbers in lists, which may be nested.
    lists,
    /// Runs of symbols such as 00101001 or ..##.., each a row.
    strings,
    /// Ink symbols, with spaces for paper.
    art
  };

  Style style = Style::numbers;
  char newline = '\n';
  char separator = ' ';
  bool crosses = false;
  /// Fields such as X and - are cells. Among numbers they are a label and a gap.
  bool symbol_fields = false;
  /// The usual length of a run of symbols, in bytes.
  std::size_t run_bytes = 0;

  [[nodiscard]] bool decimal_comma() const { return separator != ',' && separator != ' '; }
};

/// How exported patterns begin. Their names may look like anything, so such a file is not guessed at.
inline constexpr std::string_view own_header = "name,r1c1";

Dialect find_dialect(std::string_view text);
/// The line that starts at `at`, without its end.
std::string_view line_at(std::string_view text, std::size_t at, char newline);
/// A heading without the marks around it: "# Letter A:" gives "Letter A".
std::string_view heading_text(std::string_view line);

/// What stands above the first row of numbers.
struct Preamble {
  std::size_t bytes = 0;
  std::size_t lines = 0;
  std::string_view title;
  /// The fields that the header calls names or labels, counted from 0.
  std::vector<std::size_t> label_fields;
  std::vector<std::string> column_names;
  std::optional<Shape> shape;
};

Result<Preamble> read_preamble(std::string_view text, const Dialect& dialect);
/// Whether a line of a table of numbers is a title, a comment or a total rather than a row.
bool is_heading(std::string_view line, const Dialect& dialect);

StartedParser number_parser(std::string_view text, const Dialect& dialect, bool with_weights);
std::unique_ptr<Parser> symbol_parser(std::string_view text, const Dialect& dialect);

}  // namespace hopfield
