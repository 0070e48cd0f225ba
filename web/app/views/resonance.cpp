#include "app/views/resonance.hpp"

#include <algorithm>
#include <cassert>

#include "app/document/document.hpp"
#include "hopfield/resize.hpp"

namespace hopfield::app {
namespace {

/// What the error curves can be drawn against.
struct SweptSetting {
  ErrorCurveOptions::Against against;
  std::string_view name;
  std::string_view one;
  std::string_view unit;

  [[nodiscard]] Setting in(Channel& channel) const { return *find_setting(settings_of(channel), name); }
};

const SweptSetting& swept_by(const ErrorCurveOptions& options) {
  using enum ErrorCurveOptions::Against;
  static constexpr auto rows =
      std::to_array<SweptSetting>({{noise, "sigma", "noise", "noise"},
                                   {pulse_length, "pulseLength", "update a pulse", "updates a pulse"},
                                   {neurons, "neurons", "neuron", "neurons"}});
  const auto row = std::ranges::find(rows, options.against, &SweptSetting::against);
  assert(row != rows.end());
  return *row;
}

}  // namespace

SharedPattern ResonanceView::shown_signal() const {
  static const SharedPattern example = share(example_signal());
  return signal ? signal : example;
}

double ResonanceView::swept_value() const {
  Channel bound = channel;
  return swept_by(curves).in(bound).value();
}

Settings ResonanceView::settings() {
  Settings rows = settings_of(channel);
  rows.push_back({.name = "tracedRow",
                  .label = "Traced row",
                  .help = "How far down the picture the traced row lies, from 0 to 1.",
                  .field = &traced_row,
                  .step = 0.01});
  return joined(std::move(rows), settings_of(curves));
}

TransmissionInputs TransmissionInputs::of(const Document& document) {
  const auto& view = std::get<ResonanceView>(document.views);
  return {view.shown_signal(), view.channel, view.traced_row};
}

std::unique_ptr<Transmission> TransmissionInputs::job() const {
  return std::make_unique<Transmission>(signal, channel, row_excerpt(signal->shape(), traced_row));
}

std::string TransmissionInputs::verdict(const Transmission& sent) const {
  const bool blank = sent.received().ink_count() == 0 && signal->ink_count() > 0;
  return join(blank ? "Nothing got through. " : "", format_count(distance(*signal, sent.received())), " of ",
              counted(signal->size(), "cell"), " wrong: a bit error rate of ", format_number(sent.error_rate(), 2),
              ".");
}

ErrorCurveInputs ErrorCurveInputs::of(const Document& document) {
  const auto& view = std::get<ResonanceView>(document.views);
  Channel channel = view.channel;
  // The curves stay while the setting that they sweep is dragged.
  const Setting swept = swept_by(view.curves).in(channel);
  [[maybe_unused]] const Result<> levelled = swept.set(swept.min);
  assert(levelled);
  return {view.shown_signal(), channel, view.curves};
}

std::unique_ptr<Sweep> ErrorCurveInputs::job() const { return error_curves(signal, channel, options); }

std::string ErrorCurveInputs::verdict(const Sweep& sweep) const {
  const LowestError lowest = lowest_error(sweep, channel);
  const SweptSetting& swept = swept_by(options);
  return join(lowest.curve, ": the ", channel.is_steep() ? "exact" : "measured", " error rate is lowest, ",
              format_number(lowest.rate, 2), ", at ", lowest.at, " ", lowest.at == 1 ? swept.one : swept.unit, ".");
}

LowestError lowest_error(const Sweep& finished, const Channel& channel) {
  const Chart chart = finished.chart();
  // The exact curves follow the simulated ones, and the first of each is for the channel as set.
  const Series& series = chart.series[channel.is_steep() ? chart.series.size() / 2 : 0];
  const auto lowest = std::ranges::min_element(series.y) - series.y.begin();
  return {series.x[lowest], series.y[lowest], chart.series.front().name};
}

Pattern as_signal(const Pattern& drawing) {
  const Shape shape = drawing.shape();
  const Pattern known = Pattern::from_planes(shape, {drawing.ink().begin(), drawing.ink().end()});
  const int zoom = 64 / std::max(shape.width, shape.height);
  return zoom > 1 ? resized(known, {shape.width * zoom, shape.height * zoom}) : known;
}

}  // namespace hopfield::app
