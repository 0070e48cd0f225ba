#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "hopfield/rules.hpp"
#include "hopfield/setting.hpp"

namespace hopfield {

enum class Tie : std::uint8_t { keep, plus, zero };
/// The factor on Hebb's sums: 1/N, or 1 for whole-number weights.
enum class Scale : std::uint8_t { per_neuron, one };
/// Neurons hold -1 and +1, or 0 and 1.
enum class Units : std::uint8_t { bipolar, binary };
enum class Update : std::uint8_t { shuffled, sequential, random, synchronous };
inline constexpr auto update_choices = std::to_array<Choice>({{"shuffled", "Shuffled"},
                                                              {"sequential", "Row by row"},
                                                              {"random", "Random picks"},
                                                              {"synchronous", "All at once"}});

struct NetworkOptions {
  Rule rule = Rule::exponential;
  Tie tie = Tie::keep;
  bool diagonal = false;
  Scale scale = Scale::per_neuron;
  bool half_energy = true;
  Units units = Units::bipolar;
  double threshold = 0;
  double beta = 1;
  int degree = 20;
  bool rectified = true;
  int margin = 10;
  /// Custom weights: N x N, row i holding the weights into neuron i. Null draws Gaussian ones.
  std::shared_ptr<const std::vector<double>> weights = nullptr;
  bool symmetric = true;
  /// The share of connections that is set to zero. Learned and symmetrised weights lose both directions together.
  double cut = 0;
  std::uint32_t weight_seed = 1;
  /// Added to each neuron's field under any rule with weights, as it stands: `scale` does not touch it.
  NeuronValues bias = nullptr;

  bool operator==(const NetworkOptions&) const = default;
};

struct RecallOptions {
  Update update = Update::shuffled;
  double temperature = 0;
  /// 0 takes the usual limit of the rule and update order.
  int max_sweeps = 0;
  std::uint32_t seed = 1;
  bool align = false;
  /// The cue, in the network's units, times this is added to every field. The run's energy includes that term.
  double input = 0;
  /// Where not empty it replaces `update`: each sweep visits these neurons, in this order. All must be on the grid.
  NeuronList order = {};
  /// Moves the temperature to `final_temperature` in the course of the run; see Schedule.
  bool anneal = false;
  double final_temperature = 0;

  bool operator==(const RecallOptions&) const = default;
};

/// The core ignores an option whose row does not apply; the page says why, and the module refuses it.
Settings settings_of(NetworkOptions& options);
Settings settings_of(RecallOptions& options, const NetworkOptions& network);

/// The rule's formulas under these conventions, one a line, in the markup of RuleInfo::formula.
std::vector<std::string> formulas_of(const NetworkOptions& options, const RecallOptions& recall = {});

/// True where a temperature has a meaning: two-valued neurons, and weights with a zero diagonal.
bool takes_temperature(const NetworkOptions& network);

/// How the neurons are in fact updated: all at once under a real-valued rule, and `sequential` in a given order.
Update update_in_effect(const RecallOptions& options, const NetworkOptions& network);
/// Whether a run follows `options.order`.
bool follows_order(const RecallOptions& options, const NetworkOptions& network);
/// What a held cue adds to the field of a neuron whose cell in the cue is `cell`.
double input_field(const RecallOptions& options, const NetworkOptions& network, double cell);

/// How long a run may last, and the temperature of each of its sweeps, which are counted from 0.
///
/// Annealing moves the temperature in equal steps, and then keeps the final one for the last tenth of the sweeps
/// (ten at least, half at most), so that a run cooled to 0 has time to settle.
struct Schedule {
  Schedule() = default;
  Schedule(const RecallOptions& options, const NetworkOptions& network);

  [[nodiscard]] double temperature(int sweep) const {
    return sweep >= ramp ? last : first + (last - first) * sweep / ramp;
  }
  /// Whether any sweep is above 0.
  [[nodiscard]] bool heated() const { return first > 0 || last > 0; }
  /// Whether this sweep and all after it are at 0, so that the run can settle.
  [[nodiscard]] bool cold_from(int sweep) const { return last == 0 && sweep >= ramp; }

  int limit = 0;
  double first = 0;
  double last = 0;
  /// The sweeps before `last` is reached.
  int ramp = 0;
};

}  // namespace hopfield
