#include "network/match.hpp"

#include <algorithm>

namespace hopfield {
namespace {

/// So many cells are used to rule memories out before the rest are compared in full.
constexpr std::size_t sampled_cells = 48;

Word inversion(std::size_t part) { return part % 2 == 0 ? 0 : ~Word{0}; }

}  // namespace

std::optional<Match> match_single(std::span<const int> overlaps, std::size_t neurons) {
  for (const int sign : {1, -1}) {
    const auto found = std::ranges::find(overlaps, sign * static_cast<int>(neurons));
    if (found == overlaps.end()) continue;
    return Match{.kind = sign > 0 ? Match::Kind::memory : Match::Kind::inverse, .index = found - overlaps.begin()};
  }
  return std::nullopt;
}

MixtureSearch::MixtureSearch(const Model& model, const Pattern& state, std::span<const int> overlaps)
    : model_(model), state_(state), overlaps_(overlaps), done_(overlaps.size() < 3 || state.unknown_count() > 0) {}

void MixtureSearch::advance() {
  for (work_ = 0; !done_ && work_ < slice_work; ++work_) {
    if (partners_.size() >= 2) {
      const Signed second = partners_.back();
      partners_.pop_back();
      try_partner(second);
    } else if (next_first_ == 2 * overlaps_.size()) {
      done_ = true;
    } else {
      first_ = next_first_++;
      if (3 * overlap_of(first_) >= static_cast<int>(model_.neurons())) find_partners();
    }
  }
}

bool MixtureSearch::compatible(Signed a, Signed b) {
  work_ += 8 + state_.ink().size();
  const simd::Rows rows = model_.rows();
  return !simd::both_differ(state_, rows[a / 2], inversion(a), rows[b / 2], inversion(b));
}

void MixtureSearch::rule_out_by_cells() {
  const std::size_t groups = model_.columns().padded() / 8;
  upright_.assign(groups, 0xFF);
  inverted_.assign(groups, 0xFF);
  const Word* row = model_.rows()[first_ / 2];
  // Neighbouring cells tend to rule out the same memories, so the sample is spread out.
  const std::size_t differing = (model_.neurons() - overlap_of(first_)) / 2;
  const std::size_t spacing = 1 + differing / sampled_cells;
  std::size_t seen = 0;
  for (std::size_t word = 0; word < state_.ink().size(); ++word) {
    const Word differences = row[word] ^ inversion(first_) ^ state_.ink()[word];
    simd::for_each_bit({&differences, 1}, [&](std::size_t bit) {
      const std::size_t i = word * word_bits + bit;
      if (i >= model_.neurons() || seen++ % spacing != 0) return;
      model_.columns().keep_agreeing(i, state_[i], upright_.data(), inverted_.data());
    });
  }
  work_ += 4 * differing + sampled_cells * groups / 4;
}

void MixtureSearch::find_partners() {
  rule_out_by_cells();
  partners_.clear();
  for (std::size_t group = 0; group < upright_.size(); ++group) {
    const Word left = upright_[group] | static_cast<Word>(inverted_[group]) << 8U;
    if (left == 0) continue;
    simd::for_each_bit({&left, 1}, [&](std::size_t bit) {
      const Signed part = 2 * (8 * group + bit % 8) + bit / 8;
      const bool no_nearer = part / 2 < overlaps_.size() && overlap_of(part) <= overlap_of(first_);
      if (no_nearer && part / 2 != first_ / 2 && compatible(first_, part)) partners_.push_back(part);
    });
  }
  work_ += 4 * upright_.size();
  std::ranges::reverse(partners_);
}

void MixtureSearch::try_partner(Signed second) {
  for (std::size_t left = partners_.size(); left-- > 0;) {
    const Signed third = partners_[left];
    if (third / 2 == second / 2 || !compatible(second, third)) continue;
    const auto [lowest, highest] = std::minmax({first_, second, third});
    const std::array parts = {lowest, first_ + second + third - lowest - highest, highest};
    match_.kind = Match::Kind::mixture;
    for (std::size_t k = 0; k < parts.size(); ++k) {
      match_.parts[k] = parts[k] / 2;
      match_.signs[k] = parts[k] % 2 == 0 ? 1 : -1;
    }
    done_ = true;
    return;
  }
}

}  // namespace hopfield
