#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/recall/recall_run.hpp"
#include "hopfield/studies/landscape.hpp"

namespace hopfield::app {

/// The landscape as it is drawn, on its way from one map or viewpoint to the next.
struct Scene {
  int side = 0;
  /// Row by row, from 0 at the lowest energy to 1 at the highest.
  std::vector<float> heights;
  /// How deep the surface can be drawn, as a share of its width, with its valleys still in sight.
  float depth = 0.4F;
  /// In radians.
  float turn = -0.16F;
  /// 0 from the side, 1 from above.
  float tilt = 0;
  /// On the plane, from 0 to 1.
  float ball_x = 0.5F;
  float ball_y = 0.5F;
};

/// Keeps a landscape of the trained network while that lens is in view, with a ball at the state shown.
class LandscapeLens : public Activity {
 public:
  LandscapeLens(const TrainedNetwork& trained, const RecallRun& run) : trained_(trained), run_(run) {}

  void follow(Workspace& workspace) override;
  bool work(Workspace& workspace) override;
  bool animate(Workspace& workspace, double seconds) override;

  /// Null unless it is finished and of the present network. Until then `scene` is of the last one, or empty.
  [[nodiscard]] const Landscape* map() const { return map_ && map_->done() && map_->status() ? map_.get() : nullptr; }
  /// Null unless a map or its basins are being worked out.
  [[nodiscard]] const Job* job() const;
  /// Why this network has no landscape, or empty.
  [[nodiscard]] std::string refusal() const;
  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// Whether the surface or the viewpoint is still changing.
  [[nodiscard]] bool moving() const;
  /// Where the ball has been since the run began, and last where it is. Empty where there is no ball.
  [[nodiscard]] const std::vector<Spot>& trail() const { return trail_; }
  /// Null unless they are finished and the view is from above.
  [[nodiscard]] const Basins* basins() const {
    return from_above() && basins_ && basins_->done() ? &*basins_ : nullptr;
  }

  [[nodiscard]] bool from_above() const { return goal_.tilt > 0; }
  void look_from_above(bool above);
  /// `at_once` follows a hand.
  void turn_by(float radians, bool at_once);
  /// Makes the state at that point of the map the drawing.
  void load(Workspace& workspace, Spot spot);

 private:
  void drop_map();
  void take_heights();
  bool place_ball(const Document& document);

  const TrainedNetwork& trained_;
  const RecallRun& run_;
  SharedNetwork network_;
  Update update_ = Update::shuffled;
  std::uint32_t seed_ = 0;
  /// Where the last run ended, if the map had to be made again to show it.
  std::optional<Place> visitor_;
  std::shared_ptr<Landscape> map_;
  std::optional<Basins> basins_;

  Scene scene_;
  Scene goal_;
  bool digging_ = false;
  std::optional<Pattern> ball_state_;
  std::int64_t ball_step_ = 0;
  std::vector<Spot> trail_;
  /// The point that the drawing was loaded from.
  std::optional<Spot> pressed_;
  SharedPattern loaded_;
};

}  // namespace hopfield::app
