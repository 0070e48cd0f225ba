#include "app/recall/verdict.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield::app {
namespace {

std::string name_of(const Document& document, std::size_t index) {
  const std::string& name = document.memories[index].name;
  return name.empty() ? join("memory ", index + 1) : name;
}

std::string mixture_formula(const Document& document, const Match& match) {
  std::string sum;
  for (std::size_t k = 0; k < match.parts.size(); ++k) {
    if (k > 0) sum += match.signs[k] > 0 ? " + " : " − ";
    if (k == 0 && match.signs[k] < 0) sum += "−";
    sum += name_of(document, match.parts[k]);
  }
  return join("sign(", sum, ")");
}

/// "Nearest: H, 12 cells away."
std::string nearest_memory(const Document& document, const Pattern& state) {
  std::size_t nearest = 0;
  std::size_t least = state.size() + 1;
  for (std::size_t k = 0; k < document.memories.size(); ++k) {
    const std::size_t apart = distance(state, *document.memories[k].pattern);
    if (apart >= least) continue;
    least = apart;
    nearest = k;
  }
  return least == 0 ? join(" It stands on ", name_of(document, nearest), ".")
                    : join(" Nearest: ", name_of(document, nearest), ", ", counted(least, "cell"), " away.");
}

std::string settled(const Document& document, const Outcome& outcome, std::size_t changed) {
  const std::string effort = join(" in ", counted(outcome.sweeps, "sweep"), "; ",
                                  changed == 0 ? "no cells" : counted(changed, "cell"), " changed.");
  if (!outcome.match) return "Settled" + effort;
  const Match& match = *outcome.match;
  switch (match.kind) {
    case Match::Kind::memory:
      return join("Recalled ", name_of(document, *match.index), effort);
    case Match::Kind::inverse:
      return join("Recalled the inverse of ", name_of(document, *match.index), effort);
    case Match::Kind::mixture:
      return join("Settled on a spurious mixture of three memories, ", mixture_formula(document, match), ",", effort,
                  nearest_memory(document, outcome.state));
    case Match::Kind::spurious:
      break;
  }
  return join("Settled on a spurious state, which was never stored,", effort, nearest_memory(document, outcome.state));
}

std::string ending(const Document& document, const Outcome& outcome, std::size_t changed) {
  if (outcome.stop == Stop::fixed_point) return settled(document, outcome, changed);
  const std::string sweeps = counted(outcome.sweeps, "sweep");
  if (outcome.stop == Stop::cycle)
    return join("Caught in a ", outcome.period, "-cycle after ", sweeps, ": the same ", outcome.period,
                " states would follow each other for ever.");
  const std::string nearest = outcome.match ? nearest_memory(document, outcome.state) : "";
  const bool heated = document.recall.temperature > 0 && takes_temperature(document.network);
  return join("Stopped at the limit of ", sweeps,
              heated ? ": above zero temperature the network never settles." : ", without settling.", nearest);
}

std::string leftovers(const Outcome& outcome) {
  const auto grey = std::ranges::count_if(outcome.values, [](double value) { return std::abs(value) < 0.99; });
  if (grey > 0) return join(" ", counted(grey, "cell"), " ended grey.");
  const std::size_t undecided = outcome.state.unknown_count();
  return undecided > 0 ? join(" ", counted(undecided, "cell is", "cells are"), " undecided.") : "";
}

}  // namespace

CueQuality cue_quality(const Pattern& cue, std::span<const SharedPattern> memories) {
  if (cue.ink_count() == 0) return CueQuality::empty;
  const Pattern all_known_inked = Pattern::from_planes(cue.shape(), std::vector<Word>(cue.ink().size(), ~Word{0}),
                                                       {cue.unknown().begin(), cue.unknown().end()});
  const auto known = static_cast<double>(all_known_inked.ink_count());
  const double cue_mean = overlap(cue, all_known_inked) / known;
  // Chance alone gives a correlation of about 1 / sqrt(known).
  const double least = std::clamp(3.3 / std::sqrt(known), 0.12, 0.4);
  const bool near = std::ranges::any_of(memories, [&](const SharedPattern& memory) {
    const double mean = overlap(*memory, all_known_inked) / known;
    const double agreement = overlap(*memory, cue) / known;
    const double spread = std::sqrt((1 - mean * mean) * (1 - cue_mean * cue_mean));
    return spread > 0 ? std::abs(agreement - mean * cue_mean) >= least * spread : std::abs(agreement) > 0.9;
  });
  return near || memories.empty() ? CueQuality::near_a_memory : CueQuality::far_from_all;
}

std::string alignment_phrase(const AlignedCue& cue) {
  if (cue.change == AlignedCue::Change::none) return "";
  if (cue.change == AlignedCue::Change::rescaled) return "rescaled";
  const auto move = [](int cells, std::string_view forwards, std::string_view backwards) {
    return cells == 0 ? "" : join(" ", std::abs(cells), " ", cells > 0 ? forwards : backwards);
  };
  return join("moved", move(cue.right, "right", "left"), cue.right != 0 && cue.down != 0 ? " and" : "",
              move(cue.down, "down", "up"));
}

std::string verdict_sentence(const Document& document, const AlignedCue& cue, CueQuality quality,
                             const Outcome& outcome) {
  if (!outcome.match && rule_info(document.network.rule).learns) {
    return "Nothing is stored yet, so there is nothing to recall. Draw something and press Memorize.";
  }
  std::string text = quality == CueQuality::empty ? "The drawing was empty. " : "";
  text += ending(document, outcome, distance(cue.cue, outcome.state)) + leftovers(outcome);
  if (quality == CueQuality::far_from_all)
    text += " The drawing was far from every memory, so this says little about it.";
  if (cue.change != AlignedCue::Change::none) {
    text += join(" First the drawing was ", alignment_phrase(cue),
                 " to fit the memories, which does part of the recognising.");
  }
  return text;
}

}  // namespace hopfield::app
