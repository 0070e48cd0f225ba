#include "hopfield/options.hpp"

#include <array>
#include <limits>

#include "hopfield/limits.hpp"
#include "network/rules/table.hpp"

namespace hopfield {
namespace {

constexpr double largest_seed = std::numeric_limits<std::uint32_t>::max();

constexpr auto ties =
    std::to_array<Choice>({{"keep", "Keep the cell"}, {"plus", "Ink (+1)"}, {"zero", "Undecided (0)"}});
constexpr auto scales = std::to_array<Choice>({{"1/N", "1/N"}, {"1", "1 (whole numbers)"}});
constexpr auto unit_kinds = std::to_array<Choice>({{"bipolar", "-1 and +1"}, {"binary", "0 and 1"}});

// Each of these gives the reason why a row does not apply, or nothing.

std::string_view unless(bool applies, std::string_view reason) { return applies ? "" : reason; }
std::string_view unless_taken(const RuleInfo& rule, RuleOption option) {
  return unless(rule.takes.has(option), "is for other rules");
}
std::string_view unless_weighted(const RuleInfo& rule) { return unless(rule.has_weights, "needs a rule with weights"); }
std::string_view unless_two_valued(const RuleInfo& rule) {
  return unless(!rule.real_valued, "needs a rule with on/off neurons");
}
std::string_view first_of(std::string_view reason, std::string_view other) { return reason.empty() ? other : reason; }

std::string_view unless_heatable(const NetworkOptions& network) {
  const RuleInfo& rule = rule_info(network.rule);
  const bool diagonal = rule.takes.has(RuleOption::diagonal) && network.diagonal;
  return first_of(first_of(unless_weighted(rule), unless_two_valued(rule)), unless(!diagonal, "needs a zero diagonal"));
}

Settings applying_unless_reasoned(Settings rows) {
  for (Setting& row : rows) row.applies = row.reason.empty();
  return rows;
}

}  // namespace

bool takes_temperature(const NetworkOptions& network) { return unless_heatable(network).empty(); }

Settings settings_of(NetworkOptions& options) {
  const RuleInfo& rule = rule_info(options.rule);
  const bool drawn_weights = rule.takes.has(RuleOption::weights) && !options.weights;
  return applying_unless_reasoned({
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
       .reason = unless_taken(rule, RuleOption::beta),
       .minor = true},
      {.name = "degree",
       .label = "Degree",
       .help = "The power to which overlaps are raised. Higher powers tell similar memories apart.",
       .field = &options.degree,
       .min = 2,
       .max = 50,
       .step = 1,
       .reason = unless_taken(rule, RuleOption::degree),
       .minor = true},
      {.name = "rectified",
       .label = "Ignore negative overlaps",
       .help = "Counts a negative overlap as 0, so that inverses do not attract.",
       .field = &options.rectified,
       .reason = unless_taken(rule, RuleOption::degree),
       .minor = true},
      {.name = "margin",
       .label = "Margin",
       .help = "How far past 0 training pushes every field, in steps of N. More takes longer and recalls better.",
       .field = &options.margin,
       .min = 1,
       .max = 100,
       .step = 1,
       .reason = unless_taken(rule, RuleOption::margin),
       .minor = true},
      {.name = "symmetric",
       .label = "Symmetrise",
       .help = "Averages each weight with its mirror image. Without that, the energy may rise.",
       .field = &options.symmetric,
       .reason = unless_taken(rule, RuleOption::weights),
       .minor = true},
      {.name = "cut",
       .label = "Share cut",
       .help =
           "The share of connections that is removed at random, on up to 2,500 neurons. Both directions go together, "
           "except in custom weights that are not symmetrised.",
       .field = &options.cut,
       .step = 0.01,
       .reason = unless_weighted(rule)},
      {.name = "weightSeed",
       .label = "Weight seed",
       .help = "Chooses the random weights and the connections that are cut.",
       .field = &options.weight_seed,
       .max = largest_seed,
       .reason =
           first_of(unless_weighted(rule), unless(drawn_weights || options.cut > 0, "needs a cut or random weights")),
       .minor = true},
      {.name = "tie",
       .label = "On a tie",
       .help = "What a neuron does when its field is exactly 0.",
       .field = choice_field(options.tie),
       .choices = ties,
       .reason = unless_two_valued(rule)},
      {.name = "diagonal",
       .label = "Keep the diagonal",
       .help = "Lets each neuron feed itself, which makes it reluctant to change.",
       .field = &options.diagonal,
       .reason = unless_taken(rule, RuleOption::diagonal),
       .minor = true},
      {.name = "scale",
       .label = "Weight scale",
       .help = "The factor on Hebb's sums. It scales the fields and the energy.",
       .field = choice_field(options.scale),
       .choices = scales,
       .reason = unless_taken(rule, RuleOption::scale),
       .minor = true},
      {.name = "halfEnergy",
       .label = "1/2 in the energy",
       .help = "Counts each pair of neurons once. Without it the energy is doubled.",
       .field = &options.half_energy,
       .reason = unless_taken(rule, RuleOption::half_energy),
       .minor = true},
      {.name = "units",
       .label = "Neuron values",
       .help = "What paper and ink count as in a field.",
       .field = choice_field(options.units),
       .choices = unit_kinds,
       .reason = unless_taken(rule, RuleOption::units),
       .minor = true},
      {.name = "threshold",
       .label = "Threshold",
       .help = "Subtracted from every field, so that a higher one gives less ink.",
       .field = &options.threshold,
       .min = -1e6,
       .max = 1e6,
       .reason = unless_taken(rule, RuleOption::units),
       .minor = true},
      {.name = "bias",
       .label = "Biases",
       .help = "One number for each neuron, row by row, added to its field: 0.5, -1, 0. Empty for none.",
       .field = &options.bias,
       .min = -1e6,
       .max = 1e6,
       .reason = unless_weighted(rule)},
  });
}

