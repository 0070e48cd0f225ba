#include "bridge/outcome.hpp"

namespace hopfield {
namespace {

Json match_json(const Match& match) {
  Json out;
  out["kind"] = Match::kind_names[static_cast<std::size_t>(match.kind)];
  out["index"] = match.index ? Json(*match.index) : Json();
  return out;
}

Json mixture_json(const Match& match) {
  Json parts;
  for (std::size_t k = 0; k < match.parts.size(); ++k) {
    parts[k]["index"] = match.parts[k];
    parts[k]["sign"] = match.signs[k];
  }
  return parts;
}

}  // namespace

Json outcome_summary_json(const Outcome& outcome, bool familiar) {
  Json out;
  out["sweeps"] = outcome.sweeps;
  out["energy"] = outcome.energy;
  out["stop"] = stop_names[static_cast<std::size_t>(outcome.stop)];
  out["match"] = outcome.match ? match_json(*outcome.match) : Json();
  out["familiar"] = familiar;
  if (outcome.held_back > 0) out["heldBack"] = outcome.held_back;
  if (outcome.period > 0) out["period"] = outcome.period;
  if (outcome.match && outcome.match->kind == Match::Kind::mixture) out["mixture"] = mixture_json(*outcome.match);
  return out;
}

Json outcome_json(const Outcome& outcome, bool familiar) {
  Json out = outcome_summary_json(outcome, familiar);
  out["state"] = cells_json(outcome.state);
  if (!outcome.values.empty()) out["values"] = numbers_json(outcome.values);
  return out;
}

}  // namespace hopfield
