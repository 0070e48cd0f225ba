#include "hopfield/chart.hpp"

#include <algorithm>
#include <cmath>

#include "hopfield/text.hpp"

namespace hopfield {

std::string Series::full_name() const { return age == 0 ? name : join(name, " (earlier: ", differed, ")"); }

Table tabulate(const Chart& chart, int digits) {
  std::vector<double> positions;
  for (const Series& series : chart.series) positions.insert(positions.end(), series.x.begin(), series.x.end());
  std::ranges::sort(positions);
  positions.erase(std::ranges::unique(positions).begin(), positions.end());

  Table table{.header = {chart.x.label}};
  for (const double x : positions) {
    const bool named = x >= 0 && x < static_cast<double>(chart.x.categories.size());
    table.rows.push_back({named ? chart.x.categories[static_cast<std::size_t>(x)] : format_number(x, digits)});
  }
  const auto add_column = [&](std::string name, const Series& series, const std::vector<double>& values) {
    table.header.push_back(std::move(name));
    for (auto& row : table.rows) row.emplace_back();
    for (std::size_t i = 0; i < values.size(); ++i) {
      const auto row = std::ranges::lower_bound(positions, series.x[i]) - positions.begin();
      if (std::isfinite(values[i])) table.rows[row].back() = format_number(values[i], digits);
    }
  };
  for (const Series& series : chart.series) {
    add_column(series.full_name(), series, series.y);
    if (!series.error.empty()) add_column(series.full_name() + " (standard error)", series, series.error);
  }
  return table;
}

}  // namespace hopfield
