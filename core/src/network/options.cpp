#include "hopfield/options.hpp"

#include <array>
#include <limits>

#include "network/rules/table.hpp"

namespace hopfield {
namespace {

constexpr double largest_seed = std::numeric_limits<std::uint32_t>::max();

constexpr auto ties =
    std::to_array<Choice>({{"keep", "Keep the cell"}, {"plus", "Ink (+1)"}, {"zero", "Undecided (0)"}});
constexpr auto scales = std::to_array<Choice>({{"1/N", "1/N"}, {"1", "1 (whole numbers)"}});
constexpr auto unit_kinds = std::to_array<Choice>({{"bipolar", "-1 and +1"}, {"binary", "0 and 1"}});

}  // namespace

bool takes_temperature(const NetworkOptions& network) {
  const RuleInfo& rule = rule_info(network.rule);
  return rule.has_weights && !rule.real_valued && !(rule.takes.has(RuleOption::diagonal) && network.diagonal);
}

Settings settings_of(NetworkOptions& options) {
  const RuleInfo& rule = rule_info(options.rule);
  const bool own_weights = rule.takes.has(RuleOption::weights);
  return {
      {.name = "rule",
       .label = "Rule",
       .help = "How the memories become a network.",
       .field = choice_field(options.rule),
       .choices = rule_choices()},
      {.name = "beta",
       .label = "Sharpness (beta)",
       .help = "How strongly the nearest memory outweighs the others. Small values blend memories.",
       .field = &options.beta,
       .min = 0.001,
       .max = 100,
       .applies = rule.takes.has(RuleOption::beta)},
      {.name = "degree",
       .label = "Degree",
       .help = "The power to which overlaps are raised. Higher powers tell similar memories apart.",
       .field = &options.degree,
       .min = 2,
       .max = 50,
       .step = 1,
       .applies = rule.takes.has(RuleOption::degree)},
      {.name = "rectified",
       .label = "Ignore negative overlaps",
       .help = "Counts a negative overlap as 0, so that inverses do not attract.",
       .field = &options.rectified,
       .applies = rule.takes.has(RuleOption::degree)},
      {.name = "margin",
       .label = "Margin",
       .help = "How far past 0 training pushes every field, in steps of N. More takes longer and recalls better.",
       .field = &options.margin,
       .min = 1,
       .max = 100,
       .step = 1,
       .applies = rule.takes.has(RuleOption::margin)},
      {.name = "symmetric",
       .label = "Symmetrise",
       .help = "Averages each weight with its mirror image. Without that, the energy may rise.",
       .field = &options.symmetric,
       .applies = own_weights},
      {.name = "cut",
       .label = "Share cut",
       .help = "The share of connections that is removed at random.",
       .field = &options.cut,
       .step = 0.01,
       .applies = own_weights},
      {.name = "weightSeed",
       .label = "Weight seed",
       .help = "Chooses the random weights and the connections that are cut.",
       .field = &options.weight_seed,
       .max = largest_seed,
       .applies = own_weights && (!options.weights || options.cut > 0)},
      {.name = "tie",
       .label = "On a tie",
       .help = "What a neuron does when its field is exactly 0.",
       .field = choice_field(options.tie),
       .choices = ties,
       .applies = !rule.real_valued},
      {.name = "diagonal",
       .label = "Keep the diagonal",
       .help = "Lets each neuron feed itself, which makes it reluctant to change.",
       .field = &options.diagonal,
       .applies = rule.takes.has(RuleOption::diagonal)},
      {.name = "scale",
       .label = "Weight scale",
       .help = "The factor on Hebb's sums. It scales the fields and the energy.",
       .field = choice_field(options.scale),
       .choices = scales,
       .applies = rule.takes.has(RuleOption::scale)},
      {.name = "halfEnergy",
       .label = "1/2 in the energy",
       .help = "Counts each pair of neurons once. Without it the energy is doubled.",
       .field = &options.half_energy,
       .applies = rule.takes.has(RuleOption::half_energy)},
      {.name = "units",
       .label = "Neuron values",
       .help = "What paper and ink count as in a field.",
       .field = choice_field(options.units),
       .choices = unit_kinds,
       .applies = rule.takes.has(RuleOption::units)},
      {.name = "threshold",
       .label = "Threshold",
       .help = "Subtracted from every field, so that a higher one gives less ink.",
       .field = &options.threshold,
       .min = -1e6,
       .max = 1e6,
       .applies = rule.takes.has(RuleOption::units)},
  };
}

Settings settings_of(RecallOptions& options, const NetworkOptions& network) {
  const bool two_valued = !rule_info(network.rule).real_valued;
  const bool heated = takes_temperature(network) && options.temperature > 0;
  const bool drawn_order = options.update == Update::shuffled || options.update == Update::random;
  return {
      {.name = "update",
       .label = "Update order",
       .help =
           "One neuron at a time (each once in a fresh order, in reading order, or picked at random), or all together.",
       .field = choice_field(options.update),
       .choices = update_choices,
       .applies = two_valued},
      {.name = "temperature",
       .label = "Temperature",
       .help = "Above 0, neurons sometimes go against their field, and the run lasts until its limit.",
       .field = &options.temperature,
       .max = 1e6,
       .applies = takes_temperature(network)},
      {.name = "maxSweeps",
       .label = "Sweep limit (0: usual)",
       .help = "Where a run that has not settled is stopped. 0 takes the rule's usual limit.",
       .field = &options.max_sweeps,
       .max = 1e6},
      {.name = "seed",
       .label = "Seed",
       .help = "Chooses the random order and the thermal noise. The same seed gives the same run.",
       .field = &options.seed,
       .max = largest_seed,
       .applies = two_valued && (drawn_order || heated)},
      {.name = "align",
       .label = "Align the drawing",
       .help = "First shifts or rescales the drawing to lie over a memory, which does part of the recognising.",
       .field = &options.align},
  };
}

}  // namespace hopfield
