#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "hopfield/pattern.hpp"
#include "hopfield/studies/sweep.hpp"

// Stochastic resonance, after Pan, Zhang, Duan and Duan. The equations and defaults are a
// reconstruction fitted to that paper's results; docs/views.md states them.
namespace hopfield {

/// A small network with two stable states, driven by one pulse for each cell of a picture.
struct Channel {
  /// The strength of each neuron's Gaussian noise.
  double sigma = 0.8;
  double amplitude = 0.7;
  /// Updates for each cell.
  int pulse_length = 11;
  int neurons = 3;
  double steepness = 0.015;
  /// How many of a pulse's last updates are averaged; 0 takes them all.
  int window = 0;
  /// A cell reads as paper when that average exceeds this.
  double level = 0.5;
  std::uint32_t seed = 1;

  [[nodiscard]] int averaged_steps() const { return window == 0 || window > pulse_length ? pulse_length : window; }
  /// Whether the exact error rate, which takes the steepness to 0, describes this channel.
  [[nodiscard]] bool is_steep() const { return steepness <= 0.02; }
  bool operator==(const Channel&) const = default;
};
Settings settings_of(Channel& channel);

inline constexpr std::string_view unknown_cells_refusal = "A picture to send cannot have unknown cells.";

/// The 64x64 digit 3 that the defaults were fitted on.
Pattern example_signal();

/// Sends a picture through a channel, row by row.
class Transmission : public RoutineJob {
 public:
  /// A stretch of cells whose pulses and outputs are kept.
  struct Excerpt {
    std::size_t first;
    std::size_t count;
  };

  /// Each `repeat` of one seed has noise of its own.
  Transmission(SharedPattern signal, const Channel& channel, Excerpt traced = {}, std::uint64_t repeat = 0);

  /// These need the job to be done.
  [[nodiscard]] const Pattern& received() const { return received_; }
  [[nodiscard]] double error_rate() const;
  /// The pulses and the network's output over the traced cells.
  [[nodiscard]] Chart trace() const;

 private:
  Routine run() override;

  SharedPattern signal_;
  Channel channel_;
  Excerpt traced_;
  std::uint64_t repeat_;
  Pattern received_;
  std::vector<double> outputs_;
};

/// Up to 64 cells from the middle of the row that lies `depth` (0 to 1) of the way down.
Transmission::Excerpt row_excerpt(Shape shape, double depth);

/// The expected error rate for infinitely steep neurons. The number of them that agree with the
/// memory is then a Markov chain, so nothing is sampled.
class ExactErrorRate : public RoutineJob {
 public:
  ExactErrorRate(SharedPattern signal, const Channel& channel) : signal_(std::move(signal)), channel_(channel) {}
  /// Once done.
  [[nodiscard]] double rate() const { return rate_; }

 private:
  Routine run() override;

  SharedPattern signal_;
  Channel channel_;
  double rate_ = 0;
};

struct ErrorCurveOptions {
  enum class Against : std::uint8_t { noise, pulse_length, neurons };

  Against against = Against::noise;
  int repeats = 10;

  bool operator==(const ErrorCurveOptions&) const = default;
};
Settings settings_of(ErrorCurveOptions& options);

/// The error rate, simulated and exact, as one of the channel's settings varies.
std::unique_ptr<Sweep> error_curves(SharedPattern signal, const Channel& channel, const ErrorCurveOptions& options);

}  // namespace hopfield
