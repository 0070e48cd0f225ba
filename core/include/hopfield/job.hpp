#pragma once

namespace hopfield {

/// Long work in slices. The caller owns time: it advances the job while it can spare some, and
/// cancels it by destroying it. Results never depend on how the slices were spread.
class Job {
 public:
  virtual ~Job() = default;

  /// Does one slice, about a millisecond's worth and never over ten, whatever the input's size.
  virtual void advance() = 0;
  [[nodiscard]] virtual bool done() const = 0;
  /// From 0 to 1; an estimate where the length is not known beforehand.
  [[nodiscard]] virtual double progress() const = 0;

  void finish() {
    while (!done()) advance();
  }
};

}  // namespace hopfield
