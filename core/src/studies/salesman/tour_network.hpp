#pragma once

#include <span>
#include <vector>

#include "hopfield/random.hpp"

namespace hopfield {

/// The weights of the energy's terms, in one form that covers both variants:
///   E = lines/2 (sum of (row - goal)^2 + sum of (column - goal)^2) + count/2 (sum V - target)^2
///     + distance/2 sum V L + push/2 sum V (1 - V) - self/2 sum V^2
struct TourEnergy {
  float lines = 0;
  float goal = 0;
  float count = 0;
  float target = 0;
  float distance = 0;
  float push = 0;
  float self = 0;
};

/// The n x n graded neurons of a tour.
class TourNetwork {
 public:
  /// `distances` is n x n.
  TourNetwork(std::span<const double> distances, std::size_t n, Random random);

  /// One Euler step of all the neurons at once.
  void step(const TourEnergy& terms, float dt);
  [[nodiscard]] double energy(const TourEnergy& terms) const;
  /// A row for each city, a column for each position.
  [[nodiscard]] std::vector<double> outputs() const;

 private:
  /// Brings everything else up to date with the inputs.
  void activate();
  void weigh_distances();

  std::size_t n_;
  /// Rows are positions and columns are cities, padded with zeros to whole blocks.
  std::size_t stride_;
  std::vector<float> distances_;
  std::vector<float> inputs_;
  std::vector<float> outputs_;
  /// The distance from each city to whichever cities hold each position.
  std::vector<float> reach_;
  /// 1 for a city and 0 for padding.
  std::vector<float> present_;
  std::vector<float> city_sums_;
  std::vector<float> position_sums_;
  float total_ = 0;
};

}  // namespace hopfield
