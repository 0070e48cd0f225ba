#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hopfield/pattern.hpp"
#include "hopfield/routine.hpp"

namespace hopfield {

/// A cue moved or rescaled to lie over a memory. Choosing it consults the memories, so it does
/// part of the recognising.
struct AlignedCue {
  enum class Change : std::uint8_t { none, shifted, rescaled };

  Pattern cue;
  Change change = Change::none;
  /// Cells moved, for `shifted`.
  int right = 0;
  int down = 0;
};

class Alignment : public RoutineJob {
 public:
  Alignment(Pattern cue, std::vector<SharedPattern> memories) : cue_(std::move(cue)), memories_(std::move(memories)) {}
  /// Once done.
  [[nodiscard]] const AlignedCue& result() const { return result_; }

 private:
  Routine run() override;

  Pattern cue_;
  std::vector<SharedPattern> memories_;
  AlignedCue result_{.cue = cue_};
};

/// An alignment, run to its end.
AlignedCue align(const Pattern& cue, std::span<const SharedPattern> memories);

}  // namespace hopfield
