#include "studies/experiments/heat_bath.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "network/response.hpp"
#include "network/simd/vectors.hpp"

namespace hopfield {
namespace {

using namespace simd;

constexpr std::size_t lanes = 8;

int dot(const std::int16_t* a, const std::int16_t* b, std::size_t count) {
  auto sums = hn::Zero(i32);
  for (std::size_t k = 0; k < count; k += lanes) {
    sums += hn::WidenMulPairwiseAdd(i32, hn::LoadU(i16, a + k), hn::LoadU(i16, b + k));
  }
  return hn::ReduceSum(i32, sums);
}

void add_scaled(std::int16_t* to, const std::int16_t* from, int scale, std::size_t count) {
  const auto factor = hn::Set(i16, static_cast<std::int16_t>(scale));
  for (std::size_t k = 0; k < count; k += lanes) {
    hn::StoreU(hn::LoadU(i16, to + k) + factor * hn::LoadU(i16, from + k), i16, to + k);
  }
}

}  // namespace

HeatBath::HeatBath(std::size_t neurons, std::size_t memories)
    : neurons_(neurons),
      memories_(static_cast<int>(memories)),
      stride_((memories + lanes - 1) / lanes * lanes),
      columns_(neurons * stride_),
      overlaps_(stride_),
      order_(neurons) {
  assert(neurons <= most_neurons && neurons * memories <= most_cells);
  std::iota(order_.begin(), order_.end(), 0);
}

void HeatBath::store(std::size_t index, const Pattern& memory) {
  for (std::size_t i = 0; i < neurons_; ++i) columns_[i * stride_ + index] = memory[i] > 0 ? 1 : -1;
}

void HeatBath::restart(const Pattern& start, std::span<const SharedPattern> memories, double temperature) {
  assert(start.size() == neurons_ && start.unknown_count() == 0);
  state_ = start.cells();
  for (std::size_t k = 0; k < memories.size(); ++k)
    overlaps_[k] = static_cast<std::int16_t>(hopfield::overlap(start, *memories[k]));

  // Fields are whole numbers, N times too large, so each step in one multiplies the odds by the same ratio.
  const double ratio = temperature > 0 ? odds_of_paper(1, static_cast<double>(neurons_) * temperature) : 0;
  const std::size_t strongest = neurons_ * memories_;
  chances_against_field_.clear();
  for (double odds = 1; odds > 0x1p-32 && chances_against_field_.size() <= strongest; odds *= ratio) {
    chances_against_field_.push_back(static_cast<std::uint32_t>(0x1p32 * odds / (1 + odds)));
  }
  chances_against_field_.push_back(0);
}

void HeatBath::sweep(Update update, Random& random) {
  Random stream = random;  // Local copies stay in registers.
  const std::size_t neurons = neurons_;
  const std::size_t stride = stride_;
  const int memories = memories_;
  const std::span<const std::uint32_t> chances = chances_against_field_;
  const std::int16_t* columns = columns_.data();
  std::int16_t* overlaps = overlaps_.data();
  Cell* state = state_.data();
  if (update == Update::shuffled) stream.shuffle(std::span(order_));
  if (update == Update::synchronous) frozen_ = overlaps_;
  const std::int16_t* seen = update == Update::synchronous ? frozen_.data() : overlaps;
  const std::uint32_t* order = order_.data();

  for (std::size_t visit = 0; visit < neurons; ++visit) {
    const std::uint64_t bits = stream.bits();
    const std::size_t i = update == Update::random ? ((bits >> 32U) * neurons) >> 32U : order[visit];
    const int field = dot(columns + i * stride, seen, stride) - memories * state[i];
    const bool against_field =
        static_cast<std::uint32_t>(bits) < chances[std::min<std::size_t>(std::abs(field), chances.size() - 1)];
    const int value = (field >= 0) != against_field ? 1 : -1;
    if (value == state[i]) continue;
    state[i] = static_cast<Cell>(value);
    add_scaled(overlaps, columns + i * stride, 2 * value, stride);
  }
  random = stream;
}

}  // namespace hopfield
