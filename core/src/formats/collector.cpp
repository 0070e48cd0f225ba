#include "formats/collector.hpp"

#include <algorithm>
#include <cmath>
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

/// Whether the values' own last bytes can serve as levels.
bool fit_bytes(const Spread& spread) {
  const auto [low, high] = spread.range();
  return spread.whole && high - low <= 255 && std::abs(low) < 1e8;
}

}  // namespace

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
    inner_columns_.include(latest_, latest_place_);
  } else if (column_ == 1) {
    first_column_.include(value, place());
    if (firsts_.size() < limits::memories) firsts_.push_back(value);
  }
  latest_ = value;
  latest_place_ = place();
  sheet.levels.push_back(static_cast<std::uint8_t>(std::abs(value) < 1e9 ? static_cast<int>(value) : 0));
}

void Collector::add_unknown() {
  if (second_scan_) return add(0);
  sheet.unknown.resize(sheet.levels.size());
  sheet.unknown.push_back(true);
  // Repeating a value leaves the range of the values as it is, and every table may hold ink.
  add(sheet.levels.empty() ? 1 : latest_);
}

Result<> Collector::pad_row(std::size_t length) {
  const std::size_t needed = sheet.levels.size() + length - std::min(column_, length);
  if (!second_scan_ && needed > sheet.levels.capacity()) {
    if (needed > limits::file_bytes) return failure("With its empty cells it is past the limit of 64 MB.");
    HOPFIELD_TRY(reserve(std::min(2 * needed, limits::file_bytes)));
  }
  while (column_ < length) add(0);
  return {};
}

void Collector::name_row(std::string_view name) {
  if (second_scan_ || sheet.rows >= limits::memories || sheet.row_names.size() > sheet.rows) return;
  sheet.row_names.resize(sheet.rows);
  sheet.row_names.push_back(name_from(name));
}

Result<> Collector::end_row() {
  const std::size_t length = std::exchange(column_, 0);
  if (second_scan_ || length == 0) return {};
  if (sheet.rows > 0 && length != sheet.columns) {
    return failure("Line ", line, " has ", counted(length, "value"), ", but the rows before it have ",
                   format_count(sheet.columns), ". Look for a missing or mistyped value in either.");
  }
  if (length > 1) last_column_.include(latest_, latest_place_);
  if (lasts_.size() < limits::memories) lasts_.push_back(latest_);
  sheet.columns = length;
  ++sheet.rows;
  return {};
}

void Collector::end_block() {
  if (second_scan_ || block_start_ == sheet.rows || sheet.blocks.size() > limits::memories) return;
  sheet.blocks.push_back({.first = block_start_, .length = sheet.rows - block_start_, .name = std::move(heading_)});
  heading_.clear();
  block_start_ = sheet.rows;
}

Result<> Collector::add_blank_row(std::size_t length) {
  end_block();
  HOPFIELD_TRY(pad_row(length));
  HOPFIELD_TRY(end_row());
  block_start_ = sheet.rows;
  return {};
}

void Collector::extend_band(bool begins) {
  if (second_scan_ || sheet.rows > 0 || sheet.bands.size() > limits::memories) return;
  if (begins) sheet.bands.push_back({.first = column_});
  ++sheet.bands.back().length;
}

void Collector::mark_column() {
  if (column_ >= marked_columns_.size()) marked_columns_.resize(column_ + 1);
  marked_columns_[column_] = true;
}

void Collector::find_bands() {
  for (std::size_t i = 0; i < marked_columns_.size() && sheet.bands.size() <= limits::memories; ++i) {
    if (!marked_columns_[i]) continue;
    if (i == 0 || !marked_columns_[i - 1]) sheet.bands.push_back({.first = i});
    ++sheet.bands.back().length;
  }
}

void Collector::give_up(std::string fault, std::size_t more, bool grey) {
  sheet.levels.resize(std::clamp<std::size_t>(sheet.levels.size() + more, 1, limits::cells));
  sheet.rows = 1;
  sheet.columns = sheet.levels.size();
  sheet.blocks.assign(1, {.length = 1});
  sheet.tone = {.steps = grey ? 255 : 1, .fault = std::move(fault)};
}

std::size_t Collector::greys() const {
  const Spread all = spread_without(false, false);
  return all.beyond + all.fractions;
}

void Collector::end_section() {
  const bool inked = !sheet.blocks.empty() && sheet.blocks.back().first >= section_.first;
  section_.length = sheet.rows - section_.first;
  if (inked && sheet.kind != Sheet::Kind::table) sheet.sections.push_back(section_);
}

void Collector::add_heading(std::string_view text) {
  if (second_scan_) return;
  end_block();
  end_section();
  if (!heading_.empty()) sheet.rows == 0 ? sheet.skipped.add("a header") : sheet.skipped.add_text(heading_);
  heading_ = name_from(text);
  section_ = {.first = sheet.rows, .name = heading_};
  if (captions_.size() + 1 == sheet.blocks.size()) captions_.push_back(heading_);
}

