// Tables of separated values. Each line is a row, a name, or passed over and listed; a line that is none is refused.
#include <algorithm>
#include <utility>

#include "formats/collector.hpp"
#include "formats/fields.hpp"
#include "formats/text/line_roles.hpp"
#include "formats/text/spaced_bands.hpp"
#include "formats/text/tokens.hpp"

namespace hopfield {
namespace {

bool lists(const std::vector<std::size_t>& places, std::size_t place) {
  return std::ranges::find(places, place) != places.end();
}

/// R prints the index of a line's first value, as in "[1] 1 0 0 1".
std::size_t index_bytes(std::string_view line) {
  const std::size_t end = line.substr(0, 12).find("] ");
  const std::string_view index = trimmed(line.substr(0, end == std::string_view::npos ? 0 : end));
  return index.starts_with('[') && plain_number(index.substr(1)) ? end + 1 : 0;
}

class SeparatedParser final : public TableParser {
 public:
  SeparatedParser(std::string_view text, const Dialect& dialect, bool with_weights)
      : TableParser(with_weights),
        text_(text),
        dialect_(dialect),
        survey_(survey_table(text, dialect)),
        tokens_(dialect.tokeniser(text)) {
    const std::size_t tail = text.size() - std::min<std::size_t>(text.size(), 65536);
    const std::size_t last = text.substr(tail).find_last_not_of(" \t\r\n,;");
    last_byte_ = last == std::string_view::npos ? 0 : tail + last;
    if (survey_.sparse) table.sheet.kind = Sheet::Kind::sparse;
    rewind();
  }

  [[nodiscard]] double progress() const override {
    return static_cast<double>(tokens_.position()) / static_cast<double>(text_.size() + 1);
  }

 private:
  struct Row {
    bool judged = false;
    std::size_t fields = 0;
    /// Fields so far that hold labels or totals.
    std::size_t aside = 0;
    /// The sum of the values' field numbers, which differs between rows if one has a hole.
    std::uint64_t places = 0;
    std::string_view name = {};
    /// The last text outside the labels' fields.
    std::string_view word = {};
    /// Text after some values, which no more may follow.
    std::string_view stray = {};
  };
  /// What the scan has met so far.
  struct Met {
    RowsAbove rows = {};
    std::size_t blank_rows = 0;
    bool names = false;
    std::string_view header = {};
  };

  void rewind() override {
    tokens_.move_to(0);
    table.line = 1;
    row_ = {};
    met_ = {};
    header_ = {};
  }

  void complete(Sheet& sheet) override {
    if (dialect_.separator == ' ' && sheet.rows > 2) sheet.bands = spaced_.bands();
  }

  Result<bool> scan() override {
    HOPFIELD_TRY(table.reserve(survey_.sparse ? text_.size() + survey_.width : text_.size() / 2 + 1));
    // Text costs far more to judge than numbers do.
    effort_ = 0;
    for (const std::size_t end = tokens_.position() + 16384; tokens_.position() < end && effort_ < 8192;) {
      if (!std::exchange(row_.judged, true)) HOPFIELD_TRY(judge_line());
      const Token token = tokens_.next();
      if (token.kind == Token::Kind::field) {
        HOPFIELD_TRY(take_field(token.text));
        continue;
      }
      HOPFIELD_TRY(end_line());
      if (token.kind == Token::Kind::end) return true;
    }
    return false;
  }

  /// Moves to the end of the line unless it is a row.
  Result<> judge_line() {
    const std::size_t start = tokens_.position();
    const std::string_view line = line_at(slice(text_, 0, start + furthest_sample), start, dialect_.newline);
    if (const std::size_t index = index_bytes(line); index > 0 && dialect_.separator == ' ') {
      table.sheet.skipped.add("the indices in brackets");
      tokens_.move_to(start + index);
      return {};
    }
    const bool last = start + line.size() >= last_byte_;
    const bool plain = line.size() > 4 && (line[0] == '-' || line[0] == '0' || line[0] == '1') && !survey_.name_column;
    if ((plain && met_.rows.adjacent && !last && is_number_start(line)) || trimmed(line.substr(0, 256), " \r").empty())
      return {};
    const bool labelled = met_.rows.count > 0 ? lists(header_.label_fields, 0) : dialect_.exported && start > 0;
    if (labelled && met_.rows.adjacent && !last && starts_as_row(line)) return {};
    const LineFacts facts = facts_of(text_.substr(start), dialect_, labelled);
    effort_ += facts.width + 16 * facts.words + 32;
    if (facts.fields == 0) return {};
    switch (role_of(facts, survey_, met_.rows, last)) {
      case LineRole::row:
        return met_.rows.count == 0 ? begin_rows(facts) : Result<>{};
      case LineRole::totals:
        // An export's header goes unmentioned only while the file is as it was written.
        if (dialect_.exported) table.sheet.skipped.add("a header");
        table.sheet.skipped.add("a totals row");
        break;
      case LineRole::column_numbers:
        table.sheet.skipped.add("the columns' numbers");
        if (met_.rows.count == 0) set_header(line);
        break;
      case LineRole::sizes:
        table.sheet.skipped.add("a line of sizes");
        set_header({});
        break;
      case LineRole::text:
        HOPFIELD_TRY(take_text(line, facts));
        break;
    }
    tokens_.move_to(start + line.size());
    passed_ = true;
    return {};
  }

