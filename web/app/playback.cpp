#include "app/playback.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield::app {
namespace {

/// A flash is a change and its reversal; WCAG allows three a second, and this gives half that.
constexpr double held_seconds = 0.34;
constexpr double smooth_run_seconds = 0.9;

}  // namespace

void Playback::toggle() {
  playing_ = !playing_;
  if (playing_ && step_ >= course_.last_change) step_ = course_.first;
  waited_ = 0;
}

void Playback::seek(std::int64_t step) {
  step_ = std::clamp(step, course_.first, course_.last);
  playing_ = false;
}

void Playback::advance(double seconds) {
  if (!playing_) return;
  if (std::isinf(seconds)) return seek(course_.last);
  waited_ += seconds;
  const auto changing_steps = static_cast<double>(course_.last_change);
  const bool aligning = course_.first < 0 && step_ <= 0;
  if (aligning || course_.may_flash) {
    if (waited_ < held_seconds) return;
    const std::int64_t stride =
        aligning ? 1 : (course_.last_change + course_.held_pictures - 1) / course_.held_pictures;
    step_ += stride;
    if (stride > course_.sweep) step_ -= step_ % course_.sweep;
    waited_ = 0;
  } else {
    const double fitted_seconds = std::min(held_seconds, smooth_run_seconds / std::max(changing_steps, 1.0));
    const double step_seconds = course_.step_seconds > 0 ? course_.step_seconds : fitted_seconds;
    step_ += static_cast<std::int64_t>(waited_ / step_seconds);
    waited_ = std::fmod(waited_, step_seconds);
  }
  if (step_ >= course_.last_change) seek(course_.last);
}

}  // namespace hopfield::app