/// Labels follow their blocks in files that end with one, as the UCI digits do.
void Collector::name_blocks() {
  if (captions_.size() != sheet.blocks.size() || captions_.back().size() > 3) return sheet.skipped.add_text(heading_);
  if (!sheet.blocks.front().name.empty()) sheet.skipped.add("a header");
  for (std::size_t i = 0; i < captions_.size(); ++i) {
    sheet.blocks[i].name = captions_[i];
    if (sheet.sections.size() == captions_.size()) sheet.sections[i].name = captions_[i];
  }
}

void Collector::find_labels() {
  if (sheet.columns < 4 || sheet.rows < 2 || sheet.kind != Sheet::Kind::table || sheet.declared_shape) return;
  Sheet::Labels labels;
  if (inner_columns_.beyond == 0 || inner_columns_.has_strays()) {
    const auto stands_out = [&](const Spread& column, const std::vector<double>& values) {
      return counts_up(values) || (column.whole && column.beyond > 1 && column.beyond * 4 >= sheet.rows);
    };
    labels = {.first = stands_out(first_column_, firsts_), .last = stands_out(last_column_, lasts_)};
    labels.certain = labels.first || labels.last;
    if (!labels.certain) {
      labels.first = inner_columns_.lacks_values_of(first_column_);
      labels.last = inner_columns_.lacks_values_of(last_column_);
      if (labels.first == labels.last) return;
    }
  } else if (inner_columns_.has_one_ink()) {
    labels = {.first = inner_columns_.lacks_values_of(first_column_),
              .last = inner_columns_.lacks_values_of(last_column_)};
    if (labels.first == labels.last) return;
  } else {
    // The corner of a picture is nearly always paper, and a label is not.
    labels.first = counts_up(firsts_) || (!counts_up(lasts_) && first_column_.zeros < last_column_.zeros);
    labels.last = !labels.first;
  }
  for (const double label : labels.last ? lasts_ : firsts_) labels.names.push_back(format_number(label));
  sheet.labels = std::move(labels);
}

Spread Collector::spread_without(bool first, bool last) const {
  Spread spread = inner_columns_;
  if (!first) spread.include(first_column_);
  if (!last) spread.include(last_column_);
  return spread;
}

std::string Collector::stray_message(const Spread& spread) const {
  return join(line > 0 ? "Line " : "Row ", spread.outlier_place, " holds ", spread.outlier, " among ",
              spread.usual_values(), ". Correct it and open the file again.");
}

Tone Collector::tone_of(const Spread& spread) const {
  Tone tone;
  if (spread.has_strays()) tone.fault = stray_message(spread);
  if (gain_ > 0) return tone;
  const auto [low, high] = spread.range();
  tone.paper = static_cast<std::uint8_t>(static_cast<int>(std::clamp(low, -1e8, 1e8)));
  tone.steps = spread.has_strays() ? 1 : static_cast<int>(std::min(high - low, 255.0));
  tone.ternary = low == -1 && high == 1;
  return tone;
}

Result<bool> Collector::end_scan(bool with_weights) {
  if (second_scan_) {
    if (weights_) sheet.weights = std::make_shared<const std::vector<double>>(std::move(*weights_));
    return false;
  }
  if (!sheet.tone.fault.empty()) return false;
  end_block();
  if (sheet.blocks.empty()) return failure("There are no numbers or patterns in it.");
  end_section();
  name_blocks();
  find_bands();
  find_labels();
  if (sheet.levels.size() < sheet.levels.capacity() / 4) sheet.levels.shrink_to_fit();

  const auto& labels = sheet.labels;
  const Spread all = spread_without(false, false);
  const Spread cells = labels ? spread_without(labels->first, labels->last) : all;
  // Scaled levels have one range, which must suit the likelier reading.
  const bool labelled = labels && (labels->certain || cells.beyond == 0 || (labels->first && counts_up(firsts_)));
  if (const Spread& likely = labelled ? cells : all; !fit_bytes(likely) && !likely.has_strays()) {
    const auto [low, high] = likely.range();
    low_ = low;
    gain_ = 256 / std::max(high / 2 - low / 2, 1e-300);
  }
  if (labels && !sheet.bands.empty()) {
    sheet.bands.front().length -= labels->first && labels->certain ? 1 : 0;
    sheet.bands.back().length -= labels->last && labels->certain ? 1 : 0;
    std::erase_if(sheet.bands, [](const auto& band) { return band.length == 0; });
  }
  if (labels) sheet.labels->tone = tone_of(cells);
  sheet.tone = tone_of(all);
  if (labelled && cells.fractions == 0 && all.beyond > 0 && cells.beyond == 0 && sheet.tone.fault.empty())
    sheet.tone.fault = stray_message(all);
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
  complete(table.sheet);
  sheets.push_back(std::move(table.sheet));
  return true;
}

}  // namespace hopfield
