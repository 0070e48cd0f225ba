#include "hopfield/gaussian.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace hopfield {
namespace {

TEST(Gaussian, FollowsTheNormalDistributionIntoTheTails) {
  constexpr int draws = 2'000'000;
  constexpr std::array cuts{-4.0, -3.7, -3.0, -2.0, -1.0, -0.2, 0.0, 0.1, 0.5, 1.5, 2.5, 3.5, 3.9};
  std::array<int, cuts.size()> below{};
  const Gaussian gaussian;
  Random random(1);
  for (int i = 0; i < draws; ++i) {
    const double x = gaussian(random);
    for (std::size_t k = 0; k < cuts.size(); ++k) below[k] += x < cuts[k] ? 1 : 0;
  }
  for (std::size_t k = 0; k < cuts.size(); ++k) {
    const double p = std::erfc(-cuts[k] / std::numbers::sqrt2) / 2;
    EXPECT_NEAR(below[k], p * draws, 4 * std::sqrt(p * (1 - p) * draws)) << cuts[k];
  }
}

}  // namespace
}  // namespace hopfield
