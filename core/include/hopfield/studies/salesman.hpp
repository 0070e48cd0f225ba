#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hopfield/studies/sweep.hpp"

// Hopfield and Tank's travelling salesman. Neuron (x, i) says that city x is visited i-th.
namespace hopfield {

/// x and y of each city in turn, from 0 to 1.
using Cities = std::vector<double>;
inline constexpr std::size_t fewest_cities = 4;
inline constexpr std::size_t most_cities = 30;
/// The most for which the true optimum is found.
inline constexpr std::size_t most_cities_solved = 12;

Result<> check_cities(std::span<const double> cities);
/// As check_cities, for a map that may still have too few for a tour.
Result<> check_placed_cities(std::span<const double> cities);
/// The ten that Wilson and Pawley used in 1988.
Cities standard_cities();
Cities random_cities(std::size_t count, std::uint32_t seed);
double city_distance(std::span<const double> cities, std::size_t a, std::size_t b);

/// A closed tour, from city 0.
struct Route {
  std::vector<std::size_t> order;
  double length = 0;

  [[nodiscard]] bool as_short_as(const Route& other) const { return length <= other.length + 1e-9; }
};

/// Absent past most_cities_solved.
std::optional<Route> shortest_route(std::span<const double> cities);

struct TourOptions {
  enum class Variant : std::uint8_t { annealed, original };

  Variant variant = Variant::annealed;
  /// The constants of 1985: A and B, C, D, and n' less the number of cities.
  double clash_penalty = 500;
  double count_penalty = 200;
  double distance_penalty = 500;
  double surplus = 5;
  /// Random starts, for TourTrials.
  int runs = 100;
  std::uint32_t seed = 1;

  [[nodiscard]] bool has_1985_constants() const;
  bool operator==(const TourOptions&) const = default;
};
Settings settings_of(TourOptions& options);

/// The network settling from one random start.
class TourRun : public RoutineJob {
 public:
  static constexpr int steps = 2000;

  struct Frame {
    int step;
    double energy;
    /// From 0 to 1: a row for each city, a column for each position.
    std::vector<double> outputs;
  };

  /// Keeps a frame every `frame_interval` steps, which must divide `steps`. Each `repeat` of one
  /// seed has a start of its own.
  TourRun(Cities cities, const TourOptions& options, int frame_interval = steps, std::uint64_t repeat = 0);

  /// These need the job to be done.
  [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }
  /// Whether the last frame holds the city at that stop.
  [[nodiscard]] bool visits(std::size_t city, std::size_t stop) const;
  /// The tour that the last frame spells, or why it is not one.
  [[nodiscard]] Result<Route> route() const;
  [[nodiscard]] Chart energy_chart() const;
  /// shortest_route, found when first asked for.
  [[nodiscard]] const std::optional<Route>& shortest() const;

 private:
  Routine run() override;

  Cities cities_;
  TourOptions options_;
  int frame_interval_;
  std::uint64_t repeat_;
  std::vector<Frame> frames_;
  mutable std::optional<Route> shortest_;
};

/// Many starts of each variant on the same cities.
class TourTrials : public RoutineJob {
 public:
  struct Score {
    TourOptions::Variant variant;
    int runs = 0;
    int valid = 0;
    /// Where the optimum is known.
    int optimal = 0;
    /// Of the valid tours.
    Tally length = {};
  };

  TourTrials(Cities cities, const TourOptions& options, std::span<const TourOptions::Variant> variants);
  /// So far.
  [[nodiscard]] const std::vector<Score>& scores() const { return scores_; }
  [[nodiscard]] Table table() const;

 private:
  Routine run() override;

  Cities cities_;
  TourOptions options_;
  std::vector<Score> scores_;
};

}  // namespace hopfield
