// Tries the cue shifted, and rescaled into each memory's bounding box, and keeps the likest.
#include "hopfield/alignment.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "pattern/ink.hpp"

namespace hopfield {
namespace {

constexpr int reach = 2;
constexpr int shifts = (2 * reach + 1) * (2 * reach + 1);
/// Each edge of a box is also tried one step in and one step out.
constexpr int box_variants = 81;
/// Likeness lost for each edge so moved, since more freedom also flatters the wrong memory.
constexpr double edge_cost = 0.015;
/// A move must leave at most this share of the untouched cue's mismatch. A speckled or partly
/// hidden cue is damaged rather than misplaced, unless the evidence is strong.
constexpr double mismatch_if_drawn = 0.82;
constexpr double mismatch_if_damaged = 0.5;
constexpr int least_side = 5;
constexpr double most_stretch = 1.9;
/// In cells resampled or compared.
constexpr std::size_t slice_work = 300'000;
constexpr std::size_t variant_budget = 30'000'000;

Range moved(Range range, int from, int to) { return {.from = range.from + from, .to = range.to + to}; }

/// The part of the old grid that a map shows.
Range shown_by(const AxisMap& map, Range target) {
  return {.from = map[std::max(target.from, 0)].from, .to = map[std::min<int>(target.to, map.size()) - 1].to};
}

}  // namespace

class Alignment::Search {
 public:
  Search(Pattern cue, std::vector<SharedPattern> memories)
      : best{.cue = cue},
        cue_(std::move(cue)),
        shape_(cue_.shape()),
        box_(ink_box(cue_)),
        memories_(std::move(memories)) {
    const bool fills_grid = box_.columns.length() + box_.rows.length() + 1 >= shape_.width + shape_.height;
    damaged_ = fills_grid || cue_.unknown_count() > 0 || is_speckled(cue_);
    finished = memories_.empty() || cue_.ink_count() == 0 || std::min(shape_.width, shape_.height) < least_side;
  }

  void advance() {
    for (work_ = 0; work_ < slice_work && !finished;) {
      if (all_.size() < memories_.size()) {
        survey_memory();
      } else if (shift_ < shifts) {
        try_shift(shift_ % (2 * reach + 1) - reach, shift_ / (2 * reach + 1) - reach);
        ++shift_;
      } else if (group_ != groups_.end()) {
        try_next_box();
      } else {
        finished = true;
      }
    }
  }

  [[nodiscard]] double progress() const {
    const double surveyed = static_cast<double>(all_.size()) / static_cast<double>(memories_.size() + 1);
    const double boxes = static_cast<double>(groups_done_) / static_cast<double>(groups_.size() + 1);
    return finished ? 1 : (surveyed + static_cast<double>(shift_) / shifts + boxes) / 3;
  }

  AlignedCue best;
  bool finished;

 private:
  void survey_memory() {
    const Pattern& memory = *memories_[all_.size()];
    all_.push_back(&memory);
    untouched_ = std::max(untouched_, likeness(cue_, memory));
    work_ += 200 + 32 * (memory.ink().size() + shape_.height);
    // A hidden part leaves the cue's own box unknown.
    if (const Box box = ink_box(memory); cue_.unknown_count() == 0 && is_within_stretch(box))
      groups_[box].push_back(&memory);
    finished = is_piece_of(memory);
    if (finished || all_.size() < memories_.size()) return;
    best_likeness_ = 1 - (1 - untouched_) * (damaged_ ? mismatch_if_damaged : mismatch_if_drawn);
    finished = best_likeness_ >= (damaged_ ? 0.9 : 1);
    group_ = groups_.begin();
  }

  /// Whether the cue is just this memory with one side rubbed out.
  [[nodiscard]] bool is_piece_of(const Pattern& memory) const {
    if (distance(cue_, memory) + cue_.ink_count() != memory.ink_count()) return false;
    const Box across{{.to = shape_.width}, box_.rows};
    const Box down{box_.columns, {.to = shape_.height}};
    return std::cmp_equal(std::min(ink_within(memory, across), ink_within(memory, down)), cue_.ink_count());
  }

