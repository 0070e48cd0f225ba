#include "studies/landscape/slice.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace hopfield {
namespace {

constexpr std::size_t period = 16;
/// Among so few states, a blend of two anchors is often a third, and the surface would be all cliffs.
constexpr std::size_t most_unblended_cells = 25;

/// In hundredths of the plane, for each count of anchors. One more leaves the others near where they were.
constexpr std::array<std::array<Spot, Slice::most_anchors>, Slice::most_anchors> anchor_places{{
    {{{50, 50}}},
    {{{27, 50}, {73, 50}}},
    {{{26, 36}, {74, 36}, {50, 75}}},
    {{{27, 27}, {73, 27}, {73, 73}, {27, 73}}},
    {{{21, 23}, {79, 23}, {79, 77}, {21, 77}, {50, 50}}},
    {{{18, 30}, {82, 30}, {82, 70}, {18, 70}, {50, 25}, {50, 75}}},
    {{{32, 19}, {68, 19}, {68, 81}, {32, 81}, {50, 50}, {15, 50}, {85, 50}}},
    {{{17, 19}, {83, 19}, {83, 81}, {17, 81}, {50, 19}, {50, 81}, {33, 50}, {67, 50}}},
}};

double length_between(Spot a, Spot b) { return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)); }

}  // namespace

Slice::Shares::Shares(std::size_t cells, Random random)
    : cells_(std::min(cells, period * word_bits)), masks_((cells_ + 1) * period) {
  std::vector<std::uint32_t> order(cells_);
  std::iota(order.begin(), order.end(), 0U);
  random.shuffle(std::span(order));
  for (std::size_t level = 0; level < cells_; ++level) {
    Word* next = std::copy_n(&masks_[level * period], period, &masks_[(level + 1) * period]) - period;
    next[order[level] / word_bits] |= Word{1} << (order[level] % word_bits);
  }
}

const Word* Slice::Shares::under(double share) const {
  return &masks_[static_cast<std::size_t>(std::rint(share * static_cast<double>(cells_))) * period];
}

Slice::Slice(Shape shape, int side, std::span<Valley> anchors)
    : shape_(shape),
      anchors_(anchors),
      spacing_(side / 2.0),
      picks_(shape.cells(), Random(1, 1)),
      flips_(shape.cells(), Random(1, 2)),
      turns_((shape.cells() + word_bits - 1) / word_bits) {
  Random random(1, 3);
  for (std::size_t word = period; word < turns_.size(); ++word) turns_[word] = random.below(word_bits);
  for (std::size_t k = 0; k < anchors.size(); ++k) {
    const Spot place = anchor_places[anchors.size() - 1][k];
    anchors[k].spot = {(place.x * (side - 1) + 50) / 100, (place.y * (side - 1) + 50) / 100};
    for (std::size_t other = 0; other < k; ++other)
      spacing_ = std::min(spacing_, length_between(anchors[k].spot, anchors[other].spot));
  }
}

Place Slice::at(Spot spot) const {
  std::array<double, most_anchors> summed_weights{};
  double total = 0;
  const auto distance_to = [&](const Valley& anchor) { return length_between(spot, anchor.spot); };
  const auto closest = std::ranges::min_element(anchors_, {}, distance_to);
  const double nearest = anchors_.empty() ? spacing_ : std::min(spacing_, distance_to(*closest));
  if (nearest == 0) return {closest->end.state, closest->end.values};
  const std::size_t cells = shape_.cells();
  for (std::size_t k = 0; k < anchors_.size(); ++k) {
    const double distance = distance_to(anchors_[k]);
    if (cells > most_unblended_cells || &anchors_[k] == &*closest) total += 1 / (distance * std::sqrt(distance));
    summed_weights[k] = total;
  }
  // With a handful of cells, one flips early, or neighbouring valleys would touch.
  const double one_cell = 1 / static_cast<double>(cells);
  const double flipped_share = cells > 3 ? nearest / spacing_ / 2 : nearest > spacing_ / 3 ? one_cell : 0;
  const std::size_t words = turns_.size();
  const auto mask = [&](const Word* masks, std::size_t word) { return std::rotl(masks[word % period], turns_[word]); };
  const Word* flipped = flips_.under(flipped_share);
  std::vector<Word> ink(words);
  std::vector<Word> unknown;
  const bool grey = std::ranges::any_of(anchors_, [](const Valley& anchor) { return !anchor.end.values.empty(); });
  std::vector<double> values(grey ? cells : 0);
  for (std::size_t k = 0; k < anchors_.size(); ++k) {
    const Word* before = picks_.under(k == 0 ? 0 : summed_weights[k - 1] / total);
    const Word* up_to = picks_.under(summed_weights[k] / total);
    std::array<Word, period> copied{};
    for (std::size_t word = 0; word < period; ++word) copied[word] = up_to[word] & ~before[word];
    const Outcome& anchor = anchors_[k].end;
    const auto take = [&](std::span<const Word> from, std::vector<Word>& into) {
      if (!from.empty()) into.resize(words);
      for (std::size_t word = 0; word < from.size(); ++word) into[word] |= from[word] & mask(copied.data(), word);
    };
    take(anchor.state.ink(), ink);
    take(anchor.state.unknown(), unknown);
    for (std::size_t word = 0; word < words && !values.empty(); ++word) {
      for (Word left = mask(copied.data(), word); left != 0; left &= left - 1) {
        const auto bit = static_cast<unsigned>(std::countr_zero(left));
        const std::size_t cell = word * word_bits + bit;
        if (cell >= cells) break;
        const double value = anchor.values.empty() ? anchor.state[cell] : anchor.values[cell];
        values[cell] = ((mask(flipped, word) >> bit) & 1U) != 0 ? -value : value;
      }
    }
  }
  for (std::size_t word = 0; word < words; ++word) ink[word] ^= mask(flipped, word);
  return {Pattern::from_planes(shape_, std::move(ink), std::move(unknown)), std::move(values)};
}

}  // namespace hopfield
