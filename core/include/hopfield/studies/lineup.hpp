#pragma once

#include <array>
#include <initializer_list>
#include <string>
#include <vector>

#include "hopfield/network.hpp"
#include "hopfield/routine.hpp"

namespace hopfield {

/// Rules to be set side by side, and the conventions that they share.
struct Lineup {
  enum class Diagonal : std::uint8_t { zero, kept, both };

  /// Of rules that learn.
  static Lineup of(std::initializer_list<Rule> rules, Tie tie = Tie::keep, Update update = Update::shuffled);

  [[nodiscard]] bool tries(Rule rule) const { return rules[static_cast<std::size_t>(rule)]; }
  bool& tries(Rule rule) { return rules[static_cast<std::size_t>(rule)]; }

  std::array<bool, most_rules> rules{};
  Diagonal diagonal = Diagonal::zero;
  /// Its `rule` and `diagonal` are replaced for each contender.
  NetworkOptions network;
  RecallOptions recall;

  bool operator==(const Lineup&) const = default;
};
/// A switch for each rule that learns, then the conventions.
Settings settings_of(Lineup& lineup);

struct Contender {
  std::string name;
  NetworkOptions network;
};
/// Refuses a lineup with no rule.
Result<std::vector<Contender>> contenders(const Lineup& lineup);

/// Training, as a step of a routine.
Routine train_into(SharedNetwork& trained, Shape shape, const NetworkOptions& options,
                   std::span<const SharedPattern> memories);

}  // namespace hopfield