  [[nodiscard]] bool is_within_stretch(Box box) const {
    const double stretch = static_cast<double>(box.columns.length()) * box_.rows.length() /
                           (static_cast<double>(std::max(box.rows.length(), 1)) * box_.columns.length());
    return stretch <= most_stretch && stretch * most_stretch >= 1;
  }

  void try_shift(int right, int down) {
    const Box grid{{.to = shape_.width}, {.to = shape_.height}};
    if (right != 0 || down != 0)
      try_move(grid, {moved(grid.columns, right, right), moved(grid.rows, down, down)}, all_, 0);
  }

  void try_next_box() {
    const auto& [box, members] = *group_;
    const int step = std::max(std::max(shape_.width, shape_.height) / 24, 1);
    int edges = 0;
    const auto offset = [&](int digit) {
      const int choice = variant_ / digit % 3;
      edges += choice == 0 ? 0 : 1;
      return choice == 2 ? -step : choice * step;
    };
    const Box target{moved(box.columns, offset(1), offset(3)), moved(box.rows, offset(9), offset(27))};
    const auto visible = [](Range range, int length) { return std::max(range.from, 0) < std::min(range.to, length); };
    if (target != box_ && visible(target.columns, shape_.width) && visible(target.rows, shape_.height))
      try_move(box_, target, members, edges * edge_cost);
    const bool affordable = !damaged_ && groups_.size() * box_variants <= variant_budget / shape_.cells();
    if (affordable && ++variant_ < box_variants) return;
    variant_ = 0;
    ++group_;
    ++groups_done_;
  }

  void try_move(Box source, Box target, std::span<const Pattern* const> memories, double cost) {
    const AxisMap columns = stretch(source.columns, target.columns, shape_.width);
    const AxisMap rows = stretch(source.rows, target.rows, shape_.height);
    const auto move = [&](std::span<const Word> plane) {
      return plane.empty() ? BitPlane{} : resampled(plane, shape_, columns, rows);
    };
    Pattern candidate = Pattern::from_planes(shape_, move(cue_.ink()), move(cue_.unknown()));
    // Ink pushed off the edge counts against the move.
    const Box shown{shown_by(columns, target.columns), shown_by(rows, target.rows)};
    const double kept = std::sqrt(static_cast<double>(ink_within(cue_, shown)) / static_cast<double>(cue_.ink_count()));
    double score = 0;
    for (const Pattern* memory : memories) score = std::max(score, likeness(candidate, *memory) * kept - cost);
    work_ += 500 + shape_.cells() + memories.size() * (20 + 4 * cue_.ink().size());
    if (score <= best_likeness_) return;
    best_likeness_ = score;
    const bool shifted =
        source.columns.length() == target.columns.length() && source.rows.length() == target.rows.length();
    best = {.cue = std::move(candidate),
            .change = shifted ? AlignedCue::Change::shifted : AlignedCue::Change::rescaled};
    if (!shifted) return;
    best.right = target.columns.from - source.columns.from;
    best.down = target.rows.from - source.rows.from;
  }

  Pattern cue_;
  Shape shape_;
  Box box_;
  bool damaged_;
  std::vector<SharedPattern> memories_;
  /// The memories surveyed so far, and those of each bounding box.
  std::vector<const Pattern*> all_;
  std::map<Box, std::vector<const Pattern*>> groups_;
  std::map<Box, std::vector<const Pattern*>>::const_iterator group_;
  std::size_t groups_done_ = 0;
  int shift_ = 0;
  int variant_ = 0;
  double untouched_ = 0;
  /// What a move must beat.
  double best_likeness_ = 0;
  std::size_t work_ = 0;
};

Alignment::Alignment(Pattern cue, std::vector<SharedPattern> memories)
    : search_(std::make_unique<Search>(std::move(cue), std::move(memories))) {}
Alignment::~Alignment() = default;

void Alignment::advance() { search_->advance(); }
bool Alignment::done() const { return search_->finished; }
double Alignment::progress() const { return search_->progress(); }
const AlignedCue& Alignment::result() const { return search_->best; }

AlignedCue align(const Pattern& cue, std::span<const SharedPattern> memories) {
  Alignment alignment(cue, {memories.begin(), memories.end()});
  alignment.finish();
  return alignment.result();
}

}  // namespace hopfield
