#include "app/recall/end_names.hpp"

#include <algorithm>

namespace hopfield::app {

std::string memory_name(std::span<const Memory> memories, std::size_t index) {
  const std::string& name = memories[index].name;
  if (name.empty()) return join("memory ", index + 1);
  // A link or a document may hold one name twice.
  return std::ranges::count(memories, name, &Memory::name) > 1 ? join(name, " (memory ", index + 1, ")") : name;
}

std::string mixture_formula(std::span<const Memory> memories, const Match& match, std::string_view minus) {
  std::string sum;
  for (std::size_t k = 0; k < match.parts.size(); ++k) {
    if (k > 0) sum += join(" ", match.signs[k] > 0 ? "+" : minus, " ");
    if (k == 0 && match.signs[k] < 0) sum += minus;
    sum += memory_name(memories, match.parts[k]);
  }
  return join("sign(", sum, ")");
}

EndKind kind_of(const Census::End& end) {
  if (end.stop == Stop::cycle) return EndKind::cycle;
  if (end.stop == Stop::limit || end.held_back > 0) return EndKind::unsettled;
  if (end.match) return static_cast<EndKind>(end.match->kind);
  return end.minimum ? EndKind::minimum : EndKind::fixed_point;
}

std::string end_name(const Census::End& end, std::span<const Memory> memories) {
  const EndKind kind = kind_of(end);
  if (kind == EndKind::cycle) return join(end.period, "-cycle");
  if (!end.match || !end.match->index) return std::string(words_for(kind).one);
  return join(end.match->kind == Match::Kind::inverse ? "Inverse of " : "", memory_name(memories, *end.match->index),
              kind == EndKind::unsettled ? ", unsettled" : "");
}

std::string end_detail(const Census::End& end, std::span<const Memory> memories) {
  if (!end.match || (end.match->index && end.stop != Stop::cycle)) return "";
  if (end.match->kind == Match::Kind::mixture) return mixture_formula(memories, *end.match, "-");
  return join(end.cells_away == 0 ? "through " : counted(end.cells_away, "cell") + " from ",
              end.nearer_inverse ? "the inverse of " : "", memory_name(memories, end.nearest));
}

}  // namespace hopfield::app
