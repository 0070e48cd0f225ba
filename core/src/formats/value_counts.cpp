#include "formats/value_counts.hpp"

#include <algorithm>
#include <utility>

namespace hopfield {

void ValueCounts::add(double value, std::size_t place, std::size_t count) {
  if (overflowed_ || count == 0) return;
  for (Entry& entry : entries_) {
    if (entry.count == 0) entry = {.value = value, .place = place};
    if (entry.value != value) continue;
    entry.count += count;
    entry.place = std::min(entry.place, place);
    return;
  }
  overflowed_ = true;
}

void ValueCounts::add(const ValueCounts& other) {
  overflowed_ |= other.overflowed_;
  for (const Entry& entry : other.entries_) add(entry.value, entry.place, entry.count);
}

std::optional<Oddity> ValueCounts::oddity() const {
  if (overflowed_) return std::nullopt;
  // A small pattern may have a single cell of paper.
  const auto weight = [](const Entry& entry) { return entry.count + (entry.value == 0 && entry.count > 0 ? 1 : 0); };
  auto others = entries_;
  const auto take_commonest = [&] { return std::exchange(*std::ranges::max_element(others, {}, weight), {}); };
  const Entry first = take_commonest();
  const Entry second = take_commonest();
  std::size_t rare = 0;
  for (const Entry& entry : others) rare += entry.count;
  if (rare >= weight(second) || first.count + second.count < (rare == 1 ? 5 : 20 * rare)) return std::nullopt;

  std::optional<Oddity> found;
  for (const Entry& entry : others) {
    const Oddity oddity{.value = entry.value,
                        .place = entry.place,
                        .paper = std::min(first.value, second.value),
                        .ink = std::max(first.value, second.value)};
    if (entry.place == 0) continue;
    if (oddity.drowns_the_rest()) return oddity;
    if (!found) found = oddity;
  }
  return found;
}

}  // namespace hopfield
