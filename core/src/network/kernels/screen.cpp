#include "network/kernels/screen.hpp"

#include <algorithm>
#include <cmath>

#include "network/kernels/simd.hpp"

namespace hopfield {
namespace {

using namespace kernels;

/// So many groups are summed in 16 bits before the sums are widened.
constexpr std::size_t batch_groups = 16;
constexpr std::size_t batch_terms = 4 * batch_groups;
/// What a batch's factors are scaled to add up to, with room for their rounding.
constexpr double batch_total = 32'700;
constexpr int widest_band = 32'767;

/// The sums of 128 neurons: 8b + j is lane b % 8 of vector 2j + b / 8.
using Sums = std::array<Shorts, 16>;

HWY_INLINE void add_looked_up(Bytes nibbles, Bytes low_table, Bytes high_table, Shorts* sums) {
  const Bytes low = hn::TableLookupBytes(low_table, nibbles);
  const Bytes high = hn::TableLookupBytes(high_table, nibbles);
  sums[0] = hn::Add(sums[0], hn::BitCast(i16, hn::InterleaveLower(u8, low, high)));
  sums[1] = hn::Add(sums[1], hn::BitCast(i16, hn::InterleaveUpper(u8, low, high)));
}

template <class Group>
HWY_INLINE void add_group(const Group& group, std::size_t word, bool only_one, Sums& sums) {
  std::array<Bytes, 4> bits;
  for (std::size_t k = 0; k < 4; ++k) bits[k] = load_words(group.rows[k] + word, only_one);
  transpose_nibbles(bits.data());
  const Bytes low = hn::LoadU(u8, group.low.data());
  const Bytes high = hn::LoadU(u8, group.high.data());
  for (std::size_t j = 0; j < 4; ++j) {
    add_looked_up(hn::And(bits[j], hn::Set(u8, 15)), low, high, &sums[2 * j]);
    add_looked_up(hn::ShiftRight<4>(bits[j]), low, high, &sums[2 * j + 8]);
  }
}

template <class Group>
HWY_INLINE void tabulate_group(const std::array<std::int16_t, 4>& factors, Group& group) {
  Shorts three = hn::Mul(hn::Set(i16, factors[0]), hn::Dup128VecFromValues(i16, -1, 1, -1, 1, -1, 1, -1, 1));
  three = hn::MulAdd(hn::Set(i16, factors[1]), hn::Dup128VecFromValues(i16, -1, -1, 1, 1, -1, -1, 1, 1), three);
  three = hn::MulAdd(hn::Set(i16, factors[2]), hn::Dup128VecFromValues(i16, -1, -1, -1, -1, 1, 1, 1, 1), three);
  const Bytes without_fourth = hn::BitCast(u8, hn::Sub(three, hn::Set(i16, factors[3])));
  const Bytes with_fourth = hn::BitCast(u8, hn::Add(three, hn::Set(i16, factors[3])));
  hn::StoreU(hn::ConcatEven(u8, with_fourth, without_fourth), u8, group.low.data());
  hn::StoreU(hn::ConcatOdd(u8, with_fourth, without_fourth), u8, group.high.data());
}

/// The plane of the neurons whose sums exceed `level`.
HWY_INLINE auto above(const Sums& sums, int level) {
  const Shorts levels = hn::Set(i16, static_cast<std::int16_t>(level));
  auto plane = hn::Zero(i8);
  for (std::size_t j = 8; j-- > 0;) {
    const Shorts first = hn::VecFromMask(i16, hn::Gt(sums[2 * j], levels));
    const Shorts second = hn::VecFromMask(i16, hn::Gt(sums[2 * j + 1], levels));
    plane = hn::Sub(hn::Add(plane, plane), hn::OrderedDemote2To(i8, first, second));
  }
  return hn::BitCast(u64, plane);
}

}  // namespace

void Screen::prepare(const Outline& outline, Rows rows, const Pattern& state) {
  terms_.resize(rows.size() + 2);
  Term* end = terms_.data();
  double total = 0;
  double largest = 0;
  const auto add_term = [&](const Word* row, double factor) {
    if (factor == 0) return;
    total += std::abs(factor);
    if (std::abs(factor) > largest) {
      largest = std::abs(factor);
      dominant_ = end;
    }
    *end++ = {.row = row, .factor = factor};
  };
  for (std::size_t k = 0; k < rows.size(); ++k) add_term(rows[k], outline.factors[k]);
  // The state is a row like the others, but for its unknown cells, which lie half-way up from paper.
  const double half_step = state.unknown().empty() ? 0 : outline.self / 2;
  add_term(state.ink().data(), outline.self);
  add_term(state.unknown().data(), half_step);
  terms_.resize(end - terms_.data());

  const double constant = outline.constant + half_step;
  const double slack = outline.slack + 1e-11 * (total + std::abs(constant));
  if (largest > total - largest + std::abs(constant) + slack) return;
  dominant_ = nullptr;
  round_terms(constant, slack);
}

void Screen::round_terms(double constant, double slack) {
  double heaviest = 1e-300;
  for (std::size_t first = 0; first < terms_.size() || first == 0; first += batch_terms) {
    double total = first == 0 ? std::abs(constant) : 0;
    for (std::size_t k = first; k < std::min(first + batch_terms, terms_.size()); ++k)
      total += std::abs(terms_[k].factor);
    heaviest = std::max(heaviest, total);
  }
  const double scale = batch_total / heaviest;
  double error = slack * scale;
  const auto rounded = [&](double factor) {
    const double whole = std::rint(factor * scale);
    error += std::abs(factor * scale - whole);
    return static_cast<std::int16_t>(whole);
  };

  constant_ = rounded(constant);
  groups_.resize((terms_.size() + 3) / 4);
  for (std::size_t first = 0; first < terms_.size(); first += 4) {
    Group& group = groups_[first / 4];
    std::array<std::int16_t, 4> factors = {};
    for (std::size_t k = 0; k < 4; ++k) {
      const bool exists = first + k < terms_.size();
      group.rows[k] = terms_[exists ? first + k : first].row;
      if (exists) factors[k] = rounded(terms_[first + k].factor);
    }
    tabulate_group(factors, group);
  }
  band_ = static_cast<int>(std::min<double>(error + 1, widest_band));
}

void Screen::decide_block(std::size_t word, bool only_one, Word* positive, Word* open) const {
  const std::size_t count = groups_.size();
  std::array<Ints, 32> totals;
  Sums sums;
  for (std::size_t first = 0; first < count || first == 0; first += batch_groups) {
    sums.fill(hn::Set(i16, first == 0 ? constant_ : std::int16_t{0}));
    for (std::size_t g = first; g < std::min(first + batch_groups, count); ++g)
      add_group(groups_[g], word, only_one, sums);
    if (count <= batch_groups) break;
    // Narrowing saturates, which keeps a total on its side of the band.
    for (std::size_t v = 0; v < sums.size(); ++v) {
      totals[2 * v] = hn::Add(first == 0 ? hn::Zero(i32) : totals[2 * v], hn::PromoteLowerTo(i32, sums[v]));
      totals[2 * v + 1] = hn::Add(first == 0 ? hn::Zero(i32) : totals[2 * v + 1], hn::PromoteUpperTo(i32, sums[v]));
      sums[v] = hn::OrderedDemote2To(i16, totals[2 * v], totals[2 * v + 1]);
    }
  }
  const auto surely = above(sums, band_);
  const auto possibly = band_ == widest_band ? hn::Not(hn::Zero(u64)) : above(sums, -band_ - 1);
  hn::StoreN(surely, u64, positive, only_one ? 1 : 2);
  hn::StoreN(hn::AndNot(surely, possibly), u64, open, only_one ? 1 : 2);
}

bool Screen::decide(Range neurons, Word* positive, Word* open) const {
  const std::size_t first = neurons.first / word_bits;
  const std::size_t last = (neurons.last + word_bits - 1) / word_bits;
  const Word last_mask = ~Word{0} >> (last * word_bits - neurons.last);
  if (dominant_ != nullptr) {
    const Word* row = dominant_->row;
    const Word invert = dominant_->factor < 0 ? ~Word{0} : 0;
    for (std::size_t word = first; word < last; ++word) positive[word] = row[word] ^ invert;
    positive[last - 1] &= last_mask;
    return false;
  }
  for (std::size_t word = first; word < last; word += 2) {
    decide_block(word, word + 1 == last, positive + word, open + word - first);
  }
  positive[last - 1] &= last_mask;
  open[last - 1 - first] &= last_mask;
  return std::any_of(open, open + last - first, [](Word word) { return word != 0; });
}

}  // namespace hopfield
