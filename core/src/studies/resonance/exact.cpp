#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "hopfield/studies/resonance.hpp"
#include "network/simd/algebra.hpp"

// The chain's state is the number of neurons that agree with the memory, from 0 to N.
namespace hopfield {

// Outside the unnamed namespace, because a public coroutine's frame holds these.
using Numbers = std::vector<double>;

/// What one whole pulse does, for each count at its start.
struct PulseEffect {
  /// Row: the count before. Column: the count after.
  Numbers transition;
  Numbers misreading;
};

namespace {

/// Row: the count before one update. Column: the count after.
Numbers one_update(const Channel& channel, double pulse) {
  const int n = channel.neurons;
  const auto agreement = [&](int others) {
    const double drive = 2.0 * others / n + pulse;
    return 0.5 * std::erfc(-drive / (std::max(channel.sigma, 1e-12) * std::numbers::sqrt2));
  };
  Numbers matrix((n + 1) * (n + 1));
  for (int before = 0; before <= n; ++before) {
    const std::span<double> row = std::span(matrix).subspan(before * (n + 1), n + 1);
    const double stays = agreement(2 * before - n - 1);
    const double joins = agreement(2 * before - n + 1);
    row[0] = 1;
    for (int neuron = 0; neuron < n; ++neuron) {
      const double p = neuron < before ? stays : joins;
      for (int k = neuron + 1; k > 0; --k) row[k] = row[k] * (1 - p) + row[k - 1] * p;
      row[0] *= 1 - p;
    }
  }
  return matrix;
}

Numbers transposed(const Numbers& square, std::size_t side) {
  Numbers result(square.size());
  for (std::size_t i = 0; i < square.size(); ++i) result[i % side * side + i / side] = square[i];
  return result;
}

/// Works back from the end of the pulse. Row `total` of `chances` holds the chance of a misreading
/// for each present count, given that the counts so far in the window add up to `total`.
Routine find_misreading(const Channel& channel, bool paper, const Numbers& update, Numbers& chances) {
  const std::size_t n = channel.neurons;
  const std::size_t side = n + 1;
  const std::size_t window = channel.averaged_steps();
  const Numbers backwards = transposed(update, side);
  const auto most = static_cast<double>(n * window);
  for (std::size_t total = 0; total <= n * window; ++total) {
    const bool reads_paper = 2 * static_cast<double>(total) - most > channel.level * most;
    chances.resize(chances.size() + side, reads_paper == paper ? 0 : 1);
  }
  Numbers next(side);
  for (std::size_t step = window; step-- > 0;) {
    for (std::size_t total = 0; total <= n * step; ++total) {
      for (std::size_t count = 0; count <= n; ++count) next[count] = chances[(total + count) * side + count];
      simd::multiply(next, backwards, side, std::span(chances).subspan(total * side, side));
      co_yield Effort{side * side};
    }
  }
  chances.resize(side);
  for (std::size_t step = window; std::cmp_less(step, channel.pulse_length); ++step) {
    simd::multiply(chances, backwards, side, next);
    chances.swap(next);
  }
}

Routine find_effect(const Channel& channel, bool paper, PulseEffect& effect) {
  const std::size_t side = channel.neurons + 1;
  const Numbers update = one_update(channel, paper ? channel.amplitude : -channel.amplitude);
  effect.transition = update;
  Numbers product(update.size());
  for (int step = 1; step < channel.pulse_length; ++step) {
    simd::multiply(effect.transition, update, side, product);
    effect.transition.swap(product);
    co_yield Effort{side * side * side};
  }
  co_await find_misreading(channel, paper, update, effect.misreading);
}

}  // namespace

Routine ExactErrorRate::run() {
  if (signal_->unknown_count() > 0) co_yield failure(unknown_cells_refusal);
  std::array<PulseEffect, 2> effects;
  co_await find_effect(channel_, false, effects[0]);
  co_await find_effect(channel_, true, effects[1]);

  const std::size_t side = channel_.neurons + 1;
  Numbers counts(side);
  Numbers next(side);
  counts.back() = 1;
  // Along a run of equal cells the distribution soon stops changing, and so does the chance.
  const PulseEffect* settled_under = nullptr;
  double chance = 0;
  double errors = 0;
  for (std::size_t cell = 0; cell < signal_->size(); ++cell) {
    const PulseEffect& effect = effects[(*signal_)[cell] < 0 ? 1 : 0];
    if (&effect != settled_under) {
      chance = std::inner_product(counts.begin(), counts.end(), effect.misreading.begin(), 0.0);
      simd::multiply(counts, effect.transition, side, next);
      const bool settled =
          std::ranges::equal(counts, next, [](double a, double b) { return std::abs(a - b) <= 1e-13 * a; });
      settled_under = settled ? &effect : nullptr;
      counts.swap(next);
    }
    errors += chance;
    co_yield Effort{settled_under ? 5 : 30 + side * side};
  }
  rate_ = errors / static_cast<double>(signal_->size());
}

}  // namespace hopfield
