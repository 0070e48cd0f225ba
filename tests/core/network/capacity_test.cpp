// Statistical figures for random patterns, at their stated sample sizes and tolerances.
#include <cmath>

#include "core/network/support.hpp"

namespace hopfield {
namespace {

const NetworkOptions hebb = {.rule = Rule::hebb};

/// The mean of `measure(network, memory, random)` over the first `tested` memories of several random networks.
template <class Measure>
double mean_over(const NetworkOptions& options, std::size_t neurons, std::size_t count, int networks,
                 std::size_t tested, Measure measure) {
  Random random(neurons, count);
  double sum = 0;
  tested = std::min(tested, count);
  for (int trial = 0; trial < networks; ++trial) {
    const SharedNetwork network = trained(options, random_patterns(line(neurons), count, random));
    for (const SharedPattern& memory : network->memories().first(tested)) sum += measure(network, *memory, random);
  }
  return sum / static_cast<double>(networks * tested);
}

std::size_t errors_after(const SharedNetwork& network, const Pattern& memory, std::size_t flips, Random& random) {
  const Pattern cue = flipped(memory, flips, random);
  return distance(recall(network, cue, {.seed = random.below(1U << 24U)}).state, memory);
}

std::size_t one_step_errors(const SharedNetwork& network, const Pattern& memory, Random& /*random*/) {
  Recall run(network, memory, synchronous);
  run.sweep();
  return distance(run.state(), memory);
}

bool is_fixed(const SharedNetwork& network, const Pattern& memory, Random& random) {
  return one_step_errors(network, memory, random) == 0;
}

/// The mean overlap with each memory over the sweeps after `settling`.
std::vector<double> mean_overlaps(const SharedNetwork& network, const Pattern& start, const RecallOptions& options,
                                  int settling) {
  std::vector<double> means(network->memories().size());
  Recall run(network, start, options);
  while (!run.stopped()) {
    run.sweep();
    if (run.sweeps() <= settling) continue;
    for (std::size_t k = 0; k < means.size(); ++k)
      means[k] += run.overlaps()[k] / static_cast<double>(start.size() * (options.max_sweeps - settling));
  }
  return means;
}

TEST(Capacity, OneStepErrorsFollowHertzKroghAndPalmer) {
  for (const auto& [count, published] : {std::pair(105, 0.001), {138, 0.0036}, {185, 0.01}, {370, 0.05}, {610, 0.1}}) {
    EXPECT_NEAR(mean_over(hebb, 1000, count, 4, count, one_step_errors) / 1000, published,
                published * (count < 150 ? 0.2 : 0.07));
  }
}

TEST(Capacity, HopfieldsOwnExperimentNeedsHisBinaryNeurons) {
  struct Row {
    Units units;
    std::size_t count;
    double exact;
    double nearly;
  };
  for (const Row& expected : {Row{Units::binary, 5, 0.99, 0.99},
                              {Units::binary, 10, 0.61, 0.73},
                              {Units::binary, 15, 0.16, 0.28},
                              {Units::bipolar, 5, 1, 1},
                              {Units::bipolar, 10, 0.97, 0.99},
                              {Units::bipolar, 15, 0.72, 0.88}}) {
    const auto share_under = [&](std::size_t errors) {
      return mean_over({.rule = Rule::hebb, .units = expected.units}, 100, expected.count, 150, 15,
                       [=](auto& network, auto& memory, Random& random) {
                         return errors_after(network, memory, 0, random) < errors;
                       });
    };
    EXPECT_NEAR(share_under(1), expected.exact, 0.06) << expected.count;
    EXPECT_NEAR(share_under(5), expected.nearly, 0.06) << expected.count;
  }
}

TEST(Capacity, RetrievalEndsNearTheCriticalLoad) {
  for (const auto& [count, overlap, tolerance] : {std::tuple(100, 0.998, 0.003),
                                                  {120, 0.99, 0.03},
                                                  {140, 0.93, 0.08},
                                                  {160, 0.8, 0.15},
                                                  {180, 0.47, 0.12},
                                                  {200, 0.36, 0.08}}) {
    const double errors = mean_over(hebb, 1000, count, 3, 40, [](auto& network, auto& memory, Random& random) {
      return errors_after(network, memory, 0, random);
    });
    EXPECT_NEAR(1 - errors / 500, overlap, tolerance) << count;
  }
}

TEST(Capacity, StorkeyHoldsMoreThanHebb) {
  for (const auto& [count, plain, storkey] :
       {std::tuple(10, 0.97, 1.0), {15, 0.71, 1}, {20, 0.41, 1}, {30, 0.05, 0.99}, {40, 0, 0.89}, {50, 0, 0.62}}) {
    EXPECT_NEAR(mean_over(hebb, 100, count, 100, count, is_fixed), plain, 0.06) << count;
    EXPECT_NEAR(mean_over({.rule = Rule::storkey}, 100, count, 100, count, is_fixed), storkey, 0.06) << count;
  }
}

TEST(Capacity, ProjectionAndThePerceptronCorrectTenFlips) {
  const auto recalled = [](const NetworkOptions& options, int count) {
    return mean_over(options, 100, count, 20, count, [](auto& network, auto& memory, Random& random) {
      return errors_after(network, memory, 10, random) == 0;
    });
  };
  for (const auto& [count, kept, zeroed, perceptron] :
       {std::tuple(30, 0.98, 1.0, 1.0), {40, 0.3, 0.94, 0.97}, {50, 0, 0.57, 0.74}, {60, 0, 0.11, 0.37}}) {
    EXPECT_NEAR(recalled({.rule = Rule::projection, .diagonal = true}, count), kept, 0.08) << count;
    EXPECT_NEAR(recalled({.rule = Rule::projection}, count), zeroed, 0.08) << count;
    EXPECT_NEAR(recalled({.rule = Rule::perceptron}, count), perceptron, 0.08) << count;
  }
}

TEST(Capacity, DenseMemoriesHoldFarMoreThanN) {
  for (const auto& [degree, count, share] : {std::tuple(3, 100, 1.0), {3, 362, 0.81}, {3, 1000, 0.04}, {4, 2000, 1}}) {
    EXPECT_NEAR(
        mean_over({.rule = Rule::polynomial, .degree = degree, .rectified = false}, 100, count, 3, 100, is_fixed),
        share, 0.08)
        << count;
  }
  for (const Rule rule : {Rule::exponential, Rule::softmax}) {
    EXPECT_GE(mean_over({.rule = rule}, 100, 2000, 1, 300,
                        [](auto& network, auto& memory, Random& random) {
                          return errors_after(network, memory, 20, random) == 0;
                        }),
              0.99);
  }
}

class ThreeOrthogonalPatterns : public testing::Test {
 protected:
  ThreeOrthogonalPatterns() {
    for (unsigned k = 0; k < 3; ++k) {
      Pattern pattern(line(2000));
      for (std::size_t i = 0; i < pattern.size(); ++i) pattern.set(i, (i >> k & 1U) != 0 ? 1 : -1);
      memories.push_back(share(pattern));
    }
  }

