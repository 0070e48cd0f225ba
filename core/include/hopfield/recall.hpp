#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hopfield/network.hpp"

namespace hopfield {

enum class Stop : std::uint8_t { fixed_point, cycle, limit };

struct Match {
  enum class Kind : std::uint8_t { memory, inverse, mixture, spurious };

  Kind kind = Kind::spurious;
  /// The lowest memory that matches, for `memory` and `inverse`.
  std::optional<std::size_t> index = {};
  /// For a mixture: the state is sign(sum of signs[k] times memory parts[k]).
  std::array<std::size_t, 3> parts = {};
  std::array<int, 3> signs = {};
};

struct Outcome {
  /// Signs; on a cycle, the first repeated state.
  Pattern state;
  /// The neurons' values, under a real-valued rule.
  std::vector<double> values = {};
  /// Includes the sweep that confirms a fixed point.
  int sweeps = 0;
  double energy = 0;
  Stop stop = Stop::fixed_point;
  /// Absent with nothing stored.
  std::optional<Match> match = {};
};

/// One run of the dynamics from a cue, taken as given: `align` is the caller's step (alignment.hpp).
class Recall : public Job {
 public:
  Recall(SharedNetwork network, const Pattern& cue, const RecallOptions& options);
  void advance() override;
  [[nodiscard]] bool done() const override;
  [[nodiscard]] double progress() const override;
  /// Once done.
  [[nodiscard]] const Outcome& outcome() const;
};

/// A recall, run to its end.
Outcome recall(SharedNetwork network, const Pattern& cue, const RecallOptions& options);

}  // namespace hopfield
