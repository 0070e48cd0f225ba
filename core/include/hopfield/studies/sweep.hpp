#pragma once

#include <cstdint>
#include <vector>

#include "hopfield/chart.hpp"
#include "hopfield/routine.hpp"
#include "hopfield/setting.hpp"

namespace hopfield {

/// A mean and its standard error, from independent batches of trials.
class Tally {
 public:
  /// One batch: the total of its `count` values.
  void add(double total, double count = 1);
  [[nodiscard]] bool empty() const { return batches_ == 0; }
  [[nodiscard]] double mean() const { return total_ / count_; }
  /// From the spread between batches; 0 until there are two.
  [[nodiscard]] double error() const;

 private:
  int batches_ = 0;
  double total_ = 0;
  double count_ = 0;
  double squares_ = 0;
};

/// Curves measured in rounds. Each round adds a batch of trials to every point, so the whole chart
/// appears early and then sharpens.
class Sweep : public RoutineJob {
 public:
  /// The points measured so far. Before any work it has only its title and axes.
  [[nodiscard]] Chart chart() const;

 protected:
  /// `frame` gives the title, axes and markers.
  explicit Sweep(Chart frame) : frame_(std::move(frame)) {}

  /// Adds a curve to be measured at `series.x`. Curves are numbered from 0.
  void add_curve(Series series);
  /// Adds a curve that is calculated rather than measured.
  void add_theory(Series series) { theories_.push_back(std::move(series)); }
  /// Progress counts the batches recorded, out of `rounds` for every point.
  void expect_rounds(int rounds) { rounds_ = rounds; }
  void record(std::size_t curve, std::size_t point, double total, double count = 1);
  /// Says that a batch ran into a limit. The chart then gives that point in a series named "..., at least".
  void mark_lower_bound(std::size_t curve, std::size_t point) { curves_[curve].bounded[point] = 1; }

 private:
  struct Curve {
    Series series;
    std::vector<Tally> tallies;
    std::vector<std::uint8_t> bounded;

    /// The points that are lower bounds, or the others.
    [[nodiscard]] Series measured(bool bounds) const;
  };

  Chart frame_;
  std::vector<Curve> curves_;
  std::vector<Series> theories_;
  int rounds_ = 1;
  double points_ = 0;
  double recorded_ = 0;
};

/// 0.125 gives "12.5%". The decimals are left off 0% and 100%.
std::string format_percent(double share, int decimals = 1);

/// The `seed` row that every study has.
Setting seed_setting(std::uint32_t& seed);

}  // namespace hopfield
