#include <array>

#include "hopfield/studies/resonance.hpp"

namespace hopfield {
namespace {

using Against = ErrorCurveOptions::Against;

constexpr auto against_choices =
    std::to_array<Choice>({{"noise", "Noise"}, {"pulse-length", "Pulse length"}, {"neurons", "Neurons"}});
constexpr auto noise_levels = std::to_array<double>(
    {0, 0.1, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9, 1, 1.1, 1.2, 1.4, 1.6, 2, 2.4, 2.8});
constexpr auto pulse_lengths = std::to_array<double>({1, 3, 5, 7, 11, 15, 21, 31, 41});
constexpr auto neuron_counts = std::to_array<double>({3, 5, 7, 9, 11, 15, 21, 31});

std::span<const double> positions(Against against) {
  if (against == Against::noise) return noise_levels;
  if (against == Against::pulse_length) return pulse_lengths;
  return neuron_counts;
}

/// The channel of one point. Curve 0 is the channel as given; the others have weaker and stronger
/// pulses where the noise varies, and more noise where it does not.
Channel channel_at(Channel channel, Against against, std::size_t curve, double position) {
  if (against == Against::noise) {
    channel.sigma = position;
    channel.amplitude *= std::array{1.0, 5.0 / 7, 10.0 / 7}[curve];
    return channel;
  }
  channel.sigma += 0.4 * static_cast<double>(curve);
  (against == Against::neurons ? channel.neurons : channel.pulse_length) = static_cast<int>(position);
  return channel;
}

Chart frame(Against against) {
  const auto index = static_cast<std::size_t>(against);
  constexpr std::array names{"noise", "pulse length", "neuron count"};
  return {.title = join("Error rate against ", names[index]),
          .x = {.label = std::string(against_choices[index].label), .min = 0, .max = positions(against).back()},
          .y = {.label = "Bit error rate", .max = 1, .logarithmic = true}};
}

class ErrorCurves : public Sweep {
 public:
  ErrorCurves(SharedPattern signal, const Channel& channel, const ErrorCurveOptions& options)
      : Sweep(frame(options.against)), signal_(std::move(signal)), channel_(channel), options_(options) {}

 private:
  Routine run() override {
    const Against against = options_.against;
    const std::size_t curves = against == Against::noise ? 3 : 2;
    const std::span<const double> x = positions(against);
    for (std::size_t curve = 0; curve < curves; ++curve) co_await add_pair(curve);
    expect_rounds(options_.repeats);
    std::uint64_t repeat = 0;
    for (int round = 0; round < options_.repeats; ++round) {
      for (std::size_t point = 0; point < x.size(); ++point) {
        for (std::size_t curve = 0; curve < curves; ++curve) {
          Transmission sent(signal_, channel_at(channel_, against, curve, x[point]), {}, ++repeat);
          co_await sent;

          record(curve, point, sent.error_rate());
        }
      }
    }
  }

  /// An empty curve to simulate, and its exact twin.
  Routine add_pair(std::size_t curve) {
    const Against against = options_.against;
    const Channel named = channel_at(channel_, against, curve, 1);
    Series series{.name = against == Against::noise ? "Amplitude " + format_number(named.amplitude, 3)
                                                    : "Noise " + format_number(named.sigma, 3),
                  .style = Series::Style::points,
                  .group = static_cast<int>(curve)};
    for (const double x : positions(against)) series.x.push_back(x);
    add_curve(series);

    series.name += channel_.is_steep() ? ", exact" : ", if steep";
    series.style = Series::Style::line;
    for (const double x : series.x) {
      ExactErrorRate exact(signal_, channel_at(channel_, against, curve, x));
      co_await exact;
      if (const Result<> status = exact.status(); !status) co_yield failure(status.error());
      series.y.push_back(exact.rate());
    }
    add_theory(std::move(series));
  }

  SharedPattern signal_;
  Channel channel_;
  ErrorCurveOptions options_;
};

}  // namespace

Settings settings_of(ErrorCurveOptions& options) {
  return {
      {.name = "against",
       .label = "Plot against",
       .help = "The setting that varies along the plot.",
       .field = choice_field(options.against),
       .choices = against_choices},
      {.name = "repeats",
       .label = "Repeats",
       .help = "How many times the picture is sent for each point.",
       .field = &options.repeats,
       .min = 2,
       .max = 1000},
  };
}

std::unique_ptr<Sweep> error_curves(SharedPattern signal, const Channel& channel, const ErrorCurveOptions& options) {
  return std::make_unique<ErrorCurves>(std::move(signal), channel, options);
}

}  // namespace hopfield
