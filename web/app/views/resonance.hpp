#pragma once

#include "app/document/section.hpp"
#include "app/views/saved_data.hpp"
#include "app/views/task.hpp"
#include "hopfield/studies/resonance.hpp"

namespace hopfield::app {

/// The picture, sent once.
struct TransmissionInputs {
  static constexpr bool automatic = true;

  SharedPattern signal;
  Channel channel;
  double traced_row;

  static TransmissionInputs of(const Document& document);
  [[nodiscard]] std::unique_ptr<Transmission> job() const;
  [[nodiscard]] std::string verdict(const Transmission& sent) const;
  bool operator==(const TransmissionInputs&) const = default;
};

/// The error rate against one setting of the channel.
struct ErrorCurveInputs {
  static constexpr bool automatic = false;

  SharedPattern signal;
  Channel channel;
  ErrorCurveOptions options;

  static ErrorCurveInputs of(const Document& document);
  [[nodiscard]] std::unique_ptr<Sweep> job() const;
  [[nodiscard]] std::string verdict(const Sweep& sweep) const;
  bool operator==(const ErrorCurveInputs&) const = default;
};

struct ResonanceView {
  static constexpr Choice tab{"resonance", "Resonance"};
  static constexpr std::string_view line_under_more = "Noise helps a weak signal get through";
  struct Tasks {
    Task<TransmissionInputs> transmission;
    Task<ErrorCurveInputs> error_curves;

    std::vector<ListedTask> list(const ResonanceView& /*view*/) { return {{&transmission}, {&error_curves}}; }
  };

  Channel channel;
  /// How far down the picture the traced row lies.
  double traced_row = 0.5;
  ErrorCurveOptions curves;
  /// The picture to send.
  SharedPattern signal;

  [[nodiscard]] SharedPattern shown_signal() const;
  /// The present value of the setting that the error curves sweep.
  [[nodiscard]] double swept_value() const;
  Settings settings();
  std::vector<Section> sections() { return {{"resonance", settings()}}; }
  std::vector<SavedData> data() { return {{"signal", SavedPattern{&signal}}}; }
  bool operator==(const ResonanceView&) const = default;
};

/// The lowest point of the error curve for `channel` as it is set: the exact curve, where that describes it.
struct LowestError {
  double at;
  double rate;
  /// The simulated curve's name.
  std::string curve;
};
LowestError lowest_error(const Sweep& finished, const Channel& channel);

/// A drawing as a picture to send: unknown cells become paper, and a small one is enlarged.
Pattern as_signal(const Pattern& drawing);

}  // namespace hopfield::app
