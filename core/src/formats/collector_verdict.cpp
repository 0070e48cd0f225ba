// What a Collector concludes once it has met every value: names, labels and tones.
#include <algorithm>
#include <cmath>

#include "formats/collector.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

constexpr std::string_view correct_it = " Correct it and open the file again.";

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
    labels.first = counts_up(firsts_) || (!counts_up(lasts_) && first_column_.zeros() < last_column_.zeros());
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

std::string Collector::holds(std::size_t place, double value, std::string_view among) const {
  return join(line > 0 ? "Line " : "Row ", place, " holds ", value, " among ", among, ".");
}

std::string Collector::stray_message(const Spread& spread) const {
  return join(holds(spread.outlier_place, spread.outlier, spread.usual_values()), correct_it);
}

Tone Collector::tone_of(const Spread& spread) const {
  Tone tone;
  if (spread.has_strays()) {
    tone.fault = stray_message(spread);
  } else if (const auto odd = spread.oddity()) {
    const std::string found = holds(odd->place, odd->value, join(odd->paper, " and ", odd->ink));
    if (odd->drowns_the_rest()) {
      tone.fault = join(found, correct_it);
    } else {
      tone.doubt = join(found, " It is read as a grey.");
    }
  }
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
