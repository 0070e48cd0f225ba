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
constexpr std::size_t variant_budget = 30'000'000;

Interval moved(Interval range, int from, int to) { return {.from = range.from + from, .to = range.to + to}; }

/// The part of the old grid that a map shows.
Interval shown_by(const AxisMap& map, Interval target) {
  return {.from = map[std::max(target.from, 0)].from, .to = map[std::min<int>(target.to, map.size()) - 1].to};
}

/// Whether the cue, whose ink lies in `box`, is just this memory with one side rubbed out.
bool is_piece_of(const Pattern& memory, const Pattern& cue, Box box) {
  if (distance(cue, memory) + cue.ink_count() != memory.ink_count()) return false;
  const Box across{{.to = cue.shape().width}, box.rows};
  const Box down{box.columns, {.to = cue.shape().height}};
  return std::cmp_equal(std::min(ink_within(memory, across), ink_within(memory, down)), cue.ink_count());
}

bool is_within_stretch(Box source, Box target) {
  const double stretch = static_cast<double>(target.columns.length()) * source.rows.length() /
                         (static_cast<double>(std::max(target.rows.length(), 1)) * source.columns.length());
  return stretch <= most_stretch && stretch * most_stretch >= 1;
}

bool is_visible(Box box, Shape shape) {
  const auto visible = [](Interval range, int length) { return std::max(range.from, 0) < std::min(range.to, length); };
  return visible(box.columns, shape.width) && visible(box.rows, shape.height);
}

/// One of a box's variants, and how many of its edges that moves. Each digit of `variant` in base 3 is for one edge.
std::pair<Box, int> varied(Box box, int variant, int step) {
  int edges = 0;
  const auto offset = [&](int digit) {
    const int choice = variant / digit % 3;
    edges += choice == 0 ? 0 : 1;
    return choice == 2 ? -step : choice * step;
  };
  const Box target{moved(box.columns, offset(1), offset(3)), moved(box.rows, offset(9), offset(27))};
  return {target, edges};
}

}  // namespace

/// Keeps the likest of a cue's moves. It is outside the unnamed namespace, because a public coroutine's frame holds it.
struct BestMove {
  const Pattern& cue;
  /// What a move must beat.
  double to_beat;
  AlignedCue& best;

  Effort try_move(Box source, Box target, std::span<const SharedPattern> memories, double cost) {
    const Shape shape = cue.shape();
    const AxisMap columns = stretch(source.columns, target.columns, shape.width);
    const AxisMap rows = stretch(source.rows, target.rows, shape.height);
    const auto move = [&](std::span<const Word> plane) {
      return plane.empty() ? BitPlane{} : resampled(plane, shape, columns, rows);
    };
    Pattern candidate = Pattern::from_planes(shape, move(cue.ink()), move(cue.unknown()));
    // Ink pushed off the edge counts against the move.
    const Box shown{shown_by(columns, target.columns), shown_by(rows, target.rows)};
    const double kept = std::sqrt(static_cast<double>(ink_within(cue, shown)) / static_cast<double>(cue.ink_count()));
    double score = 0;
    for (const SharedPattern& memory : memories) score = std::max(score, likeness(candidate, *memory) * kept - cost);
    if (score > to_beat) {
      to_beat = score;
      best = {.cue = std::move(candidate), .change = AlignedCue::Change::rescaled};
      if (source.columns.length() == target.columns.length() && source.rows.length() == target.rows.length()) {
        best.change = AlignedCue::Change::shifted;
        best.right = target.columns.from - source.columns.from;
        best.down = target.rows.from - source.rows.from;
      }
    }
    return {1000 + 2 * shape.cells() + memories.size() * (40 + 8 * cue.ink().size())};
  }
};

Routine Alignment::run() {
  const Shape shape = cue_.shape();
  if (memories_.empty() || cue_.ink_count() == 0 || std::min(shape.width, shape.height) < least_side) co_return;
  const Box drawn = ink_box(cue_);
  const bool partly_hidden = cue_.unknown_count() > 0;
  const bool fills_grid = drawn.columns.length() + drawn.rows.length() + 1 >= shape.width + shape.height;
  const bool damaged = fills_grid || partly_hidden || is_speckled(cue_);

  // A hidden part leaves the cue's own box unknown, and a blot has no shape to enlarge.
  const bool is_blot = std::cmp_equal(drawn.area(), cue_.ink_count()) &&
                       std::max(drawn.columns.length(), drawn.rows.length()) * 3 <= std::min(shape.width, shape.height);
  const bool scalable = !partly_hidden && !is_blot;

  double untouched = 0;
  std::map<Box, std::vector<SharedPattern>> by_box;
  for (const SharedPattern& memory : memories_) {
    if (is_piece_of(*memory, cue_, drawn)) co_return;
    untouched = std::max(untouched, likeness(cue_, *memory));
    if (const Box box = ink_box(*memory); scalable && is_within_stretch(drawn, box)) by_box[box].push_back(memory);
    set_progress(progress() + 0.3 / static_cast<double>(memories_.size()));
    co_yield Effort{400 + 64 * (memory->ink().size() + shape.height)};
  }
  BestMove moves{cue_, 1 - (1 - untouched) * (damaged ? mismatch_if_damaged : mismatch_if_drawn), result_};
  if (moves.to_beat >= (damaged ? 0.9 : 1)) co_return;

  const Box grid{{.to = shape.width}, {.to = shape.height}};
  for (int down = -reach; down <= reach; ++down) {
    for (int right = -reach; right <= reach; ++right) {
      const Box shifted{moved(grid.columns, right, right), moved(grid.rows, down, down)};
      if (shifted != grid) co_yield moves.try_move(grid, shifted, memories_, 0);
    }
    set_progress(progress() + 0.3 / (2 * reach + 1));
  }

  const int step = std::max(std::max(shape.width, shape.height) / 24, 1);
  const bool affordable = !damaged && by_box.size() * box_variants <= variant_budget / shape.cells();
  for (const auto& [box, members] : by_box) {
    for (int variant = 0; variant < (affordable ? box_variants : 1); ++variant) {
      const auto [target, edges] = varied(box, variant, step);
      if (target != drawn && is_visible(target, shape))
        co_yield moves.try_move(drawn, target, members, edges * edge_cost);
    }
    set_progress(progress() + 0.3 / static_cast<double>(by_box.size()));
  }
}

AlignedCue align(const Pattern& cue, std::span<const SharedPattern> memories) {
  Alignment alignment(cue, {memories.begin(), memories.end()});
  alignment.finish();
  return alignment.result();
}

}  // namespace hopfield