  [[nodiscard]] std::vector<double> overlaps_at(double temperature, const Pattern& start) const {
    return mean_overlaps(trained(hebb, memories), start, {.temperature = temperature, .max_sweeps = 40}, 25);
  }

  Patterns memories;
};

TEST_F(ThreeOrthogonalPatterns, KeepTheMeanFieldOverlapAtATemperature) {
  for (const auto& [temperature, overlap, tolerance] :
       {std::tuple(0.3, 0.997, 0.015), {0.5, 0.958, 0.015}, {0.6, 0.907, 0.015}, {0.8, 0.71, 0.05}, {1.2, 0, 0.15}}) {
    EXPECT_NEAR(overlaps_at(temperature, *memories[0])[0], overlap, tolerance);
  }
}

TEST_F(ThreeOrthogonalPatterns, LoseTheirMixtureWhenHeated) {
  expect_near(overlaps_at(0.3, mixed(memories)), {0.48, 0.48, 0.48}, 0.03);
  for (const double temperature : {0.5, 0.6})
    EXPECT_GT(std::ranges::max(overlaps_at(temperature, mixed(memories))), 0.85);
}

TEST(Chalmers, StochasticNetworkHoldsSevenPatternsButNotFortyFive) {
  for (const auto& [count, overlap, tolerance] : {std::tuple(7, 0.88, 0.06), {45, 0.14, 0.04}}) {
    const double mean = mean_over(
        {.rule = Rule::hebb, .tie = Tie::plus}, 200, count, 100, 1, [](auto& network, auto& memory, Random& random) {
          return mean_overlaps(
              network, memory,
              {.update = Update::random, .temperature = 0.5, .max_sweeps = 1000, .seed = random.below(1U << 24U)},
              0)[0];
        });
    EXPECT_NEAR(mean, overlap, tolerance);
  }
}

}  // namespace
}  // namespace hopfield
