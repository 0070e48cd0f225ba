#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

namespace hopfield {

/// Rules are offered in this order. Each has a row in src/network/rules/table.cpp.
enum class Rule : std::uint8_t {
  exponential,
  hebb,
  centred,
  storkey,
  projection,
  perceptron,
  newhop,
  polynomial,
  softmax,
  custom,
};
/// An array this long has room for every rule, which the table checks as it compiles.
inline constexpr std::size_t most_rules = 32;

/// The options that only some rules have.
enum class RuleOption : std::uint8_t {
  beta,
  /// With `rectified`.
  degree,
  margin,
  diagonal,
  scale,
  half_energy,
  /// With `threshold`.
  units,
  /// With `symmetric`.
  weights,
};

class RuleOptions {
 public:
  constexpr RuleOptions(std::initializer_list<RuleOption> options) {
    for (const RuleOption option : options) bits_ |= bit(option);
  }
  [[nodiscard]] constexpr bool has(RuleOption option) const { return (bits_ & bit(option)) != 0; }

 private:
  static constexpr unsigned bit(RuleOption option) { return 1U << static_cast<unsigned>(option); }

  unsigned bits_ = 0;
};

/// All that the rest of the program knows of a rule.
struct RuleInfo {
  /// In links, documents and the API.
  std::string_view name;
  std::string_view label;
  /// For legends and captions, which have little room.
  std::string_view short_label = label;
  /// One or two sentences for a student.
  std::string_view explanation;
  /// Under the default options. Plain text, with _{...} for subscripts and ^{...} for superscripts.
  std::string_view formula;
  bool has_weights = false;
  bool real_valued = false;
  /// False where the memories serve only to name the result.
  bool learns = true;
  /// Whether it adds up a term for each memory, so that overlapping memories interfere.
  bool hebbian = false;
  /// 0 leaves the usual limit on sweeps to the update order.
  int sweep_limit = 0;
  /// The longest cycle that a recall looks for. Symmetric weights allow only cycles of two.
  int longest_cycle = 2;
  RuleOptions takes = {};
  /// Of the options that it does not take, those built into it: the diagonal kept, the scale 1/N, the 1/2 in the
  /// energy.
  RuleOptions implies = {};
};

const RuleInfo& rule_info(Rule rule);
std::span<const Rule> all_rules();
/// Those that can be compared on a set of memories.
std::vector<Rule> learning_rules();

}  // namespace hopfield
