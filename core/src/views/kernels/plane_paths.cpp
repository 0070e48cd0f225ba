#include <algorithm>
#include <cmath>

#include "hopfield/views/plane.hpp"

namespace hopfield {
namespace {

constexpr int most_steps = 2000;
constexpr double stillness = 1e-9;

double gap(PlanePoint a, PlanePoint b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

}  // namespace

PlanePoint PlaneNetwork::field(PlanePoint state) const {
  return {w_xx_ * state.x + w_xy_ * state.y + bias_.x, w_xy_ * state.x + w_yy_ * state.y + bias_.y};
}

PlanePoint PlaneNetwork::step(PlanePoint state) const {
  const PlanePoint next = field(state);
  return {std::clamp(next.x, -1.0, 1.0), std::clamp(next.y, -1.0, 1.0)};
}

double PlaneNetwork::energy(PlanePoint state) const {
  const PlanePoint input = field(state);
  return (state.x * (state.x - input.x - bias_.x) + state.y * (state.y - input.y - bias_.y)) / 2;
}

std::vector<PlanePoint> PlaneNetwork::path(PlanePoint start) const {
  std::vector<PlanePoint> points{start};
  while (points.size() <= most_steps && !rests_at(points.back())) points.push_back(step(points.back()));
  return points;
}

std::size_t PlaneNetwork::destination(PlanePoint start) const {
  PlanePoint state = start;
  for (int count = 0; count < most_steps; ++count) {
    const PlanePoint before = std::exchange(state, step(state));
    if (gap(before, state) < stillness) break;
  }
  const auto away = [state](const Equilibrium& equilibrium) { return gap(equilibrium.point, state); };
  return std::ranges::min_element(equilibria_, {}, away) - equilibria_.begin();
}

bool PlaneNetwork::rests_at(PlanePoint state) const { return gap(step(state), state) < stillness; }

}  // namespace hopfield
