// Patterns drawn in characters: bit strings and ASCII art.
#include <utility>

#include "formats/collector.hpp"
#include "formats/text/dialect.hpp"
#include "formats/text/tokens.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

constexpr std::size_t symbols_per_slice = 32768;
constexpr std::size_t longest_line = std::size_t{4} << 20;

class SymbolParser final : public TableParser {
 public:
  SymbolParser(std::string_view text, const Dialect& dialect)
      : TableParser(false), text_(text), dialect_(dialect), measuring_(dialect.style == Dialect::Style::art) {
    if (measuring_) table.sheet.kind = Sheet::Kind::art;
  }

  [[nodiscard]] double progress() const override {
    return measuring_ ? 0 : static_cast<double>(at_) / static_cast<double>(text_.size() + 1);
  }

 private:
  struct Count {
    std::size_t symbols = 0;
    std::size_t others = 0;
    /// The first character that is no symbol, with what follows it.
    std::string_view stray = {};
  };

  void rewind() override { at_ = line_ = 0; }

  Result<bool> scan() override {
    if (!measuring_) HOPFIELD_TRY(table.reserve(width_ > 0 ? width_ * lines_ : text_.size()));
    for (std::size_t work = 0; work < symbols_per_slice && at_ < text_.size();) {
      const std::string_view line = line_at(slice(text_, at_, longest_line + 1), 0, dialect_.newline);
      at_ += line.size() + 1;
      work += line.size() + width_ + 16;
      table.line = ++line_;
      if (line.size() > longest_line) return failure("Line ", line_, " is longer than any pattern can be.");
      HOPFIELD_TRY(dialect_.style == Dialect::Style::art ? take_art(line) : take_strings(line));
    }
    if (at_ < text_.size()) return false;
    if (!measuring_) return true;
    if (static_cast<double>(width_) * static_cast<double>(lines_) > limits::file_bytes)
      return failure("Its ", format_count(lines_), " lines of ", format_count(width_),
                     " characters are too many cells.");
    measuring_ = false;
    rewind();
    return false;
  }

  [[nodiscard]] Count count(std::string_view text) const {
    Count count{.symbols = count_symbols(text, false)};
    if (count.symbols > 0) return count;
    while (!text.empty()) {
      const Symbol symbol = first_symbol(text, dialect_.crosses);
      if (symbol.kind == Symbol::Kind::other && count.others == 0) count.stray = text;
      ++(symbol.kind == Symbol::Kind::other ? count.others : count.symbols);
      text.remove_prefix(symbol.bytes);
    }
    return count;
  }

  void add_symbols(std::string_view text) {
    const bool art = dialect_.style == Dialect::Style::art;
    const bool banded = !art && dialect_.runs_abreast && table.sheet.rows == 0;
    for (bool begins = true; !text.empty();) {
      const Symbol symbol = first_symbol(text, dialect_.crosses);
      if (art && symbol.kind != Symbol::Kind::space) table.mark_column();
      if (banded) table.extend_band(std::exchange(begins, false));
      symbol.kind == Symbol::Kind::unknown ? table.add_unknown() : table.add(symbol.kind == Symbol::Kind::ink ? 1 : 0);
      text.remove_prefix(symbol.bytes);
    }
  }

  [[nodiscard]] auto stray(const Count& count) const { return failure(stray_symbol(line_, count.stray)); }

  Result<> take_strings(std::string_view line) {
    Tokeniser tokens(line, ' ', dialect_.newline);
    std::string_view label;
    bool has_rows = false;
    for (Token token = tokens.next(); token.kind == Token::Kind::field; token = tokens.next()) {
      const std::string_view run = trimmed(token.text, "\"':");
      const Count found = count(run);
      const bool long_enough = run.size() * 2 > dialect_.run_bytes || run.size() >= 4;
      if (found.others == 0 && long_enough) {
        // A label may also follow its row.
        Tokeniser ahead = tokens;
        const std::string_view next = label.empty() ? ahead.next().text : "";
        if (!next.empty() && (next.size() * 2 <= dialect_.run_bytes || count(next).symbols * 2 <= next.size())) {
          label = unquoted(next);
          tokens = ahead;
        }
        if (!label.empty()) table.name_row(std::exchange(label, {}));
        add_symbols(run);
        // Bits in groups may as well be the rows of one pattern, or whole patterns.
        table.sheet.wrapped |= dialect_.runs_abreast && (run[0] == '0' || run[0] == '1');
        if (!dialect_.runs_abreast) HOPFIELD_TRY(table.end_row());
        has_rows = true;
      } else if (long_enough && found.symbols >= 3 * found.others && run.size() + 2 >= dialect_.run_bytes &&
                 (table.sheet.rows > 0 || run.size() == dialect_.run_bytes)) {
        return stray(found);
      } else if (label.empty()) {
        label = run;
      } else if (!has_rows && !run.empty()) {
        label = spanning(label, run);
      }
    }
    if (has_rows && !label.empty()) table.sheet.skipped.add("notes beside the rows");
    HOPFIELD_TRY(table.end_row());
    if (!has_rows) label.empty() ? table.end_block() : table.add_heading(heading_text(line));
    return {};
  }

  /// Blank lines are rows too, since they may be part of a pattern.
  Result<> take_art(std::string_view line) {
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    const Count found = count(line);
    const auto ink = static_cast<std::size_t>(std::ranges::count_if(line, [&](char pen) {
      return pen != ' ' && (pen & 0xC0) != 0x80 && dialect_.pens[static_cast<unsigned char>(pen)];
    }));
    const bool other_pen = ink + std::ranges::count(line, ' ') < found.symbols && dialect_.pens.any();
    const bool labels = found.others > 0 || (other_pen && trimmed(line).size() <= 3 && !line.contains('?'));
    const bool drawn = !line.empty() && !labels;
    if (found.others > 0 && ink > found.others) return stray(found);
    if (measuring_) {
      if (drawn) width_ = std::max(width_, found.symbols);
      if (drawn) lines_ = line_;
      return {};
    }
    if (!drawn) table.end_block();
    if (labels) table.add_heading(heading_text(line).empty() ? trimmed(line) : heading_text(line));
    if (line_ > lines_ || (!drawn && table.sheet.rows == 0 && !headed_)) {
      headed_ |= labels;
      return {};
    }
    if (!drawn) return labels ? Result<>{} : table.add_blank_row(width_);
    add_symbols(line);
    HOPFIELD_TRY(table.pad_row(width_));
    HOPFIELD_TRY(table.end_row());
    return {};
  }

  std::string_view text_;
  Dialect dialect_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
  /// Art is padded to its widest line, so it is measured first.
  bool measuring_;
  std::size_t width_ = 0;
  std::size_t lines_ = 0;
  /// Blank lines at the top count only under a heading.
  bool headed_ = false;
};

}  // namespace

std::unique_ptr<Parser> symbol_parser(std::string_view text, const Dialect& dialect) {
  return std::make_unique<SymbolParser>(text, dialect);
}

}  // namespace hopfield
