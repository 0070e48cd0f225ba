#include "formats/collector.hpp"

#include <algorithm>
#include <utility>

#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

std::string name_from(std::string_view text) { return std::string(clipped(text, limits::name_bytes)); }

}  // namespace

Result<> Collector::reserve(std::size_t values) {
  if (values <= sheet.levels.capacity()) return {};
  HOPFIELD_TRY(check_room(values + values / 4));
  sheet.levels.reserve(values);
  return {};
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

}  // namespace hopfield
