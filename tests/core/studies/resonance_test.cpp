#include "hopfield/studies/resonance.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace hopfield {
namespace {

constexpr Channel symmetric{.pulse_length = 5, .window = 1, .level = 0};

Channel with_noise(Channel channel, double sigma) {
  channel.sigma = sigma;
  return channel;
}

double exact(const Channel& channel) {
  ExactErrorRate job(share(example_signal()), channel);
  job.finish();
  return job.rate();
}

Pattern received(const Channel& channel) {
  Transmission sent(share(example_signal()), channel);
  sent.finish();
  return sent.received();
}

struct Row {
  double sigma;
  double usual;
  double symmetric;
};
constexpr auto error_rates = std::to_array<Row>({{0, 0.160156, 0.160156},
                                                 {0.25, 0.128833, 0.182448},
                                                 {0.4, 0.016275, 0.025125},
                                                 {0.6, 0.006067, 0.005693},
                                                 {0.75, 0.004584, 0.003957},
                                                 {0.8, 0.004765, 0.004395},
                                                 {0.9, 0.007065, 0.007368},
                                                 {1.2, 0.052525, 0.040245},
                                                 {2.8, 0.660983, 0.296070}});

TEST(Resonance, TheExampleIsADigitOf656Cells) {
  EXPECT_EQ(example_signal().size(), 4096U);
  EXPECT_EQ(example_signal().ink_count(), 656U);
}

TEST(Resonance, ExactRatesUnderBothReadings) {
  for (const Row& row : error_rates) {
    EXPECT_NEAR(exact({.sigma = row.sigma}), row.usual, 1e-6) << row.sigma;
    EXPECT_NEAR(exact(with_noise(symmetric, row.sigma)), row.symmetric, 1e-6) << row.sigma;
  }
}

TEST(Resonance, ExactTrends) {
  using Trend = std::vector<std::pair<double, double>>;
  for (auto [s, rate] : Trend{{0.4, .03771}, {0.5, .01711}, {0.6, .00856}, {0.8, .00281}, {1.0, .00093}}) {
    EXPECT_NEAR(exact({.amplitude = s}), rate, 1e-5);
  }
  for (auto [length, rate] : Trend{{3, .02501}, {5, .01621}, {21, .00109}, {41, .00005}}) {
    EXPECT_NEAR(exact({.pulse_length = static_cast<int>(length)}), rate, 1e-5);
  }
  for (auto [n, rate] : Trend{{3, .05253}, {5, .00825}, {7, .00476}, {11, .00498}, {21, .00567}, {31, .00578}}) {
    EXPECT_NEAR(exact({.sigma = 1.2, .neurons = static_cast<int>(n)}), rate, 1e-5);
  }
  for (auto [n, rate] : Trend{{5, .00682}, {7, .00857}, {11, .01132}, {21, .01457}, {31, .01572}}) {
    EXPECT_NEAR(exact({.neurons = static_cast<int>(n)}), rate, 1e-5);
  }
}

TEST(Resonance, FortyPicturesAverageWithinAFifthOfExact) {
  const SharedPattern signal = share(example_signal());
  for (const Row& row : error_rates) {
    Tally rate;
    for (int repeat = 0; repeat < 40; ++repeat) {
      Transmission sent(signal, {.sigma = row.sigma}, {}, repeat);
      sent.finish();
      rate.add(sent.error_rate());
    }
    EXPECT_NEAR(rate.mean(), row.usual, 0.2 * row.usual) << row.sigma;
  }
}

TEST(Resonance, WithoutNoiseOnlyAStrongPulseGetsThrough) {
  EXPECT_EQ(received({.sigma = 0, .amplitude = 1.2}).ink_count(), 0U);
  EXPECT_EQ(received({.sigma = 0, .amplitude = 1.4}), example_signal());
}

TEST(Resonance, HeavyNoiseBlackensThePictureOnlyUnderTheLopsidedLevel) {
  EXPECT_NEAR(received({.sigma = 2.8}).ink_count() / 4096.0, 0.83, 0.03);
  EXPECT_NEAR(received(with_noise(symmetric, 2.8)).ink_count() / 4096.0, 0.36, 0.03);
}

TEST(Resonance, ASeedFixesThePicture) {
  EXPECT_EQ(received({.seed = 7}), received({.seed = 7}));
  EXPECT_NE(received({.seed = 7}), received({.seed = 8}));
}

TEST(Resonance, TheTraceFollowsAStrongPulse) {
  const SharedPattern signal = share(example_signal());
  Transmission sent(signal, {.sigma = 0, .amplitude = 2}, row_excerpt(signal->shape(), 0.5));
  sent.finish();
  const Chart trace = sent.trace();
  ASSERT_EQ(trace.series[0].y.size(), 64U * 11);
  EXPECT_EQ(std::ranges::count(trace.series[1].y, -2.0), 12 * 11);
  for (std::size_t i = 0; i < trace.series[0].y.size(); ++i) EXPECT_EQ(2 * trace.series[0].y[i], trace.series[1].y[i]);
}

TEST(Resonance, UnknownCellsAreRefused) {
  Pattern signal;
  signal.set(3, 0);
  const auto curves = error_curves(share(signal), {}, {});
  curves->finish();
  EXPECT_EQ(curves->status().error(), "A picture to send cannot have unknown cells.");
}

TEST(Resonance, TheNoiseCurveHasItsMinimumAtThreeQuarters) {
  const auto curves = error_curves(share(example_signal()), {}, {.repeats = 2});
  curves->finish();
  const Chart chart = curves->chart();
  ASSERT_EQ(chart.series.size(), 6U);
  const Series& theory = chart.series[3];
  EXPECT_EQ(theory.name, "Amplitude 0.7, exact");
  const auto lowest = std::ranges::min_element(theory.y) - theory.y.begin();
  EXPECT_EQ(theory.x[lowest], 0.75);
  EXPECT_NEAR(chart.series[0].y[lowest], 0.004584, 0.003);
}

}  // namespace
}  // namespace hopfield
