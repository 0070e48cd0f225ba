#include <algorithm>
#include <array>
#include <string_view>

#include "hopfield/studies/resonance.hpp"
#include "studies/resonance/noisy_channel.hpp"

namespace hopfield {

Settings settings_of(Channel& channel) {
  return {
      {.name = "sigma",
       .label = "Noise",
       .help = "The standard deviation of the noise inside each neuron.",
       .field = &channel.sigma,
       .max = 3,
       .step = 0.05},
      {.name = "amplitude",
       .label = "Pulse amplitude",
       .help = "Without noise, a pulse switches N neurons only above 2(N - 1)/N.",
       .field = &channel.amplitude,
       .max = 2,
       .step = 0.05},
      {.name = "pulseLength",
       .label = "Pulse length",
       .help = "How many updates each cell's pulse lasts.",
       .field = &channel.pulse_length,
       .min = 1,
       .max = 61,
       .step = 2},
      {.name = "neurons",
       .label = "Neurons",
       .help = "The size of the network. An odd number avoids ties.",
       .field = &channel.neurons,
       .min = 1,
       .max = 51,
       .step = 2},
      {.name = "steepness",
       .label = "Steepness ε",
       .help = "An output is tanh(input / 2ε). The exact curves take ε to 0.",
       .field = &channel.steepness,
       .min = 0.001},
      {.name = "window",
       .label = "Reading window",
       .help = "How many of a pulse's last updates are averaged. 0 takes them all.",
       .field = &channel.window,
       .max = 61,
       .step = 1},
      {.name = "level",
       .label = "Reading level",
       .help = "A cell reads as paper when the average output is above this.",
       .field = &channel.level,
       .min = -1,
       .step = 0.05},
      seed_setting(channel.seed),
  };
}

Pattern example_signal() {
  constexpr int side = 16;
  constexpr int zoom = 4;
  // One row a number, with the left-hand cell in the top bit.
  constexpr std::array<std::uint16_t, side> rows{0,      0,      0x07E0, 0x0C30, 0x0030, 0x0030, 0x0060, 0x03C0,
                                                 0x0070, 0x0018, 0x0018, 0x1818, 0x0C30, 0x07E0, 0,      0};
  Pattern signal(Shape{side * zoom, side * zoom});
  for (int row = 0; row < side * zoom; ++row) {
    for (int column = 0; column < side * zoom; ++column) {
      if ((rows[row / zoom] >> (side - 1 - column / zoom)) & 1) signal.set(signal.shape().index(column, row), 1);
    }
  }
  return signal;
}

Transmission::Excerpt row_excerpt(Shape shape, double depth) {
  const int count = std::min(shape.width, 64);
  const int row = std::min(static_cast<int>(depth * shape.height), shape.height - 1);
  return {shape.index((shape.width - count) / 2, row), static_cast<std::size_t>(count)};
}

Transmission::Transmission(SharedPattern signal, const Channel& channel, Excerpt traced, std::uint64_t repeat)
    : signal_(std::move(signal)),
      channel_(channel),
      traced_(traced),
      repeat_(repeat),
      received_(signal_->shape()),
      outputs_(traced.count * channel.pulse_length) {}

Routine Transmission::run() {
  if (signal_->unknown_count() > 0) co_yield failure(unknown_cells_refusal);
  NoisyChannel network(channel_, Random(channel_.seed, repeat_));
  const std::size_t steps = channel_.pulse_length;
  for (std::size_t cell = 0; cell < signal_->size(); ++cell) {
    std::span<double> trace;
    if (cell >= traced_.first && cell < traced_.first + traced_.count) {
      trace = std::span(outputs_).subspan((cell - traced_.first) * steps, steps);
    }
    if (!network.send((*signal_)[cell] < 0, trace)) received_.set(cell, 1);
    co_yield Effort{5 * steps * channel_.neurons};
  }
}

double Transmission::error_rate() const {
  return static_cast<double>(distance(*signal_, received_)) / static_cast<double>(received_.size());
}

Chart Transmission::trace() const {
  Series output{.name = "Output", .y = outputs_};
  Series pulse{.name = "Pulse", .style = Series::Style::dashed};
  for (std::size_t step = 0; step < outputs_.size(); ++step) {
    output.x.push_back(static_cast<double>(step));
    pulse.y.push_back(-channel_.amplitude * (*signal_)[traced_.first + step / channel_.pulse_length]);
  }
  pulse.x = output.x;
  Chart chart{.title = join("Pulse and output along row ", traced_.first / signal_->shape().width + 1),
              .x = {.label = "Update"},
              .y = {.label = "Level (ink is low)"}};
  chart.series.push_back(std::move(output));
  chart.series.push_back(std::move(pulse));
  return chart;
}

}  // namespace hopfield
