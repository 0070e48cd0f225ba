#include "app/recall/landscape_lens.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "app/recall/drawing.hpp"

namespace hopfield::app {
namespace {

/// Moves a share of the way, or all of it when little is left. Returns whether some is.
bool approach(float& value, float goal, float share) {
  value += (goal - value) * share;
  if (std::abs(goal - value) < 0.003F) value = goal;
  return value != goal;
}

/// The steeper a valley's near wall, the shallower the surface must be drawn for its floor to show.
float visible_depth(const Landscape& map, const std::vector<float>& heights) {
  const int side = map.side();
  float steepest = 0.1F;
  for (const Valley& valley : map.valleys()) {
    const auto height = [&](int down) { return heights[(valley.spot.y + down) * side + valley.spot.x]; };
    for (int down = side / 8; valley.spot.y + down < side; ++down)
      steepest = std::max(steepest, (height(down) - height(0)) * static_cast<float>(side) / static_cast<float>(down));
  }
  return std::clamp(0.85F / steepest, 0.12F, 0.45F);
}

}  // namespace

void LandscapeLens::drop_map() {
  map_.reset();
  basins_.reset();
  ball_state_.reset();
  trail_.clear();
  pressed_.reset();
}

void LandscapeLens::follow(Workspace& workspace) {
  const Document& document = workspace.document();
  const bool in_view = is_in_view(Lens::landscape, document, workspace.presentation);
  if (!in_view) scene_.heights.clear();
  const SharedNetwork network = in_view ? trained_.network() : nullptr;
  if (network != network_ || document.recall.update != update_ || document.recall.seed != seed_) {
    network_ = network;
    update_ = document.recall.update;
    seed_ = document.recall.seed;
    visitor_.reset();
    drop_map();
  }
  if (document.drawing != loaded_) pressed_.reset();
  if (!network_ || run_.timeline() == nullptr) return;
  const Outcome& end = *run_.timeline()->outcome();
  if ((visitor_ && visitor_->state == end.state) || (map() != nullptr && map()->valley_of(end.state))) return;
  visitor_ = place_of(end);
  drop_map();
}

bool LandscapeLens::work(Workspace& workspace) {
  if (!network_) return false;
  if (!map_)
    map_ =
        std::make_shared<Landscape>(network_, LandscapeOptions{.update = update_, .seed = seed_, .visitor = visitor_});
  if (!map_->done()) {
    map_->advance();
    if (map() != nullptr) take_heights();
    return true;
  }
  if (map() == nullptr) return false;
  if (place_ball(workspace.document())) return true;
  if (!from_above() || basins() != nullptr) return false;
  if (!basins_) basins_.emplace(map_, update_, seed_);
  basins_->advance();
  return true;
}

void LandscapeLens::take_heights() {
  const Landscape& map = *map_;
  const double range = map.highest() - map.lowest();
  goal_.heights.clear();
  for (const double energy : map.energies())
    goal_.heights.push_back(range > 1e-9 ? static_cast<float>((energy - map.lowest()) / range) : 1);
  goal_.depth = visible_depth(map, goal_.heights);
  scene_.side = map.side();
  if (scene_.heights.size() != goal_.heights.size()) {
    scene_.heights = goal_.heights;
    scene_.depth = goal_.depth;
  }
  digging_ = scene_.heights != goal_.heights;
}

bool LandscapeLens::place_ball(const Document& document) {
  const Timeline* timeline = run_.timeline();
  const Pattern& state = timeline != nullptr ? run_.shown().state : *document.drawing;
  const std::int64_t step = timeline != nullptr ? run_.playback().step() : INT64_MIN;
  if (ball_state_ == state && ball_step_ == step) return false;
  const bool appears = trail_.empty() && !digging_;
  ball_state_ = state;
  ball_step_ = step;
  trail_.clear();
  if (timeline == nullptr && state == Pattern(state.shape()) && !pressed_) return true;
  if (timeline != nullptr) {
    for (const Moment& moment : timeline->filmstrip()) {
      if (moment.step < step) trail_.push_back(map_->locate(moment.state, moment.values, pressed_));
    }
  }
  trail_.push_back(
      map_->locate(state, timeline != nullptr ? run_.shown().values : std::span<const double>(), pressed_));
  const auto steps = static_cast<float>(map_->side() - 1);
  goal_.ball_x = static_cast<float>(trail_.back().x) / steps;
  goal_.ball_y = static_cast<float>(trail_.back().y) / steps;
  if (appears) {
    scene_.ball_x = goal_.ball_x;
    scene_.ball_y = goal_.ball_y;
  }
  return true;
}

bool LandscapeLens::animate(Workspace& /*workspace*/, double seconds) {
  if (scene_.heights.empty()) return false;
  const auto share = [&](double per_second) { return static_cast<float>(1 - std::exp(-per_second * seconds)); };
  const float slowly = share(run_.slow_motion ? 2 : 5.5);
  const float quickly = share(run_.slow_motion ? 4 : 11);
  if (std::exchange(digging_, false)) {
    for (std::size_t i = 0; i < scene_.heights.size(); ++i)
      digging_ |= approach(scene_.heights[i], goal_.heights[i], slowly);
  }
  approach(scene_.depth, goal_.depth, slowly);
  approach(scene_.turn, goal_.turn, quickly);
  approach(scene_.tilt, goal_.tilt, quickly);
  const bool rolls_across = approach(scene_.ball_x, goal_.ball_x, quickly);
  return approach(scene_.ball_y, goal_.ball_y, quickly) || rolls_across || moving();
}

bool LandscapeLens::moving() const {
  return digging_ || scene_.depth != goal_.depth || scene_.turn != goal_.turn || scene_.tilt != goal_.tilt;
}

const Job* LandscapeLens::job() const {
  if (map_ && !map_->done()) return map_.get();
  return from_above() && basins_ && !basins_->done() ? &*basins_ : nullptr;
}

std::string LandscapeLens::refusal() const {
  return map_ && map_->done() && !map_->status() ? map_->status().error() : "";
}

void LandscapeLens::look_from_above(bool above) {
  constexpr float quarter = std::numbers::pi_v<float> / 2;
  goal_.tilt = above ? 1 : 0;
  goal_.turn = std::round(goal_.turn / quarter) * quarter + (above ? 0 : Scene().turn);
}

void LandscapeLens::turn_by(float radians, bool at_once) {
  goal_.turn += radians;
  if (at_once) scene_.turn = goal_.turn;
}

void LandscapeLens::load(Workspace& workspace, Spot spot) {
  if (map() == nullptr) return;
  set_drawing(workspace, share(map_->place_at(spot).state));
  loaded_ = workspace.document().drawing;
  pressed_ = spot;
  ball_state_.reset();
}

}  // namespace hopfield::app
