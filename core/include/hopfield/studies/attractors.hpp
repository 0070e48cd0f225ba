#pragma once

#include <cstdint>
#include <vector>

#include "hopfield/network.hpp"
#include "hopfield/routine.hpp"

namespace hopfield {

inline constexpr std::size_t most_listed_neurons = 20;

struct AttractorOptions {
  /// Basins need an update order with no chance in it.
  enum class Order : std::uint8_t { synchronous, sequential };

  Order update = Order::synchronous;
  /// For `sequential`: every neuron once, in the order of their updates. Empty is row by row.
  NeuronList order = {};

  bool operator==(const AttractorOptions&) const = default;
};
Settings settings_of(AttractorOptions& options);

/// Three memories of eight neurons, and the conventions under which they leave 14 fixed points.
std::vector<Memory> example_small_memories();
NetworkOptions example_small_network();

/// Follows all 2^N states of a small binary network to their fixed points and cycles.
class AttractorSearch : public RoutineJob {
 public:
  /// Bit i is set where neuron i is ink.
  using State = std::uint32_t;

  struct Attractor {
    State first;
    /// 1 for a fixed point.
    std::uint32_t period;
    /// How many states end here, its own included.
    std::uint32_t basin;
  };

  AttractorSearch(Shape shape, NetworkOptions network, std::vector<SharedPattern> memories, AttractorOptions options);

  /// These need the job to be done. Fixed points come first, and then larger basins.
  [[nodiscard]] const std::vector<Attractor>& attractors() const { return attractors_; }
  [[nodiscard]] std::size_t fixed_points() const { return fixed_points_; }
  [[nodiscard]] State successor(State state) const { return successors_[state]; }
  [[nodiscard]] Pattern pattern(State state) const { return Pattern::from_planes(shape_, {state}); }
  [[nodiscard]] const Network& network() const { return *network_; }

 private:
  Routine run() override;
  Routine find_successors();
  Routine find_basins();
  Routine sort_attractors();

  Shape shape_;
  NetworkOptions network_options_;
  std::vector<SharedPattern> memories_;
  AttractorOptions options_;
  SharedNetwork network_;
  std::vector<State> successors_;
  std::vector<Attractor> attractors_;
  std::size_t fixed_points_ = 0;
};

}  // namespace hopfield
