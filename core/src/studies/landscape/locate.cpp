// Where on a landscape a state belongs, although the slice seldom holds that very state.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "hopfield/studies/landscape.hpp"

namespace hopfield {
namespace {

double squared(double value) { return value * value; }

}  // namespace

Spot Landscape::locate(const Pattern& state, std::span<const double> values, std::optional<Spot> through) const {
  if (valleys_.empty()) return through.value_or(Spot{side() / 2, side() / 2});
  if (const auto valley = valley_of(state)) return valleys_[*valley].spot;
  if (through && place_at(*through).state == state) return *through;
  const auto memory_of = [&](const Slope& slope) -> const Pattern& { return *network_->memories()[slope.memory]; };
  for (const Slope& slope : slopes_) {
    if (memory_of(slope) == state) return slope.spot;
  }
  const Valley& nearest =
      *std::ranges::max_element(valleys_, {}, [&](const Valley& valley) { return overlap(valley.end.state, state); });
  double bearing = -std::numbers::pi / 2;
  const bool is_memory = nearest.end.match && nearest.end.match->kind == Match::Kind::memory;
  int best = is_memory ? overlap(nearest.end.state, state) : INT32_MIN;
  for (const Slope& slope : slopes_) {
    const int shared = overlap(memory_of(slope), state);
    if (&valleys_[slope.valley] != &nearest || shared <= best) continue;
    best = shared;
    bearing = slope.bearing;
  }
  if (through) bearing = std::atan2(through->y - nearest.spot.y, through->x - nearest.spot.x);
  return most_like(state, values, nearest.spot, bearing, 0.025);
}

Spot Landscape::most_like(const Pattern& state, std::span<const double> values, Spot from, double bearing,
                          double strictness) const {
  std::vector<float> wanted;
  wanted.reserve(valleys_.size());
  for (const Valley& valley : valleys_)
    wanted.push_back(static_cast<float>(overlap(valley.end.state, state)) / static_cast<float>(state.size()));
  // A coarser landscape has energies that are too dear to ask for between frames.
  const bool by_energy = side() >= LandscapeOptions::usual_side;
  const double energy = by_energy ? network_->energy(state, values) : 0;
  const double along_x = std::cos(bearing);
  const double along_y = std::sin(bearing);
  // The very bottom is kept for the valley's own state.
  const double kept_clear = squared(side() / 24.0);

  Spot best = from;
  double least = HUGE_VAL;
  for (int point = 0; point < side() * side(); ++point) {
    const Spot spot{point % side(), point / side()};
    const double x = spot.x - from.x;
    const double y = spot.y - from.y;
    const double off_line = squared(x) + squared(y) - squared(std::max(0.0, x * along_x + y * along_y));
    double cost = strictness * std::min(1.0, off_line / squared(side() / 40.0));
    if (by_energy) cost += squared((energies_[point] - energy) / (highest_ - lowest_));
    for (std::size_t k = 0; k < wanted.size() && cost < least; ++k) {
      const Spot bottom = valleys_[k].spot;
      if (squared(spot.x - bottom.x) + squared(spot.y - bottom.y) < kept_clear) cost = HUGE_VAL;
      cost += 2 * squared(likeness_[point * wanted.size() + k] - wanted[k]) / static_cast<double>(wanted.size());
    }
    if (cost >= least) continue;
    least = cost;
    best = spot;
  }
  return best;
}

}  // namespace hopfield
