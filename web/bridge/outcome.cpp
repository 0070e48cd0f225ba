#include "bridge/outcome.hpp"

#include <array>

namespace hopfield {
namespace {

Json match_json(const Match& match) {
  constexpr std::array kinds{"memory", "inverse", "mixture", "spurious"};
  Json out;
  out["kind"] = kinds[static_cast<std::size_t>(match.kind)];
  out["index"] = match.index ? Json(*match.index) : Json();
  if (match.kind == Match::Kind::mixture) {
    for (const std::size_t part : match.parts) out["parts"].push_back(part);
    for (const int sign : match.signs) out["signs"].push_back(sign);
  }
  return out;
}

}  // namespace

Json outcome_summary_json(const Outcome& outcome) {
  constexpr std::array stops{"fixed-point", "cycle", "limit"};
  Json out;
  out["sweeps"] = outcome.sweeps;
  out["energy"] = outcome.energy;
  out["stop"] = stops[static_cast<std::size_t>(outcome.stop)];
  out["match"] = outcome.match ? match_json(*outcome.match) : Json();
  return out;
}

Json outcome_json(const Outcome& outcome) {
  Json out = outcome_summary_json(outcome);
  out["state"] = cells_json(outcome.state);
  if (!outcome.values.empty()) out["values"] = numbers_json(outcome.values);
  return out;
}

}  // namespace hopfield
