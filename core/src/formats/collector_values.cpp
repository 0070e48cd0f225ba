// The part of a Collector that runs once for every value.
#include <algorithm>
#include <cmath>

#include "formats/collector.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {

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

}  // namespace hopfield
