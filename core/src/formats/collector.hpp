#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/parser.hpp"
#include "formats/spread.hpp"

namespace hopfield {

/// Gathers a table's values into a sheet of one byte each. Small whole numbers fit as they are;
/// for others the table is scanned again once its range is known.
class Collector {
 public:
  Sheet sheet;
  /// The line of text that values now come from, for messages. 0 in a binary file.
  std::size_t line = 0;

  Result<> reserve(std::size_t values);
  void add(double value);
  void add_unknown();
  /// Fills the row up with paper that the file does not spell out.
  Result<> pad_row(std::size_t length);
  void name_row(std::string_view name);
  /// Refuses a row whose length is not that of the others. Does nothing for an empty one.
  Result<> end_row();
  void end_block();
  /// Adds a row of paper that belongs to no block, to a sheet that keeps its blank lines.
  Result<> add_blank_row(std::size_t length);
  /// A line of text between rows: it ends a block, and may name that one or the next.
  void add_heading(std::string_view text);
  /// Counts the next value's column into the last band, or into a new one.
  void extend_band(bool begins);
  /// Notes that the next value's column is not blank, in a sheet that keeps its blank lines.
  void mark_column();
  /// Makes the sheet one row that stands for what could not be read, `more` cells longer than it is.
  void give_up(std::string fault, std::size_t more, bool grey);

  /// How many values are other than -1, 0 and 1.
  [[nodiscard]] std::size_t greys() const;
  [[nodiscard]] std::size_t row_length() const { return column_; }

  /// Ends a scan, and returns whether the values must be scanned once more.
  Result<bool> end_scan(bool with_weights);

 private:
  void find_labels();
  void name_blocks();
  void end_section();
  void find_bands();
  [[nodiscard]] Spread spread_without(bool first, bool last) const;
  [[nodiscard]] std::string holds(std::size_t place, double value, std::string_view among) const;
  [[nodiscard]] std::string stray_message(const Spread& spread) const;
  [[nodiscard]] Tone tone_of(const Spread& spread) const;
  [[nodiscard]] std::size_t place() const { return line > 0 ? line : sheet.rows + 1; }

  std::size_t column_ = 0;
  double latest_ = 0;
  std::size_t latest_place_ = 0;
  Spread first_column_;
  Spread inner_columns_;
  Spread last_column_;
  /// The values of the first and last column, for as many rows as could be patterns.
  std::vector<double> firsts_;
  std::vector<double> lasts_;
  std::size_t block_start_ = 0;
  std::string heading_;
  std::vector<std::string> captions_;
  Sheet::Block section_;
  std::vector<bool> marked_columns_;

  bool second_scan_ = false;
  double low_ = 0;
  /// Levels for each unit of value; 0 where the first scan's levels stand.
  double gain_ = 0;
  std::size_t rescanned_ = 0;
  std::optional<std::vector<double>> weights_;
};

/// Goes through a table's values in slices, and starts again after the last.
class TableParser : public Parser {
 public:
  explicit TableParser(bool with_weights) : with_weights_(with_weights) {}
  Result<bool> advance(std::vector<Sheet>& sheets) final;

 protected:
  /// Returns whether the values are finished.
  virtual Result<bool> scan() = 0;
  virtual void rewind() = 0;
  virtual void complete(Sheet& /*sheet*/) {}

  Collector table;

 private:
  bool with_weights_;
};

}  // namespace hopfield
