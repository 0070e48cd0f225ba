#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hopfield {

struct Series {
  enum class Style : std::uint8_t { line, dashed, points, line_and_points, bars };

  std::string name;
  std::vector<double> x = {};
  std::vector<double> y = {};
  /// One standard error for each point, or empty.
  std::vector<double> error = {};
  Style style = Style::line;
  /// Series of one group share a colour, as a simulation does with its theory. -1 is its own.
  int group = -1;
  /// For a curve kept from an earlier run: how many runs back it lies, and what differed then.
  int age = 0;
  std::string differed = {};

  /// The name, with what differed if it is an earlier curve.
  [[nodiscard]] std::string full_name() const;
};

struct Axis {
  std::string label;
  /// Taken from the data where absent.
  std::optional<double> min = {};
  std::optional<double> max = {};
  bool logarithmic = false;
  /// Names for the positions 0, 1, 2..., where the axis counts things rather than measures.
  std::vector<std::string> categories = {};
};

/// A labelled vertical line.
struct Marker {
  double x = 0;
  std::string label;
};

/// What a plot shows. The page draws it, lists it as a table and exports it; the module returns it.
struct Chart {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Series> series = {};
  std::vector<Marker> markers = {};
};

struct Table {
  std::vector<std::string> header;
  std::vector<std::vector<std::string>> rows = {};
};

/// One row for each x, one column for each series and for its errors, to `digits` significant digits.
Table tabulate(const Chart& chart, int digits);

}  // namespace hopfield
