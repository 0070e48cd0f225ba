#include "formats/collector.hpp"

#include <utility>

#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

std::string name_from(std::string_view text) { return std::string(clipped(text, limits::name_bytes)); }

bool counts_up(const std::vector<double>& values) {
  if (values.size() < 3 || (values[0] != 0 && values[0] != 1)) return false;
  for (std::size_t i = 1; i < values.size(); ++i) {
    if (values[i] != values[i - 1] + 1) return false;
  }
  return true;
}

}  // namespace

void Spread::include(double value, std::size_t row) {
  low = std::min(low, value);
  high = std::max(high, value);
  zeros += value == 0 ? 1 : 0;
  units += std::abs(value) == 1 ? 1 : 0;
  whole &= value == std::floor(value);
  if (std::abs(value) <= 1) return;
  ++beyond;
  outlier = value;
  outlier_row = row;
}

void Spread::include(const Spread& other) {
  low = std::min(low, other.low);
  high = std::max(high, other.high);
  zeros += other.zeros;
  units += other.units;
  beyond += other.beyond;
  whole &= other.whole;
  if (other.beyond == 0) return;
  outlier = other.outlier;
  outlier_row = other.outlier_row;
}

Result<> Collector::reserve(std::size_t values) {
  if (values <= sheet.levels.capacity()) return {};
  HOPFIELD_TRY(check_room(values + values / 4));
  sheet.levels.reserve(values);
  return {};
}

void Collector::add(double value) {
  ++column_;
  if (second_scan_) {
    if (weights_) weights_->push_back(value);
    // Halves keep the difference of two huge values finite.
    const double level = (value / 2 - low_ / 2) * gain_;
    if (gain_ > 0) sheet.levels[rescanned_++] = static_cast<std::uint8_t>(level > 0 ? std::min(level, 255.0) : 0);
    return;
  }
  if (column_ > 2) {
    inner_columns_.include(latest_, sheet.rows);
  } else if (column_ == 1) {
    first_column_.include(value, sheet.rows);
    if (firsts_.size() < limits::memories) firsts_.push_back(value);
  }
  latest_ = value;
  sheet.levels.push_back(static_cast<std::uint8_t>(std::abs(value) < 1e9 ? static_cast<int>(value) : 0));
}

void Collector::add_unknown() {
  if (second_scan_) return add(0);
  sheet.unknown.resize(sheet.levels.size());
  sheet.unknown.push_back(true);
  // Repeating a value leaves the range of the values as it is, and every table may hold ink.
  add(sheet.levels.empty() ? 1 : latest_);
}

void Collector::name_row(std::string_view name) {
  if (second_scan_ || sheet.rows >= limits::memories || sheet.row_names.size() > sheet.rows) return;
  sheet.row_names.resize(sheet.rows);
  sheet.row_names.push_back(name_from(name));
}

Result<> Collector::end_row(std::size_t line) {
  const std::size_t length = std::exchange(column_, 0);
  if (second_scan_ || length == 0) return {};
  if (sheet.rows > 0 && length != sheet.columns) {
    return failure("Line ", line, " has ", counted(length, "value"), ", but the rows before it have ",
                   format_count(sheet.columns), ". Look for a missing or mistyped value in either.");
  }
  if (length > 1) last_column_.include(latest_, sheet.rows);
  if (lasts_.size() < limits::memories) lasts_.push_back(latest_);
  sheet.columns = length;
  ++sheet.rows;
  return {};
}

void Collector::end_block() {
  if (second_scan_ || block_start_ == sheet.rows || sheet.blocks.size() > limits::memories) return;
  sheet.blocks.push_back({.first_row = block_start_, .rows = sheet.rows - block_start_, .name = std::move(heading_)});
  heading_.clear();
  block_start_ = sheet.rows;
}

void Collector::add_heading(std::string_view text) {
  if (second_scan_) return;
  end_block();
  heading_ = name_from(text);
  if (captions_.size() + 1 == sheet.blocks.size()) captions_.push_back(heading_);
}

