#pragma once

#include <cstdint>

namespace hopfield::app {

/// Which step of a finished run is shown, and how that moves with time.
class Playback {
 public:
  struct Course {
    /// -1 where the run begins with an alignment, whose step shows the cue as drawn; else 0.
    std::int64_t first = 0;
    /// After this step nothing changes, so playing jumps from it to `last`.
    std::int64_t last_change = 0;
    std::int64_t last = 0;
    /// Cells may switch back and forth, so pictures must not follow each other fast enough to flash.
    bool may_flash = false;
    /// How many pictures a run that may flash is shown in.
    std::int64_t held_pictures = 8;
    /// Pictures that are further apart than this many steps fall on its multiples.
    std::int64_t sweep = 1;
    /// A steady pace. At 0, the whole run takes about a second.
    double step_seconds = 0;
    /// A view's verdict waits until the steps have been seen.
    bool withholds_verdict = false;
  };

  Playback() = default;
  explicit Playback(Course course) : course_(course), step_(course.first), playing_(true) {}

  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] std::int64_t step() const { return step_; }
  [[nodiscard]] bool playing() const { return playing_; }

  /// Pauses, or plays on: from the start, if it stands at the end.
  void toggle();
  /// Also pauses.
  void seek(std::int64_t step);
  void advance(double seconds);

 private:
  Course course_;
  std::int64_t step_ = 0;
  bool playing_ = false;
  double waited_ = 0;
};

}  // namespace hopfield::app
