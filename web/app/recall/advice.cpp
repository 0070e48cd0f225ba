#include "app/recall/advice.hpp"

#include <algorithm>
#include <cmath>

#include "hopfield/alignment.hpp"
#include "hopfield/recall.hpp"

namespace hopfield::app {
namespace {

constexpr double trial_noise = 0.1;
constexpr std::size_t most_trials = 200;
constexpr std::size_t least_trials = 10;
/// Larger grids get fewer trials.
constexpr std::size_t trial_cells = 2'000'000;
/// One miss is allowed in so many trials.
constexpr std::size_t trials_per_miss = 12;
/// A trial network stands in the heap beside the present one.
constexpr std::size_t most_trial_bytes = std::size_t{48} << 20U;

/// The mean size of the overlap between two memories, from 0 to 1, over the first few.
double mean_overlap(const Document& document) {
  const std::size_t count = std::min<std::size_t>(document.memories.size(), document.shape.cells() > 100'000 ? 5 : 26);
  double sum = 0;
  double pairs = 0;
  for (std::size_t a = 0; a < count; ++a) {
    for (std::size_t b = 0; b < a; ++b, ++pairs) {
      sum += std::abs(overlap(*document.memories[a].pattern, *document.memories[b].pattern));
    }
  }
  return pairs > 0 ? sum / pairs / static_cast<double>(document.shape.cells()) : 0;
}

std::string cause_of(const Document& document) {
  const NetworkOptions& options = document.network;
  if (!rule_info(options.rule).learns) return "Custom weights take no notice of the memories.";
  if (rule_info(options.rule).takes.has(RuleOption::beta)) {
    return "Memories that are nearly alike outvote each other, the more so the lower beta is.";
  }
  const bool has_threshold = rule_info(options.rule).takes.has(RuleOption::units) && options.threshold != 0;
  if (rule_info(options.rule).has_weights && (options.cut > 0 || options.bias)) {
    return join("The rule learned them without ", options.cut > 0 ? "the cut" : "",
                options.cut > 0 && options.bias ? " and " : "", options.bias ? "the biases" : "",
                ", which may be to blame.");
  }
  const auto neurons = static_cast<double>(document.shape.cells());
  const double shared = mean_overlap(document);
  // Random patterns overlap by about 0.8 / sqrt(N).
  const bool overlapping = shared > 2 / std::sqrt(neurons);
  if (overlapping && has_threshold)
    return "The rule learned them without the threshold. That may be to blame, or their overlap.";
  if (overlapping) {
    return join("The memories overlap (by ", format_fixed(shared, 2),
                " N on average), so they pull each other out of shape. "
                "The usual limit of 0.138 N memories holds only for random patterns.");
  }
  const double load = static_cast<double>(document.memories.size()) / neurons;
  if (has_threshold && load < 0.1) return "The threshold does not lie between the fields of ink and paper.";
  return join("At ", format_number(load, 2), " memories for each neuron, their crosstalk is too strong for this rule.");
}

/// What advice would take away beside the rule: " (no cut, no biases)", or nothing.
std::string dropped_settings(const NetworkOptions& network, const RecallOptions& recall) {
  const bool weighted = rule_info(network.rule).has_weights;
  std::string list;
  const auto add = [&](bool set, std::string_view name) {
    list += set ? join(list.empty() ? "" : ", ", "no ", name) : "";
  };
  add(weighted && network.cut > 0, "cut");
  add(weighted && network.threshold != 0, "threshold");
  add(network.bias != nullptr, "biases");
  add(weighted && recall.input != 0, "held cue");
  add(!recall.order.empty(), "given order");
  add(Schedule(recall, network).heated(), "temperature");
  return list.empty() ? "" : join(" (", list, ")");
}

}  // namespace

std::string instability_sentence(const Document& document, std::size_t unstable) {
  return join(format_count(unstable), " of ", counted(document.memories.size(), "memory", "memories"),
              unstable == 1 ? " is" : " are", " unstable. ", cause_of(document));
}

Routine AdviceSearch::run() {
  // The rule itself may be blameless.
  const NetworkOptions& options = present_->options();
  const RuleInfo& rule = rule_info(options.rule);
  if (rule.learns && rule.has_weights && (options.cut > 0 || options.threshold != 0 || options.bias))
    co_await try_rule(options.rule);
  // Projection keeps a weight matrix to look at, but takes long to train on many memories.
  if (!advice_ && rule.has_weights && present_->memories().size() <= 200) co_await try_rule(Rule::projection);
  if (!advice_) co_await try_rule(Rule::exponential);
}

Routine AdviceSearch::try_rule(Rule rule) {
  const NetworkOptions options{.rule = rule, .weights = present_->options().weights};
  const auto memories = present_->memories();
  const auto bytes = working_bytes(present_->shape(), options, memories.size());
  if (options == present_->options() || !bytes || *bytes > most_trial_bytes) co_return;
  const auto training = Training::start(present_->shape(), options, {memories.begin(), memories.end()});
  if (!training) co_return;
  co_await **training;
  const SharedNetwork network = (*training)->network();
  StabilityCheck stability(network);
  co_await stability;
  if (std::ranges::max(stability.unstable_cells()) > 0) co_return;

  RecallOptions recall{.update = recall_.update, .seed = recall_.seed, .align = recall_.align};
  co_await try_recalls(network, recall);
  if (advice_ || recall.update == Update::shuffled) co_return;
  recall.update = Update::shuffled;
  co_await try_recalls(network, recall);
}

Routine AdviceSearch::try_recalls(SharedNetwork network, RecallOptions options) {
  const Shape shape = network->shape();
  const std::vector memories(network->memories().begin(), network->memories().end());
  const std::size_t trials = std::clamp(trial_cells / shape.cells(), least_trials, most_trials);
  const std::size_t flips = std::max<std::size_t>(share_of(shape, trial_noise), 1);
  Random random(options.seed);
  std::size_t misses = 0;
  for (std::size_t trial = 0; trial < trials; ++trial) {
    const Pattern& memory = *memories[trial * memories.size() / trials];
    Alignment cue(flipped(memory, flips, random), options.align ? memories : std::vector<SharedPattern>());
    co_await cue;
    Recall recall(network, cue.result().cue, options);
    co_await recall;
    if (recall.outcome().stop != Stop::fixed_point || recall.outcome().state != memory) ++misses;
    if (misses > trials / trials_per_miss) co_return;
  }
  const Rule rule = network->options().rule;
  const std::string_view name = rule_info(rule).label;
  advice_ =
      Advice{.network = network->options(),
             .recall = options,
             .label = rule == present_->options().rule ? "Reset this rule's settings" : join("Switch to ", name),
             .evidence = join(
                 name, ", with its usual settings", options.update == recall_.update ? "" : " and shuffled updates",
                 dropped_settings(present_->options(), recall_), ", keeps every memory stable. It just recalled ",
                 trials - misses, " of ", trials, " cues with ", counted(flips, "cell"), " flipped.")};
}

}  // namespace hopfield::app
