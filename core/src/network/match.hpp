#pragma once

#include <optional>
#include <span>
#include <vector>

#include "hopfield/recall.hpp"
#include "network/model.hpp"

namespace hopfield {

/// The lowest memory that the state is, or else the lowest whose inverse it is.
std::optional<Match> match_single(std::span<const int> overlaps, std::size_t neurons);

/// Looks for three memories, each with a sign, whose majority is the state.
///
/// The state is their majority exactly when no cell has two of them differing from it. So the
/// nearest of the three differs in a third of the cells at most, and the other two must agree with
/// the state wherever it differs, which rules out nearly all memories after a few cells.
class MixtureSearch {
 public:
  /// The state must match no single memory, and must outlive the search.
  MixtureSearch(const Model& model, const Pattern& state, std::span<const int> overlaps);
  void advance();
  [[nodiscard]] bool done() const { return done_; }
  /// A mixture, or else spurious.
  [[nodiscard]] const Match& match() const { return match_; }

 private:
  /// 2k for memory k, and 2k + 1 for its inverse.
  using Signed = std::size_t;

  [[nodiscard]] int overlap_of(Signed part) const { return part % 2 == 0 ? overlaps_[part / 2] : -overlaps_[part / 2]; }
  bool compatible(Signed a, Signed b);
  void rule_out_by_cells();
  void find_partners();
  void try_partner(Signed second);

  const Model& model_;
  const Pattern& state_;
  std::span<const int> overlaps_;
  Signed first_ = 0;
  Signed next_first_ = 0;
  /// A bit for each memory that may yet go with `first_`, as it is and inverted.
  std::vector<std::uint8_t> upright_;
  std::vector<std::uint8_t> inverted_;
  /// Those that do go with it and have not been tried as the second.
  std::vector<Signed> partners_;
  std::size_t work_ = 0;
  bool done_ = false;
  Match match_;
};

}  // namespace hopfield
