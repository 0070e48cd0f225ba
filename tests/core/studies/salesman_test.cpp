#include "hopfield/studies/salesman.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace hopfield {
namespace {

using enum TourOptions::Variant;

TourTrials::Score score(const Cities& cities, const TourOptions& options) {
  TourTrials trials(cities, options, std::array{options.variant});
  trials.finish();
  return trials.scores().front();
}

TEST(Tour, TheStandardCitiesOptimum) {
  const Route route = *shortest_route(standard_cities());
  EXPECT_NEAR(route.length, 2.690671, 1e-6);
  using Stops = std::vector<std::size_t>;
  EXPECT_TRUE(
      (route.order == Stops{0, 2, 1, 9, 8, 7, 6, 5, 4, 3} || route.order == Stops{0, 3, 4, 5, 6, 7, 8, 9, 1, 2}));
}

TEST(Tour, TheOptimumMatchesEnumeration) {
  for (std::size_t n = 4; n <= 8; ++n) {
    const Cities cities = random_cities(n, n);
    std::vector<std::size_t> order(n);
    std::iota(order.begin(), order.end(), 0);
    double best = 1e9;
    do {
      double length = 0;
      for (std::size_t i = 0; i < n; ++i) length += city_distance(cities, order[i], order[(i + 1) % n]);
      best = std::min(best, length);
    } while (std::next_permutation(order.begin() + 1, order.end()));
    EXPECT_NEAR(shortest_route(cities)->length, best, 1e-12);
  }
  EXPECT_TRUE(shortest_route(random_cities(12, 1)));
  EXPECT_FALSE(shortest_route(random_cities(13, 1)));
}

TEST(Tour, AnnealingNearlyAlwaysFindsTheOptimum) {
  const auto result = score(standard_cities(), {.runs = 300});
  EXPECT_GE(result.valid, 294);
  EXPECT_GE(result.optimal, 285);
  EXPECT_NEAR(result.length.mean(), 2.692, 0.01);
}

TEST(Tour, The1985ConstantsMostlyFail) {
  const auto result = score(standard_cities(), {.variant = original, .runs = 600});
  EXPECT_NEAR(result.valid / 600.0, 0.16, 0.06);
  EXPECT_NEAR(result.length.mean(), 3.19, 0.2);
  EXPECT_EQ(score(standard_cities(), {.variant = original, .surplus = 0}).valid, 0);
}

TEST(Tour, AHigherClashPenaltyBuysValidityWithLength) {
  const auto result = score(standard_cities(), {.variant = original, .clash_penalty = 1000, .runs = 300});
  EXPECT_NEAR(result.valid / 300.0, 0.96, 0.05);
  EXPECT_NEAR(result.length.mean(), 3.95, 0.15);
}

TEST(Tour, AnnealingGivesValidToursAtEverySize) {
  for (const std::size_t n : {4, 5, 6, 15, 20, 30}) {
    int valid = 0;
    for (std::uint32_t seed = 0; seed < 20; ++seed)
      valid += score(random_cities(n, seed), {.runs = 1, .seed = seed}).valid;
    EXPECT_GE(valid, 19) << n;
  }
}

TEST(Tour, TheEnergyIsTheLiteralSumInBothVariants) {
  const Cities cities = standard_cities();
  double longest = 0;
  for (std::size_t i = 0; i < 100; ++i) longest = std::max(longest, city_distance(cities, i / 10, i % 10));
  for (const auto variant : {annealed, original}) {
    TourRun run(cities, {.variant = variant}, 100);
    run.finish();
    ASSERT_EQ(run.frames().size(), 21U);
    for (const TourRun::Frame& frame : run.frames()) {
      const auto v = [&](std::size_t city, std::size_t stop) { return frame.outputs[city * 10 + stop % 10]; };
      double clashes = 0, misses = 0, legs = 0, greyness = 0, total = 0;
      for (std::size_t x = 0; x < 10; ++x) {
        double row = 0, column = 0;
        for (std::size_t i = 0; i < 10; ++i) {
          row += v(x, i);
          column += v(i, x);
          clashes -= 2 * v(x, i) * v(x, i);
          greyness += v(x, i) * (1 - v(x, i));
          for (std::size_t y = 0; y < 10; ++y)
            legs += v(x, i) * city_distance(cities, x, y) * (v(y, i + 1) + v(y, i + 9));
        }
        clashes += row * row + column * column;
        misses += (row - 1) * (row - 1) + (column - 1) * (column - 1);
        total += row;
      }
      const double literal = variant == original ? 250 * clashes + 100 * (total - 15) * (total - 15) + 250 * legs
                                                 : 250 * misses + 100 * legs / longest + frame.step / 20.0 * greyness;
      EXPECT_NEAR(frame.energy, literal, 1e-5 * literal);
    }
  }
}

TEST(Tour, AnInvalidResultSaysWhy) {
  TourRun run(standard_cities(), {.variant = original, .surplus = 0});
  run.finish();
  EXPECT_TRUE(run.route().error().ends_with("is never visited."));
}

TEST(Tour, CitiesOnOneSpotStillGiveATour) {
  TourRun run(Cities(10, 0.5), {});
  run.finish();
  EXPECT_EQ(run.route()->length, 0);
}

TEST(Tour, BadCitiesAreRefused) {
  EXPECT_EQ(check_cities(Cities(6)).error(), "A tour takes 4 to 30 cities, not 3.");
  EXPECT_FALSE(check_cities(Cities(62)));
  EXPECT_FALSE(check_cities(Cities(9)));
  TourRun run(Cities(8, 1.5), {});
  run.finish();
  EXPECT_EQ(run.status().error(), "A city's x and y must be from 0 to 1, not 1.5.");
}

}  // namespace
}  // namespace hopfield
