#include "app/views/examples.hpp"

#include <cassert>

namespace hopfield::app {
namespace {

using enum Experiment;

constexpr auto examples = std::to_array<ExperimentExample>({
    {load, "Three rules", ""},
    {load, "Hebb, 1,000 neurons",
     "storkey=0 projection=0 neurons=1000 from=60 to=220 step=20 flips=0 measure=overlap repeats=3"},
    {load, "Capacity of 10×10",
     "storkey=0 projection=0 neurons=100 from=1 to=30 step=1 flips=0 tolerance=0 update=synchronous tie=plus "
     "repeats=20"},
    {load, "0/1 neurons, as in 1982",
     "storkey=0 projection=0 neurons=100 units=binary from=1 to=20 step=1 flips=0 tolerance=0 repeats=50"},
    {noise, "Three rules", ""},
    {noise, "My memories, Hebb",
     "patterns=memories projection=0 exponential=0 diagonal=kept update=synchronous tie=plus cues=30"},
    {one_step, "120 neurons", ""},
    {one_step, "1,000 neurons", "neurons=1000 diagonal=zero sixLoads=0 from=50 to=650 step=50 trials=20000"},
    {temperature, "Two loads", ""},
    {temperature, "200,000 updates at 0.5", "from=0.5 to=0.5 sweeps=1000 warmUp=0 repeats=100"},
    {temperature, "A mixture melts",
     "neurons=2000 stored=3 alsoStored=0 start=mixture update=shuffled to=1.2 step=0.05 sweeps=15 warmUp=25"},
    {stable_count, "Random patterns", ""},
    {stable_count, "Biased patterns", "patterns=biased ink=0.69"},
    {stable_count, "From noisy cues", "flips=0.05 update=synchronous to=150 step=2 repeats=5"},
    {stable_count, "My memories, in order", "patterns=memories"},
    {sparse, "Diagonal kept", ""},
    {sparse, "Diagonal zeroed", "diagonal=zero"},
});

constexpr auto summaries = std::to_array<std::string_view>({
    "Store more and more patterns, and recall each from a damaged copy. On random patterns Hebb's rule collapses near "
    "0.138 memories per neuron; other rules last longer.",
    "Flip more and more of a memory's cells, and see how often it comes back. Past one half, a cue is nearer to the "
    "memory's inverse.",
    "Start at a stored pattern and update one neuron: how often does it flip? Keeping the diagonal lowers the error, "
    "because each neuron votes to stay as it is.",
    "Start a Hebb network at a memory and update it with noise. In a large network with few memories the "
    "overlap lasts until temperature 1 (dashed); more memories melt it sooner.",
    "Add patterns one at a time, and count those that are still fixed points. With the diagonal kept the count "
    "recovers at high load, but only because each neuron then holds itself in place.",
    "0/1 patterns with few active neurons, under the covariance rule. The threshold decides how many can be "
    "stored before one becomes unstable, and sparser patterns need a lower one.",
});

}  // namespace

ExperimentOptions ExperimentExample::options() const {
  ExperimentOptions options = ExperimentOptions::prepared(kind);
  const Settings rows = settings_of(options);
  for (const std::string_view change : split(changes, ' ')) {
    if (change.empty()) continue;
    const auto parts = split(change, '=');
    [[maybe_unused]] const Result<> parsed = find_setting(rows, parts[0])->parse(parts[1]);
    assert(parsed);
  }
  return options;
}

std::span<const ExperimentExample> experiment_examples() { return examples; }

std::string_view experiment_summary(Experiment kind) { return summaries[static_cast<std::size_t>(kind)]; }

}  // namespace hopfield::app
