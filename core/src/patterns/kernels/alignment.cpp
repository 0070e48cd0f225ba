#include "hopfield/alignment.hpp"

#include <cmath>

#include "patterns/resample.hpp"

namespace hopfield {
namespace {

constexpr int shifts = 25;

}  // namespace

Alignment::Alignment(Pattern cue, std::vector<SharedPattern> memories)
    : cue_(std::move(cue)), memories_(std::move(memories)) {
  consider({.cue = cue_});
}

void Alignment::consider(AlignedCue candidate) {
  double score = 0;
  for (const SharedPattern& memory : memories_) {
    int common = 0;
    for (std::size_t word = 0; word < cue_.ink().size(); ++word)
      common += std::popcount(candidate.cue.ink()[word] & memory->ink()[word]);
    score = std::max(score, common / std::sqrt(1.0 + static_cast<double>(memory->ink_count())));
  }
  if (score <= best_score_ * 1.1) return;
  best_score_ = score;
  best_ = std::move(candidate);
}

void Alignment::advance() {
  const Shape shape = cue_.shape();
  const int right = step_ % 5 - 2;
  const int down = step_ / 5 - 2;
  const AxisMap columns = stretch({.to = shape.width}, {.from = right, .to = shape.width + right}, shape.width);
  const AxisMap rows = stretch({.to = shape.height}, {.from = down, .to = shape.height + down}, shape.height);
  consider({.cue = Pattern::from_planes(shape, sampled(cue_.ink(), shape, columns, rows)),
            .change = AlignedCue::Change::shifted,
            .right = right,
            .down = down});
  ++step_;
}

bool Alignment::done() const { return step_ == shifts || cue_.unknown_count() > 0; }
double Alignment::progress() const { return static_cast<double>(step_) / shifts; }
const AlignedCue& Alignment::result() const { return best_; }

AlignedCue align(const Pattern& cue, std::span<const SharedPattern> memories) {
  Alignment alignment(cue, {memories.begin(), memories.end()});
  alignment.finish();
  return alignment.result();
}

}  // namespace hopfield
