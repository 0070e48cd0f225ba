#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace hopfield {

/// A rare value in a table that otherwise holds only two.
struct Oddity {
  double value = 0;
  /// Its first line or row.
  std::size_t place = 0;
  double paper = 0;
  double ink = 0;

  /// Whether it stretches the range so far that paper and ink fall on the same side of the middle.
  [[nodiscard]] bool drowns_the_rest() const { return value > 2 * ink - paper || value <= 2 * paper - ink; }
};

/// How often each value occurs, for as long as there are only a few different ones.
class ValueCounts {
 public:
  void add(double value, std::size_t place, std::size_t count = 1);
  void add(const ValueCounts& other);
  /// One that drowns the rest, if any does. Values without a place are never reported.
  [[nodiscard]] std::optional<Oddity> oddity() const;

 private:
  struct Entry {
    double value = 0;
    std::size_t count = 0;
    std::size_t place = 0;
  };

  /// Those in use come first.
  std::array<Entry, 8> entries_{};
  bool overflowed_ = false;
};

}  // namespace hopfield