/// Labels follow their blocks in files that end with one, as the UCI digits do.
void Collector::name_blocks() {
  if (captions_.size() != sheet.blocks.size() || captions_.back().size() > 3) return;
  for (std::size_t i = 0; i < captions_.size(); ++i) sheet.blocks[i].name = std::move(captions_[i]);
}

void Collector::find_labels() {
  if (sheet.columns < 4 || sheet.rows < 2 || sheet.kind != Sheet::Kind::table || sheet.declared_shape) return;
  const auto stands_out = [&](const Spread& column) {
    return inner_columns_.beyond == 0 && column.whole && column.beyond > 1 && column.beyond * 4 >= sheet.rows;
  };
  if (stands_out(first_column_) || (inner_columns_.beyond == 0 && counts_up(firsts_))) {
    sheet.labels = {.first = true, .certain = true};
  } else if (stands_out(last_column_)) {
    sheet.labels = {.first = false, .certain = true};
  } else if (inner_columns_.beyond > 0) {
    // The corner of a picture is nearly always paper, and a label is not.
    sheet.labels = {.first = counts_up(firsts_) || first_column_.zeros < last_column_.zeros, .certain = false};
  }
  if (!sheet.labels || !sheet.row_names.empty()) return;
  for (const double label : sheet.labels->first ? firsts_ : lasts_) sheet.row_names.push_back(format_number(label));
}

Spread Collector::pattern_spread() const {
  const bool labelled = sheet.labels && sheet.labels->certain;
  const bool numbered = sheet.labels && sheet.labels->first && counts_up(firsts_);
  Spread spread = inner_columns_;
  if (!numbered && !(labelled && sheet.labels->first)) spread.include(first_column_);
  if (!labelled || sheet.labels->first) spread.include(last_column_);
  if (spread.low > spread.high) spread.low = spread.high = 0;
  // Values around zero are signs, and a lone value is ink if it is positive.
  if (spread.low < 0 && (spread.high <= 0 ? spread.low >= -1 : !spread.whole)) {
    spread.high = std::max(spread.high, -spread.low);
    spread.low = -spread.high;
  }
  if (spread.low == spread.high) (spread.low > 0 ? spread.low : spread.high) = spread.low == 0 ? 1 : 0;
  return spread;
}

Result<bool> Collector::end_scan(bool with_weights) {
  if (second_scan_) {
    if (weights_) sheet.weights = std::make_shared<const std::vector<double>>(std::move(*weights_));
    return false;
  }
  if (sheet.rows == 0) return failure("There are no numbers or patterns in it.");
  end_block();
  name_blocks();
  find_labels();
  if (sheet.levels.size() < sheet.levels.capacity() / 4) sheet.levels.shrink_to_fit();

  const Spread spread = pattern_spread();
  if (spread.beyond > 0 && spread.beyond * 20 < spread.units) {
    sheet.fault = join("Row ", spread.outlier_row + 1, " holds ", spread.outlier,
                       ", where nearly all the other values lie from -1 to 1. Correct it and open the file again.");
  }
  if (spread.whole && spread.high - spread.low <= 255 && std::abs(spread.low) < 1e8) {
    sheet.paper = static_cast<std::uint8_t>(static_cast<int>(spread.low));
    sheet.steps = static_cast<int>(spread.high - spread.low);
    sheet.ternary = spread.low == -1 && spread.high == 1;
  } else {
    low_ = spread.low;
    gain_ = 256 / std::max(spread.high / 2 - spread.low / 2, 1e-300);
  }
  const bool square = sheet.rows == sheet.columns && sheet.rows > 1 && sheet.rows <= limits::matrix_neurons;
  if (with_weights && square && sheet.unknown.empty() && check_room(sheet.levels.size() * sizeof(double)))
    weights_.emplace().reserve(sheet.levels.size());
  second_scan_ = true;
  return gain_ > 0 || weights_;
}

Result<bool> TableParser::advance(std::vector<Sheet>& sheets) {
  auto finished = scan();
  if (!finished || !*finished) return finished;
  auto again = table.end_scan(with_weights_);
  HOPFIELD_TRY(again);
  if (*again) {
    rewind();
    return false;
  }
  sheets.push_back(std::move(table.sheet));
  return true;
}

}  // namespace hopfield
