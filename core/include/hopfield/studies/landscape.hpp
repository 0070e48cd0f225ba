#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "hopfield/recall.hpp"

namespace hopfield {

class Slice;

/// A point of a landscape's grid.
struct Spot {
  int x = 0;
  int y = 0;

  bool operator==(const Spot&) const = default;
};

struct Place {
  Pattern state;
  /// The neurons' values under a real-valued rule, or empty where they are just those of `state`.
  std::vector<double> values = {};
};

/// Where a run ended. Real values take eight bytes a neuron, so they are left out if the signs say as much.
Place place_of(const Outcome& end);

/// A fixed point that the network was seen to settle in.
struct Valley {
  Spot spot;
  /// Its values are as in Place.
  Outcome end;
};

/// A memory that is no valley.
struct Slope {
  std::size_t memory = 0;
  /// Where it slides to.
  std::size_t valley = 0;
  double energy = 0;
  /// The place most like it, on a line from that valley that it has to itself.
  Spot spot = {};
  /// That line's direction, in radians from the x axis.
  double bearing = 0;
};

struct LandscapeOptions {
  static constexpr int least_side = 17;
  static constexpr int usual_side = 65;
  static constexpr int most_side = 257;

  /// Points along a side. 0 takes the usual number, or fewer where each energy costs much.
  int side = 0;
  /// How the memories are let settle.
  Update update = Update::shuffled;
  std::uint32_t seed = 1;
  /// The valley that this state settles in is on the map, whatever else has to make way.
  std::optional<Place> visitor = {};
};

/// A surface over a plane, on which every point is a real state and its height is that state's energy.
/// The valleys are where the latest eight memories settle, or random states where nothing is learned.
class Landscape : public RoutineJob {
 public:
  Landscape(SharedNetwork network, LandscapeOptions options);
  ~Landscape() override;

  [[nodiscard]] const SharedNetwork& network() const { return network_; }
  [[nodiscard]] int side() const { return options_.side; }

  // The rest is for when it is done, and `status` has no refusal.
  /// Row by row.
  [[nodiscard]] const std::vector<double>& energies() const { return energies_; }
  [[nodiscard]] double energy_at(Spot spot) const { return energies_[spot.y * side() + spot.x]; }
  [[nodiscard]] double lowest() const { return lowest_; }
  [[nodiscard]] double highest() const { return highest_; }
  [[nodiscard]] Place place_at(Spot spot) const;
  /// None where the surface is flat.
  [[nodiscard]] const std::vector<Valley>& valleys() const { return valleys_; }
  [[nodiscard]] const std::vector<Slope>& slopes() const { return slopes_; }
  /// How many memories are on the map, as a valley or on a slope.
  [[nodiscard]] std::size_t memories_shown() const;
  [[nodiscard]] std::optional<std::size_t> valley_of(const Pattern& state) const;

  /// The point most like a state in its overlaps with the valleys and in its energy. Many are alike, so those
  /// are preferred that lie on one line from the nearest valley: the one `through` a point, if that is given.
  [[nodiscard]] Spot locate(const Pattern& state, std::span<const double> values = {},
                            std::optional<Spot> through = {}) const;

 private:
  Routine run() override;
  Routine find_valleys();
  Routine settle(Place start, std::optional<std::size_t> memory);
  Routine measure();
  void place_slopes();
  [[nodiscard]] Spot most_like(const Pattern& state, std::span<const double> values, Spot from, double bearing,
                               double strictness) const;

  SharedNetwork network_;
  LandscapeOptions options_;
  std::unique_ptr<Slice> slice_;
  std::vector<Valley> valleys_;
  std::vector<Slope> slopes_;
  std::vector<double> energies_;
  /// For each point, its overlap with each valley as a share of N.
  std::vector<float> likeness_;
  double lowest_ = 0;
  double highest_ = 0;
};

/// As `Landscape::place_at`, from the states of its valleys alone.
Place place_among(std::span<Valley> valleys, Shape shape, int side, Spot spot);

/// Recalls from every point of a finished landscape, at zero temperature and without alignment.
class Basins : public RoutineJob {
 public:
  static constexpr std::int8_t elsewhere = -1;

  Basins(std::shared_ptr<const Landscape> landscape, Update update, std::uint32_t seed)
      : landscape_(std::move(landscape)), options_{.update = update, .seed = seed} {}

  /// For each point so far, row by row, the valley that it settles in.
  [[nodiscard]] const std::vector<std::int8_t>& valleys() const { return valleys_; }

 private:
  Routine run() override;

  std::shared_ptr<const Landscape> landscape_;
  RecallOptions options_;
  std::vector<std::int8_t> valleys_;
};

}  // namespace hopfield
