#include "formats/spread.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield {

void Spread::include_other(double value, std::size_t place) {
  others_.add(value, place);
  low_ = std::min(low_, value);
  high_ = std::max(high_, value);
  whole &= value == std::floor(value);
  if (std::abs(value) < 1) {
    ++fractions;
  } else if (beyond++ == 0) {
    outlier = value;
    outlier_place = place;
  }
}

void Spread::include(const Spread& other) {
  if (other.beyond > 0 && (beyond == 0 || other.outlier_place < outlier_place)) {
    outlier = other.outlier;
    outlier_place = other.outlier_place;
  }
  others_.add(other.others_);
  low_ = std::min(low_, other.low_);
  high_ = std::max(high_, other.high_);
  for (std::size_t i = 0; i < usual_.size(); ++i) usual_[i] += other.usual_[i];
  fractions += other.fractions;
  beyond += other.beyond;
  whole &= other.whole;
}

std::pair<double, double> Spread::range() const {
  double low = low_;
  double high = high_;
  for (const auto& [value, count] : {std::pair(-1.0, minus_ones()), std::pair(0.0, zeros()), std::pair(1.0, ones())}) {
    if (count > 0) low = std::min(low, value);
    if (count > 0) high = std::max(high, value);
  }
  if (low > high) low = high = 0;
  // Values around zero are signs, and a lone value is ink if it is positive.
  if (low < 0 && (high <= 0 ? low >= -1 : !whole)) {
    high = std::max(high, -low);
    low = -high;
  }
  if (low == high) (low > 0 ? low : high) = low == 0 ? 1 : 0;
  return {low, high};
}

bool Spread::has_strays() const {
  const std::size_t units = ones() + minus_ones();
  if (beyond == 0 || beyond > units) return false;
  if (beyond * 20 < units) return true;
  const bool has_paper = zeros() + minus_ones() > 0;
  return fractions == 0 && (has_paper ? beyond * 3 <= units + zeros() : beyond == 1 && units >= 3);
}

std::optional<Oddity> Spread::oddity() const {
  ValueCounts all = others_;
  for (std::size_t i = 0; i < usual_.size(); ++i) all.add(static_cast<double>(i) - 1, 0, usual_[i]);
  return all.oddity();
}

std::string Spread::usual_values() const {
  if (fractions > 0 || (zeros() > 0 && minus_ones() > 0)) return "values from -1 to 1";
  return minus_ones() > 0 ? "-1 and 1" : "0 and 1";
}

bool Spread::has_one_ink() const { return beyond > 0 && ones() + minus_ones() == 0 && low_ == high_; }

bool Spread::lacks_values_of(const Spread& column) const {
  if (!column.whole) return false;
  if (has_one_ink()) return column.ones() > 0 || column.low_ < low_ || column.high_ > high_;
  return column.beyond > 0 ||
         (minus_ones() > 0 ? zeros() == 0 && column.zeros() > 0 : zeros() > 0 && column.minus_ones() > 0);
}

}  // namespace hopfield
