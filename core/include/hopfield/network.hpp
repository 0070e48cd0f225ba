#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hopfield/job.hpp"
#include "hopfield/options.hpp"
#include "hopfield/pattern.hpp"

namespace hopfield {

/// A trained network. It never changes, so any number of recalls may share it.
class Network {
 public:
  [[nodiscard]] Shape shape() const;
  [[nodiscard]] const NetworkOptions& options() const;
  [[nodiscard]] std::span<const SharedPattern> memories() const;
  /// A sentence on how training ended where that matters (the perceptron's epochs), else empty.
  [[nodiscard]] std::string training_note() const;

  [[nodiscard]] double energy(const Pattern& state) const;
  /// The field on one neuron. For a real-valued rule, `values` replaces `state` when not empty.
  [[nodiscard]] double field(const Pattern& state, std::size_t neuron, std::span<const double> values = {}) const;
  /// The state's overlap with each memory, from -N to N.
  [[nodiscard]] std::vector<int> overlaps(const Pattern& state) const;

  /// The weights w_ij for every listed i and j, row by row. Only where rule_info says has_weights.
  [[nodiscard]] std::vector<double> weights(std::span<const std::uint32_t> rows,
                                            std::span<const std::uint32_t> columns) const;
};
using SharedNetwork = std::shared_ptr<const Network>;

class Training : public Job {
 public:
  /// Quick. Refuses, before allocating, what the rule cannot hold.
  static Result<std::unique_ptr<Training>> start(Shape shape, const NetworkOptions& options,
                                                 std::vector<SharedPattern> memories);
  /// Once done.
  [[nodiscard]] virtual SharedNetwork network() const = 0;
};

/// Training, run to its end.
Result<SharedNetwork> train(Shape shape, const NetworkOptions& options, std::vector<SharedPattern> memories);

/// Finds which memories are fixed points.
class StabilityCheck : public Job {
 public:
  explicit StabilityCheck(SharedNetwork network);
  void advance() override;
  [[nodiscard]] bool done() const override;
  [[nodiscard]] double progress() const override;
  /// For each memory checked so far, how many of its cells one update would change; 0 is stable.
  [[nodiscard]] const std::vector<std::size_t>& unstable_cells() const;
};

}  // namespace hopfield
