#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "hopfield/views/sweep.hpp"

// The state space of a saturating (newhop) network of two neurons: the square from -1 to 1.
namespace hopfield {

struct PlanePoint {
  double x = 0;
  double y = 0;

  bool operator==(const PlanePoint&) const = default;
};
inline constexpr auto plane_corners = std::to_array<PlanePoint>({{-1, 1}, {1, 1}, {-1, -1}, {1, -1}});
inline constexpr std::size_t most_starts = 100;

struct PlaneOptions {
  /// Which of plane_corners are stored.
  std::array<bool, plane_corners.size()> targets{true, false, false, true};
  int random_starts = 25;
  std::uint32_t seed = 1;

  bool operator==(const PlaneOptions&) const = default;
};
Settings settings_of(PlaneOptions& options);

/// Starts are x and y of each in turn.
std::vector<double> random_starts(const PlaneOptions& options);
Result<> check_starts(std::span<const double> starts);

struct Equilibrium {
  enum class Kind : std::uint8_t { target, spurious, saddle, source };

  PlanePoint point;
  Kind kind;
};
inline constexpr auto equilibrium_names = std::to_array<std::string_view>({"target", "spurious", "saddle", "source"});

class PlaneNetwork {
 public:
  /// Refuses options with no target.
  static Result<PlaneNetwork> design(const PlaneOptions& options);

  [[nodiscard]] PlanePoint step(PlanePoint state) const;
  /// The quantity that no step raises: -s.Ws/2 - b.s + s.s/2.
  [[nodiscard]] double energy(PlanePoint state) const;
  /// From the start until no value moves by 1e-9.
  [[nodiscard]] std::vector<PlanePoint> path(PlanePoint start) const;
  /// The number in `equilibria` of the one that the start's path ends at.
  [[nodiscard]] std::size_t destination(PlanePoint start) const;
  [[nodiscard]] const std::vector<Equilibrium>& equilibria() const { return equilibria_; }

 private:
  [[nodiscard]] PlanePoint field(PlanePoint state) const;
  [[nodiscard]] bool rests_at(PlanePoint state) const;
  void find_equilibria(const PlaneOptions& options);

  /// The symmetric weights, and the bias.
  double w_xx_ = 0;
  double w_xy_ = 0;
  double w_yy_ = 0;
  PlanePoint bias_;
  std::vector<Equilibrium> equilibria_;
};

/// The basins and energy contours of the whole square.
class PlaneMap : public RoutineJob {
 public:
  struct Segment {
    PlanePoint from;
    PlanePoint to;
  };

  PlaneMap(const PlaneOptions& options, int side) : options_(options), side_(side) {}

  [[nodiscard]] int side() const { return side_; }
  /// These need the job to be done.
  [[nodiscard]] const PlaneNetwork& network() const { return network_; }
  [[nodiscard]] double basin_share(std::size_t equilibrium) const;
  /// The destination of each of side x side cell centres, row by row from the top left.
  [[nodiscard]] const std::vector<std::uint8_t>& basins() const { return basins_; }
  /// Pieces of energy contours.
  [[nodiscard]] const std::vector<Segment>& contours() const { return contours_; }

 private:
  Routine run() override;

  PlaneOptions options_;
  int side_;
  PlaneNetwork network_;
  std::vector<std::uint8_t> basins_;
  std::vector<Segment> contours_;
};

}  // namespace hopfield
