#include "studies/resonance/noisy_channel.hpp"

#include <cmath>

namespace hopfield {
namespace {

/// Lambert's continued fraction, within 1e-5 of tanh. It is quicker than the library's, and gives the
/// same bits everywhere.
double soft_sign(double x) {
  constexpr double saturated = 6.2;
  if (std::abs(x) > saturated) return std::copysign(1.0, x);
  const double q = x * x;
  return x * (34459425 + q * (4729725 + q * (135135 + q * (990 + q)))) /
         (34459425 + q * (16216200 + q * (945945 + q * (13860 + q * 45))));
}

}  // namespace

NoisyChannel::NoisyChannel(const Channel& channel, Random random)
    : channel_(channel), random_(random), outputs_(channel.neurons, 1.0), total_(channel.neurons) {}

bool NoisyChannel::send(bool paper, std::span<double> trace) {
  const double gain = 0.5 / channel_.steepness;
  const double weight = gain * 2 / channel_.neurons;
  const double pulse = gain * (paper ? channel_.amplitude : -channel_.amplitude);
  const double noise = gain * channel_.sigma;
  const int first_averaged = channel_.pulse_length - channel_.averaged_steps();
  // Local copies stay in registers.
  Random random = random_;
  double total = total_;
  double reading = 0;
  for (int step = 0; step < channel_.pulse_length; ++step) {
    const double before = std::exchange(total, 0);
    for (double& output : outputs_) {
      output = soft_sign(weight * (before - output) + (pulse + noise * gaussian_(random)));
      total += output;
    }
    if (step >= first_averaged) reading += total;
    if (!trace.empty()) trace[step] = total / channel_.neurons;
  }
  random_ = random;
  total_ = total;
  return reading > channel_.level * channel_.neurons * channel_.averaged_steps();
}

}  // namespace hopfield