Settings settings_of(RecallOptions& options, const NetworkOptions& network) {
  const RuleInfo& rule = rule_info(network.rule);
  const Update update = update_in_effect(options, network);
  const bool by_chance = update == Update::shuffled || update == Update::random || Schedule(options, network).heated();
  return applying_unless_reasoned({
      {.name = "update",
       .label = "Update order",
       .help =
           "One neuron at a time (each once in a fresh order, in reading order, or picked at random), or all together.",
       .field = choice_field(options.update),
       .choices = update_choices,
       .reason = first_of(unless_two_valued(rule), unless(options.order.empty(), "is replaced by the given order"))},
      {.name = "temperature",
       .label = "Temperature",
       .help = "Above 0, neurons sometimes go against their field, and the run lasts until its limit.",
       .field = &options.temperature,
       .max = 1e6,
       .reason = unless_heatable(network)},
      {.name = "anneal",
       .label = "Anneal each run",
       .help = "Moves the temperature evenly to the final one, which is reached shortly before the sweep limit.",
       .field = &options.anneal,
       .reason = unless_heatable(network),
       .minor = true},
      {.name = "finalTemperature",
       .label = "Final temperature",
       .help = "Where annealing ends. At 0 the network then settles.",
       .field = &options.final_temperature,
       .max = 1e6,
       .reason = first_of(unless_heatable(network), unless(options.anneal, "needs annealing")),
       .minor = true},
      {.name = "order",
       .label = "Given order",
       .help = "Each sweep visits these neurons, counted from 1 row by row: 3, 1, 2, or 1-5. Any left out keep their "
               "value. Empty for none.",
       .field = &options.order,
       .max = limits::cells - 1,
       .reason = unless_two_valued(rule)},
      {.name = "input",
       .label = "Cue as input",
       .help = "The cue times this is added to every field for the whole run, which holds the state near the cue.",
       .field = &options.input,
       .min = -1e6,
       .max = 1e6,
       .reason = unless_weighted(rule)},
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
       .reason = unless(by_chance, "needs a random order or a temperature")},
      {.name = "align",
       .label = "Align the drawing",
       .help = "First shifts or rescales the drawing to lie over a memory, which does part of the recognising.",
       .field = &options.align},
  });
}

}  // namespace hopfield
