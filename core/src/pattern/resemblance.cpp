// The tests are described, with the rates that they give, in docs/patterns.md.
#include "pattern/resemblance.hpp"

#include <algorithm>
#include <cmath>

#include "pattern/ink.hpp"

namespace hopfield {
namespace {

/// A correlation that needs no further test.
constexpr double evident = 0.9;
/// How often pure noise may pass for one of the memories.
constexpr double false_alarms = 0.02;
/// Up to this size a pattern has no shape to speak of.
constexpr std::size_t most_tiny_cells = 20;
/// On a small grid hardly any cue could beat chance, so no more than this is asked.
constexpr double most_asked = 0.45;
constexpr double least_if_damaged = 0.55;
constexpr double least_intact_side = 0.4;
constexpr double least_for_pictures = 0.75;
/// A larger drawing is shrunk to the size of a built-in letter, at which a hand is off by about a cell.
constexpr int largest_unshrunk = 12;
constexpr int shrunk_side = 8;
constexpr double least_for_drawings = 0.23;
constexpr double unmatched_cost = 3;
constexpr double rescaling_cost = 0.1;

/// Counts over the cells that the cue knows.
struct Tally {
  double cells = 0;
  double in_cue = 0;
  double in_memory = 0;
  double in_both = 0;

  [[nodiscard]] double differing() const { return in_cue + in_memory - 2 * in_both; }
  [[nodiscard]] double correlation() const {
    const double spread = in_cue * (cells - in_cue) * in_memory * (cells - in_memory);
    if (spread == 0) return cells > 0 && differing() == 0 ? 1 : 0;
    return (cells * in_both - in_cue * in_memory) / std::sqrt(spread);
  }
};

Tally tally(const Pattern& cue, const Pattern& memory) {
  int unknown = 0;
  int in_cue = 0;
  int in_memory = 0;
  int in_both = 0;
  for (std::size_t word = 0; word < cue.ink().size(); ++word) {
    const Word known = cue.unknown().empty() ? ~Word{0} : ~cue.unknown()[word];
    unknown += std::popcount(~known);
    in_cue += std::popcount(cue.ink()[word]);
    in_memory += std::popcount(memory.ink()[word] & known);
    in_both += std::popcount(cue.ink()[word] & memory.ink()[word]);
  }
  return {static_cast<double>(cue.size()) - unknown, 1.0 * in_cue, 1.0 * in_memory, 1.0 * in_both};
}

/// Whether the correlation is more than noise reaches with the likest of that many memories.
bool beats_chance(double correlation, double known, std::size_t cells, std::size_t memories) {
  const double squared_deviations = correlation * correlation * known;
  return correlation > 0 && (squared_deviations >= most_asked * most_asked * static_cast<double>(cells) ||
                             squared_deviations >= 2 * std::log(static_cast<double>(memories) / false_alarms));
}

/// Whether the differing cells lie apart, as noise leaves them, rather than in strokes and patches.
/// `grain` is the size of one speck.
bool differs_by_noise(const Pattern& cue, const Pattern& memory, const Tally& counts, Shape grain = {1, 1}) {
  const std::span ink = cue.ink();
  const std::span stored = memory.ink();
  const std::span unknown = cue.unknown();
  const auto differing = [=](std::size_t word) {
    return (ink[word] ^ stored[word]) & (unknown.empty() ? ~Word{0} : ~unknown[word]);
  };
  const auto right = static_cast<std::size_t>(grain.width);
  const std::size_t down = cue.shape().index(0, grain.height);
  int touching = 0;
  // Pairs that wrap round a row's end are as independent as any under noise, so they may stay.
  for (const std::size_t step : {right, down - right, down, down + right}) {
    if (step == 0) continue;
    const std::size_t offset = step % word_bits;
    Word later = 0;
    for (std::size_t ahead = ink.size(); ahead-- > step / word_bits;) {
      const Word cells = differing(ahead);
      const Word neighbours = cells >> offset | later << 1U << (word_bits - 1 - offset);
      touching += std::popcount(differing(ahead - step / word_bits) & neighbours);
      later = cells;
    }
  }
  const double share = counts.differing() / counts.cells;
  const double pairs = 4 * counts.cells;
  const double clumping = (touching / pairs - share * share) / (share * (1 - share));
  // Noise weakens the clumping of a real difference by the square of what it does to the correlation.
  return clumping <=
         1.5 / std::sqrt(pairs / static_cast<double>(grain.cells())) + 0.1 * std::pow(counts.correlation(), 2);
}

/// As opposed to a drawing, which is mostly paper.
bool is_picture(const Pattern& memory) { return 3 * memory.ink_count() > memory.size(); }

/// Enlarging a noisy letter makes blocks of its specks.
bool differs_by_enlarged_noise(const Pattern& cue, const Pattern& memory, const Tally& counts) {
  const Shape grain{(cue.shape().width + 9) / 10, (cue.shape().height + 9) / 10};
  return grain.cells() > 1 && !is_picture(memory) && counts.correlation() >= least_if_damaged &&
         differs_by_noise(cue, memory, counts, grain);
}

/// Whether one side of the grid, with a fair part of the memory's ink, is as in the memory.
bool has_intact_side(const Pattern& cue, const Pattern& memory) {
  const Shape shape = cue.shape();
  BitPlane differing = blank_plane(shape);
  for (std::size_t word = 0; word < differing.size(); ++word) differing[word] = cue.ink()[word] ^ memory.ink()[word];
  const Box damage = ink_box(Pattern::from_planes(shape, std::move(differing)));
  const Interval columns{.to = shape.width};
  const Interval rows{.to = shape.height};
  const auto sides = {Box{{.to = damage.columns.from}, rows}, Box{{damage.columns.to, shape.width}, rows},
                      Box{columns, {.to = damage.rows.from}}, Box{columns, {damage.rows.to, shape.height}}};
  return std::ranges::any_of(sides, [&](Box side) {
    return side.area() >= least_intact_side * static_cast<double>(shape.cells()) &&
           ink_within(memory, side) >= least_intact_side * static_cast<double>(memory.ink_count());
  });
}

Interval spanning(Interval a, Interval b) { return {.from = std::min(a.from, b.from), .to = std::max(a.to, b.to)}; }

/// That part of a pattern's ink, shrunk if it is large.
Pattern sketch(const Pattern& pattern, Box box) {
  const auto side = [](Interval range) { return range.length() > largest_unshrunk ? shrunk_side : range.length(); };
  const Shape shape{side(box.columns), side(box.rows)};
  return Pattern::from_planes(
      shape, resampled(pattern.ink(), pattern.shape(), stretch(box.columns, {.to = shape.width}, shape.width),
                       stretch(box.rows, {.to = shape.height}, shape.height)));
}

/// Looks only within the box around both, since shared margins make any two drawings correlate.
bool is_redrawn(const Pattern& cue, const Pattern& memory, Tally counts, bool rescaled) {
  const Pattern seen = known_part(memory, cue);
  const Box drawn = ink_box(cue);
  const Box stored = ink_box(seen);
  const Box box{spanning(drawn.columns, stored.columns), spanning(drawn.rows, stored.rows)};
  counts.cells = std::min<double>(counts.cells, box.area());
  const bool is_large = std::max(box.columns.length(), box.rows.length()) > largest_unshrunk;
  const double cost = rescaled ? rescaling_cost : 0;
  if (is_large && is_picture(memory)) return counts.correlation() - cost >= least_for_pictures;
  if (counts.correlation() <= 0) return false;
  const Pattern a = sketch(cue, box);
  const Pattern b = sketch(seen, box);
  return tally(a, b).correlation() - unmatched_cost * unmatched_strokes(a, b) - cost >= least_for_drawings;
}

double stray_share(const Pattern& pattern, const Pattern& other) {
  const Shape shape = pattern.shape();
  double strays = 0;
  for (int row = 0; row < shape.height; ++row) {
    for (int column = 0; column < shape.width; ++column) {
      if (pattern[shape.index(column, row)] > 0 && ink_within(other, around(column, row, shape)) == 0) ++strays;
    }
  }
  return strays / std::max<double>(1, static_cast<double>(pattern.ink_count()));
}

}  // namespace

double unmatched_strokes(const Pattern& a, const Pattern& b) { return stray_share(a, b) + stray_share(b, a); }

bool resembles(const Pattern& cue, const Pattern& memory, Search search) {
  const Tally counts = tally(cue, memory);
  const auto ink = cue.unknown().empty() ? static_cast<std::size_t>(counts.in_memory) : memory.ink_count();
  // On a grid to draw on, a dot is no evidence unless it is all that the memory has.
  const bool is_drawn = std::min(cue.shape().width, cue.shape().height) > 2;
  if (counts.cells == 0 || (is_drawn && counts.in_cue < std::min<double>(2, static_cast<double>(ink)))) return false;
  // Correlation says little of a few cells, and nothing of a memory of one colour.
  if (cue.size() <= most_tiny_cells || ink == 0 || ink == memory.size()) return 3 * counts.differing() <= counts.cells;
  const double correlation = counts.correlation();
  if (correlation >= evident) return true;
  if (!beats_chance(correlation, counts.cells, cue.size(), search.memories)) return false;
  // Among all its moves, a few thin strokes will find one that leaves the differences scattered.
  const bool in_place = search.change == AlignedCue::Change::none;
  const bool keeps_ink = 3 * counts.in_both >= counts.in_memory;
  if (keeps_ink && differs_by_noise(cue, memory, counts) && (in_place || is_speckled(cue))) return true;
  if (in_place && counts.in_both == counts.in_cue && correlation >= least_if_damaged) return true;
  if (in_place && (has_intact_side(cue, memory) || differs_by_enlarged_noise(cue, memory, counts))) return true;
  return is_redrawn(cue, memory, counts, search.change == AlignedCue::Change::rescaled);
}

}  // namespace hopfield
