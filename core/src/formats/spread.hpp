#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <string>
#include <utility>

#include "formats/value_counts.hpp"

namespace hopfield {

/// What is known of some of a table's values.
struct Spread {
  /// How many lie between -1, 0 and 1, and how many outside, with the first such and its line or row.
  std::size_t fractions = 0;
  std::size_t beyond = 0;
  double outlier = 0;
  std::size_t outlier_place = 0;
  bool whole = true;

  void include(double value, std::size_t place) {
    // One test for all three keeps random patterns from mispredicting a branch.
    if (value * value * value != value) return include_other(value, place);
    ++usual_[static_cast<int>(value) + 1];
  }
  void include(const Spread& other);

  [[nodiscard]] std::size_t minus_ones() const { return usual_[0]; }
  [[nodiscard]] std::size_t zeros() const { return usual_[1]; }
  [[nodiscard]] std::size_t ones() const { return usual_[2]; }
  /// The values of paper and of ink.
  [[nodiscard]] std::pair<double, double> range() const;
  /// Whether a few values lie outside -1 to 1, as typing errors do, while the rest are ink and paper.
  [[nodiscard]] bool has_strays() const;
  /// A rare value among any other two, such as 2555 or 25 among 0 and 255.
  [[nodiscard]] std::optional<Oddity> oddity() const;
  /// The values that strays lie among: "0 and 1".
  [[nodiscard]] std::string usual_values() const;
  /// Whether the values are 0 and one other beyond 1, such as 255.
  [[nodiscard]] bool has_one_ink() const;
  /// Whether `column` holds values that these two-tone ones never take.
  [[nodiscard]] bool lacks_values_of(const Spread& column) const;

 private:
  void include_other(double value, std::size_t place);

  std::array<std::size_t, 3> usual_{};
  /// Of the values other than -1, 0 and 1.
  ValueCounts others_;
  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -std::numeric_limits<double>::infinity();
};

}  // namespace hopfield