  /// Whether the line's first field is a plain number, as in nearly every row of a large table.
  [[nodiscard]] bool is_number_start(std::string_view line) const {
    return plain_number(line.substr(0, line.substr(0, 32).find(dialect_.separator))).has_value();
  }

  /// Whether a name that no totals have is followed by values, which saves judging all of a long line.
  bool starts_as_row(std::string_view line) {
    const LineFacts start = facts_of(line.substr(0, 64), dialect_, true);
    effort_ += 64;
    return start.values.size() > 8 && start.words == 0 && !start.counts_up() && !names_totals(start.first_field);
  }

  void set_header(std::string_view line) {
    if (!met_.header.empty()) table.add_heading(heading_text(met_.header));
    met_.header = line;
  }

  Result<> take_text(std::string_view line, const LineFacts& facts) {
    if (facts.first_field == "Columns" && line.contains(" through "))
      return failure("From line ", table.line,
                     " on, MATLAB has split the rows into parts. Print mat2str of the matrix, or save it.");
    if (met_.rows.count > 0) {
      table.add_heading(heading_text(line));
      met_.rows.adjacent = false;
    } else if (table.line > 1000) {
      return failure("There are no numbers or patterns in its first 1,000 lines.");
    } else if (!line.starts_with("|--") && !line.starts_with("| --") && !line.starts_with("|:-")) {
      set_header(line);
      met_.blank_rows = 0;
    }
    return {};
  }

  /// The last line of text above the first row is its header if it has a field for each of the row's.
  Result<> begin_rows(const LineFacts& row) {
    if (!met_.header.empty()) {
      const LineFacts above = facts_of(met_.header, dialect_);
      const bool matches =
          above.fields > 1 && (survey_.sparse ? above.fields == survey_.width : above.fields == row.fields);
      const bool spaced_names = dialect_.separator != ' ' && above.words > 1 && above.has_holes;
      if (matches || spaced_names || dialect_.exported) {
        auto header = read_header(met_.header, dialect_);
        HOPFIELD_TRY(header);
        if (matches || dialect_.exported) header_ = *header;
        if (above.has_holes && above.fields > above.words + above.values.size() + 1) header_.label_fields.clear();
        if (!above.counts_up() || above.values.size() >= 6) table.sheet.column_names = std::move(header->column_names);
        if (table.sheet.column_names.empty() && !above.counts_up() && !dialect_.exported)
          table.sheet.skipped.add("a header");
        table.sheet.declared_shape = header_.shape;
      } else if (!above.counts_up()) {
        table.add_heading(heading_text(met_.header));
      }
    }
    const std::size_t usual = dialect_.exported && header_.shape ? header_.shape->cells() : survey_.values;
    const bool comparable =
        usual > 0 && row.whole && !survey_.sparse && (!dialect_.exported || row.values.size() < usual);
    missing_in_first_ = comparable ? static_cast<std::ptrdiff_t>(usual - row.values.size()) : 0;
    if (survey_.name_column && !lists(header_.label_fields, 0))
      header_.label_fields.insert(header_.label_fields.begin(), 0);
    if (!header_.total_fields.empty()) table.sheet.skipped.add("a totals column");
    if (header_.label_fields.size() > 1) table.sheet.skipped.add("a second column of labels");
    has_aside_ = !header_.label_fields.empty() || !header_.total_fields.empty();
    return {};
  }

  Result<> take_field(std::string_view field) {
    const std::size_t place = row_.fields++;
    if (has_aside_ && (lists(header_.label_fields, place) || lists(header_.total_fields, place))) {
      ++row_.aside;
      if (lists(header_.label_fields, place) && !field.empty()) row_.name = field;
      return {};
    }
    if (field.empty()) return {};
    const auto value = dialect_.value_of(field);
    if (!value && unquoted(field) != "?") return take_word(field);
    if (!row_.stray.empty()) return not_a_number(row_.stray);
    if (survey_.sparse || met_.rows.count == 0) HOPFIELD_TRY(place_value(place));
    if (dialect_.separator == ' ' && met_.rows.count < 32) spaced_.add(table.row_length(), field);
    row_.places += place;
    met_.rows.add(table.row_length(), value.value_or(0));
    value ? table.add(*value) : table.add_unknown();
    return {};
  }

