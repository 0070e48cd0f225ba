#include "app/recall/step_sentence.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "app/recall/recall_view.hpp"

namespace hopfield::app {
namespace {

/// Follows "the": "inputs add up to +3, less a threshold of 1, which makes +2".
std::string sum_phrase(const NeuronSum& sum, const NetworkOptions& options) {
  const std::string_view parts = rule_info(options.rule).has_weights ? "inputs" : "memories' votes";
  std::string added;
  if (sum.bias != 0) added += join(", plus a bias of ", signed_number(sum.bias));
  if (sum.cue != 0) added += join(", plus ", signed_number(sum.cue), " from the cue");
  if (sum.threshold != 0) added += join(", less a threshold of ", format_number(sum.threshold, 4));
  if (!added.empty()) added += join(", which makes ", signed_number(sum.field));
  return join(parts, " add up to ", signed_number(sum.inputs), added);
}

std::string chance_phrase(const NeuronSum& sum, double temperature) {
  // At a temperature nothing is certain, however the chance rounds.
  const double chance = std::clamp(chance_of_ink(sum, temperature), 1e-9, 1 - 1e-9);
  return join(", so at temperature ", format_number(temperature, 3), " its chance of being on is ", percentage(chance));
}

std::string_view so(const NeuronSum& sum) { return sum.field == 0 ? ", a tie, so " : ", so "; }

std::string change_phrase(Cell before, Cell after) {
  return join(before == after ? "stays " : after == 0 ? "becomes " : "turns ", state_word(after));
}

/// "5 turn on and 1 turns off", or nothing.
std::string changes_phrase(const Pattern& before, const Pattern& after) {
  const auto gained = [](std::span<const Word> was, std::span<const Word> is) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < is.size(); ++i) count += std::popcount(is[i] & ~(was.empty() ? 0 : was[i]));
    return count;
  };
  const std::size_t on = gained(before.ink(), after.ink());
  const std::size_t undecided = gained(before.unknown(), after.unknown());
  const std::size_t off = distance(before, after) - on - undecided;
  std::string phrase;
  if (on > 0) phrase = counted(on, "turns on", "turn on");
  if (off > 0) phrase += join(on == 0 ? "" : undecided > 0 ? ", " : " and ", counted(off, "turns off", "turn off"));
  if (undecided > 0) phrase += join(on + off > 0 ? " and " : "", counted(undecided, "becomes", "become"), " undecided");
  return phrase;
}

std::string sweep_sentence(const Moment& before, const Moment& after, const NetworkOptions& options) {
  const std::string changes = changes_phrase(before.state, after.state);
  const std::string energy = energy_sentence(before.energy, after.energy, options);
  if (rule_info(options.rule).real_valued) {
    return join("All neurons take new values at once",
                changes.empty() ? ", and no sign changes" : ". By their signs, " + changes, ". ", energy);
  }
  if (changes.empty()) return "All neurons update at once, and none changes.";
  return join("All neurons update at once: ", changes, ". ", energy);
}

}  // namespace

std::string step_sentence(RecallView& view, const Document& document) {
  const Timeline* timeline = view.run.timeline();
  if (timeline == nullptr) return "";
  const Moment& now = view.run.shown();
  if (now.step == 0) {
    return join(&now == view.run.as_drawn() ? "As drawn" : "Before the first update", ", the energy is ", now.energy,
                ".");
  }
  const Moment& before = timeline->before();
  if (!now.neuron) return sweep_sentence(before, now, document.network);
  const double held = input_field(view.run.options(), document.network, view.run.cue().cue[*now.neuron]);
  const NeuronSum* sum = view.inspector.sum_before_step(before.state, *now.neuron, held);
  if (sum == nullptr) return "";
  const Cell after = now.state[*now.neuron];
  return join(update_sentence(*sum, after, document.network, now.temperature),
              after == sum->cell ? "" : " " + energy_sentence(before.energy, now.energy, document.network));
}

std::string update_sentence(const NeuronSum& sum, Cell after, const NetworkOptions& options, double temperature) {
  return join("Neuron ", sum.neuron + 1, ": the ", sum_phrase(sum, options),
              temperature > 0 ? chance_phrase(sum, temperature) + ". It " : join(so(sum), "it "),
              change_phrase(sum.cell, after), ".");
}

std::string energy_sentence(double before, double after, const NetworkOptions& options) {
  // Sums of weights can cancel to a residue. A polynomial's energy can be that small in earnest.
  const double scale = std::max({std::abs(before), std::abs(after), rule_info(options.rule).has_weights ? 1.0 : 0.0});
  const double change = std::abs(after - before);
  if (change <= 1e-13 * scale) return "The energy stays the same.";
  return join("The energy ", after < before ? "falls" : "rises", " by ", format_number(change, 4), ".");
}

std::string outlook_sentence(const NeuronSum& sum, const NetworkOptions& options, double temperature) {
  if (rule_info(options.rule).real_valued) {
    return join("Neuron ", sum.neuron + 1, ": the ", sum_phrase(sum, options), ", so its next value would be ",
                signed_number(std::clamp(sum.field, -1.0, 1.0)), ".");
  }
  const std::string start =
      join("Neuron ", sum.neuron + 1, " is ", state_word(sum.cell), ". The ", sum_phrase(sum, options));
  if (temperature > 0) return join(start, chance_phrase(sum, temperature), ".");
  const Cell next = response_to(sum, options);
  return join(start, so(sum), "an update would ", next == sum.cell || next == 0 ? "leave" : "turn", " it ",
              state_word(next), ".");
}

std::string_view state_word(Cell cell) { return cell > 0 ? "on" : cell < 0 ? "off" : "undecided"; }

std::string signed_number(double value, int digits) { return join(value > 0 ? "+" : "", format_number(value, digits)); }

std::string percentage(double share) {
  if (share > 0 && share < 0.001) return "under 0.1%";
  if (share > 0.999 && share < 1) return "over 99.9%";
  return join(std::round(share * 1000) / 10, "%");
}

}  // namespace hopfield::app
