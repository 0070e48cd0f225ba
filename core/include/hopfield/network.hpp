#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hopfield/options.hpp"
#include "hopfield/pattern.hpp"
#include "hopfield/routine.hpp"

namespace hopfield {

class Model;

/// A trained network. It never changes, so any number of recalls may share it.
class Network {
 public:
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  virtual ~Network() = default;

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] const NetworkOptions& options() const { return options_; }
  [[nodiscard]] std::span<const SharedPattern> memories() const { return memories_; }
  /// A sentence on how training ended where that matters (the perceptron's epochs), else empty.
  [[nodiscard]] virtual std::string training_note() const { return {}; }
  /// True for custom weights whose every fixed point is a minimum of the energy: they are symmetric, and no neuron
  /// holds itself in place.
  [[nodiscard]] virtual bool settles_in_minima() const { return false; }

  /// For a real-valued rule, `values` replaces `state` when not empty, here and in the fields.
  [[nodiscard]] double energy(const Pattern& state, std::span<const double> values = {}) const;
  /// The field on one neuron.
  [[nodiscard]] double field(const Pattern& state, std::size_t neuron, std::span<const double> values = {}) const;
  /// The field on every neuron, in one piece of work.
  [[nodiscard]] std::vector<double> fields(const Pattern& state, std::span<const double> values = {}) const;
  /// The state's overlap with each memory, from -N to N.
  [[nodiscard]] std::vector<int> overlaps(const Pattern& state) const;

  /// The weights w_ij for every listed i and j, row by row. Only where rule_info says has_weights.
  [[nodiscard]] std::vector<double> weights(std::span<const std::uint32_t> rows,
                                            std::span<const std::uint32_t> columns) const;

 private:
  /// Every network is a Model (src/network/model.hpp), made by Training.
  friend class Model;
  Network(Shape shape, NetworkOptions options, std::vector<SharedPattern> memories);

  Shape shape_;
  NetworkOptions options_;
  std::vector<SharedPattern> memories_;
};
using SharedNetwork = std::shared_ptr<const Network>;

class Training : public Job {
 public:
  /// Quick. Refuses, before allocating, what the rule cannot hold.
  static Result<std::unique_ptr<Training>> start(Shape shape, const NetworkOptions& options,
                                                 std::vector<SharedPattern> memories);

  /// For the core, which alone makes models.
  explicit Training(std::shared_ptr<Model> model);

  void advance() override;
  [[nodiscard]] bool done() const override { return learning_.done(); }
  [[nodiscard]] double progress() const override;
  /// Once done.
  [[nodiscard]] SharedNetwork network() const;

 private:
  std::shared_ptr<Model> model_;
  Routine learning_;
};

/// Refuses what `Training::start` would refuse for that many memories.
Result<> check_capacity(Shape shape, const NetworkOptions& options, std::size_t memories);
/// The same, but it gives about how many bytes training and one recall take beyond the memories themselves.
Result<std::size_t> working_bytes(Shape shape, const NetworkOptions& options, std::size_t memories);

/// Training, run to its end.
Result<SharedNetwork> train(Shape shape, const NetworkOptions& options, std::vector<SharedPattern> memories);

/// Finds which memories are fixed points.
class StabilityCheck : public RoutineJob {
 public:
  explicit StabilityCheck(SharedNetwork network) : network_(std::move(network)) {}
  /// For each memory checked so far, how many of its cells one update would change; 0 is stable.
  /// Real values drift, so there it counts the signs that have changed once they settle.
  [[nodiscard]] const std::vector<std::size_t>& unstable_cells() const { return unstable_cells_; }

 private:
  Routine run() override;

  SharedNetwork network_;
  std::vector<std::size_t> unstable_cells_;
};

}  // namespace hopfield
