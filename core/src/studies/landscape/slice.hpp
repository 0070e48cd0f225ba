#pragma once

#include <vector>

#include "hopfield/random.hpp"
#include "hopfield/studies/landscape.hpp"

namespace hopfield {

/// Gives each point of a plane a state, so that neighbouring points have similar ones.
///
/// Each cell has two fixed numbers u and v, evenly spread from 0 to 1. At a point the anchors are weighed by
/// distance^-1.5, and u picks the one that the cell copies. The cell is then flipped if v is under half the
/// distance to the nearest anchor, measured in anchor spacings, and under 0.5. Small grids copy only
/// the nearest anchor.
class Slice {
 public:
  static constexpr std::size_t most_anchors = 8;

  /// Also gives the anchors their spots. They must outlive it. With none, noise is added to a blank grid.
  Slice(Shape shape, int side, std::span<Valley> anchors);

  [[nodiscard]] Place at(Spot spot) const;

 private:
  /// The cells whose number is under a level. They repeat every few words, turned by another amount each time.
  class Shares {
   public:
    Shares(std::size_t cells, Random random);
    [[nodiscard]] const Word* under(double share) const;

   private:
    std::size_t cells_;
    std::vector<Word> masks_;
  };

  Shape shape_;
  std::span<const Valley> anchors_;
  double spacing_;
  Shares picks_;
  Shares flips_;
  std::vector<std::uint8_t> turns_;
};

}  // namespace hopfield