  /// Notes the empty columns before a value: paper in a sparse table, and gaps between grids in any other.
  Result<> place_value(std::size_t place) {
    if (survey_.sparse) {
      HOPFIELD_TRY(add_blank_rows());
      HOPFIELD_TRY(table.pad_row(place - row_.aside));
      table.mark_column();
    } else {
      table.extend_band(table.row_length() == 0 || place - row_.aside != last_column_ + 1);
      last_column_ = place - row_.aside;
    }
    return {};
  }

  Result<> take_word(std::string_view field) {
    if (unquoted(field).empty()) return {};
    effort_ += 32;
    if (is_missing_value(field) || (table.row_length() > 0 && survey_.sparse)) return not_a_number(field);
    row_.word = field;
    if (table.row_length() > 0) row_.stray = field;
    if (row_.name.empty()) {
      row_.name = field;
    } else if (table.row_length() == 0 && dialect_.separator == ' ') {
      row_.name = spanning(row_.name, field);
    } else if (table.row_length() == 0 && survey_.sparse) {
      return not_a_number(field);
    } else {
      table.sheet.skipped.add("notes beside the rows");
    }
    return {};
  }

  [[nodiscard]] std::unexpected<std::string> not_a_number(std::string_view field) const {
    return failure("Line ", table.line, " has ", in_quotes(unquoted(field)), " where a number should be.");
  }

  [[nodiscard]] std::size_t sparse_width() const {
    const std::size_t aside = header_.label_fields.size() + header_.total_fields.size();
    return std::max(survey_.width - std::min(aside, survey_.width), table.sheet.columns);
  }

  Result<> add_blank_rows() {
    if (met_.blank_rows * sparse_width() > 1'000'000)
      return failure("It has too many empty rows above line ", table.line, ".");
    effort_ += met_.blank_rows * sparse_width() / 4;
    for (; met_.blank_rows > 0; --met_.blank_rows) HOPFIELD_TRY(table.add_blank_row(sparse_width()));
    return {};
  }

  Result<> end_line() {
    const bool named_blank = survey_.sparse && survey_.name_column && !row_.name.empty();
    if (table.row_length() > 0 || named_blank) {
      HOPFIELD_TRY(end_row());
    } else if (!std::exchange(passed_, false)) {
      table.end_block();
      met_.rows.adjacent = false;
      // Empty lines are not part of a sparse table, but rows of empty cells are.
      if (survey_.sparse && row_.fields > 0) ++met_.blank_rows;
      if (met_.rows.count > 0) HOPFIELD_TRY(add_blank_rows());
    }
    ++table.line;
    row_ = {};
    return {};
  }

  Result<> end_row() {
    if (survey_.sparse) {
      const std::size_t width = std::max(sparse_width(), met_.rows.count == 0 ? row_.fields - row_.aside : 0);
      effort_ += width / 4;
      HOPFIELD_TRY(table.pad_row(width));
    }
    const std::size_t length = table.row_length();
    const bool first = met_.rows.count == 0;
    const std::size_t usual = first ? length + missing_in_first_ : table.sheet.columns;
    const bool may_be_name = row_.stray.empty() && row_.word == row_.name && (met_.names || survey_.named);
    if (length + 1 == usual && !row_.word.empty() && !may_be_name) return not_a_number(row_.word);
    if (first && length != usual) {
      return failure("Line ", table.line, " has ", counted(length, "value"), ", but the rows after it have ",
                     format_count(usual), ". Look for a missing or mistyped value.");
    }
    if (!row_.name.empty()) table.name_row(field_text(trimmed(row_.name.substr(0, 1024))));
    HOPFIELD_TRY(table.end_row());
    if (met_.rows.count++ == 0) {
      met_.names = !row_.name.empty();
      places_ = row_.places;
    }
    met_.rows.adjacent = true;
    if (dialect_.separator == ' ' || survey_.sparse || row_.places == places_) return {};
    return failure("Line ", table.line, " has its empty cells in other places than the rows before it. ",
                   "Give every cell a value, or leave all the paper empty.");
  }

  std::string_view text_;
  Dialect dialect_;
  Survey survey_;
  Tokeniser tokens_;
  std::size_t last_byte_ = 0;
  Header header_;
  bool has_aside_ = false;
  Met met_;
  Row row_;
  SpacedBands spaced_;
  /// Whether the line that is ending was something other than a row.
  bool passed_ = false;
  std::uint64_t places_ = 0;
  /// How many values the first row has fewer than most.
  std::ptrdiff_t missing_in_first_ = 0;
  std::size_t last_column_ = 0;
  std::size_t effort_ = 0;
};

}  // namespace

std::unique_ptr<Parser> table_parser(std::string_view text, const Dialect& dialect, bool with_weights) {
  return std::make_unique<SeparatedParser>(text, dialect, with_weights);
}

}  // namespace hopfield
