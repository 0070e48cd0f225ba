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
  /// The share of custom weights that is set to zero.
  double cut = 0;
  std::uint32_t weight_seed = 1;

  bool operator==(const NetworkOptions&) const = default;
};

struct RecallOptions {
  Update update = Update::shuffled;
  double temperature = 0;
  /// 0 takes the usual limit of the rule and update order.
  int max_sweeps = 0;
  std::uint32_t seed = 1;
  bool align = false;

  bool operator==(const RecallOptions&) const = default;
};

/// The core ignores an option whose row does not apply; the page hides it and the module refuses it.
Settings settings_of(NetworkOptions& options);
Settings settings_of(RecallOptions& options, const NetworkOptions& network);

/// The rule's formulas under these conventions, one a line, in the markup of RuleInfo::formula.
std::vector<std::string> formulas_of(const NetworkOptions& options);

/// True where a temperature has a meaning: two-valued neurons, and weights with a zero diagonal.
bool takes_temperature(const NetworkOptions& network);

}  // namespace hopfield
