#include "hopfield/studies/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hopfield {

void Tally::add(double total, double count) {
  ++batches_;
  total_ += total;
  count_ += count;
  squares_ += total * total / count;
}

double Tally::error() const {
  const double spread = squares_ - total_ * mean();
  // Equal batches leave a spread of rounding error, of either sign.
  if (batches_ < 2 || spread <= 1e-13 * squares_) return 0;
  return std::sqrt(spread / (count_ * (batches_ - 1)));
}

Series Sweep::Curve::measured(bool bounds) const {
  Series part = series;
  part.x.clear();
  for (std::size_t point = 0; point < tallies.size(); ++point) {
    if (tallies[point].empty() || (bounded[point] != 0) != bounds) continue;
    part.x.push_back(series.x[point]);
    part.y.push_back(tallies[point].mean());
    part.error.push_back(tallies[point].error());
  }
  if (bounds) {
    part.name += ", at least";
    part.style = Series::Style::points;
  }
  return part;
}

Chart Sweep::chart() const {
  Chart chart = frame_;
  for (const Curve& curve : curves_) chart.series.push_back(curve.measured(false));
  for (const Curve& curve : curves_) {
    if (Series bounds = curve.measured(true); !bounds.y.empty()) chart.series.push_back(std::move(bounds));
  }
  for (const Series& theory : theories_) chart.series.push_back(theory);
  return chart;
}

void Sweep::add_curve(Series series) {
  const std::size_t points = series.x.size();
  points_ += static_cast<double>(points);
  curves_.push_back({std::move(series), std::vector<Tally>(points), std::vector<std::uint8_t>(points)});
}

void Sweep::record(std::size_t curve, std::size_t point, double total, double count) {
  curves_[curve].tallies[point].add(total, count);
  set_progress(std::min(1.0, ++recorded_ / (points_ * rounds_)));
}

std::string format_percent(double share, int decimals) {
  if (share == 0 || share == 1) return format_fixed(100 * share, 0) + "%";
  // Nearly all must not read as all, nor nearly none as none.
  const double nearest = 100 * std::min(std::abs(share), std::abs(1 - share));
  while (decimals < 4 && nearest * std::pow(10.0, decimals) < 0.99) ++decimals;
  return format_fixed(100 * share, decimals) + "%";
}

Setting seed_setting(std::uint32_t& seed) {
  return {.name = "seed",
          .label = "Seed",
          .help = "The same seed gives the same random numbers.",
          .field = &seed,
          .max = std::numeric_limits<std::uint32_t>::max()};
}

}  // namespace hopfield
