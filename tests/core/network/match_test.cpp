#include "core/network/support.hpp"

namespace hopfield {
namespace {

/// Under identity weights nothing moves, so the recall only classifies its cue.
Match match_of(const Patterns& memories, const Pattern& state) {
  std::vector<double> identity(state.size() * state.size());
  for (std::size_t i = 0; i < state.size(); ++i) identity[i * state.size() + i] = 1;
  const NetworkOptions frozen = {
      .rule = Rule::custom, .diagonal = true, .weights = std::make_shared<const std::vector<double>>(identity)};
  return recall(trained(frozen, memories), state, synchronous).match.value();
}

Pattern mixture_of(const Patterns& memories, const std::array<std::size_t, 3>& parts, const std::array<int, 3>& signs) {
  Patterns chosen;
  for (std::size_t k = 0; k < 3; ++k)
    chosen.push_back(signs[k] > 0 ? memories[parts[k]] : share(inverted(*memories[parts[k]])));
  return mixed(chosen);
}

bool is_any_mixture(const Patterns& memories, const Pattern& state) {
  for (std::size_t a = 0; a < memories.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      for (std::size_t c = 0; c < b; ++c) {
        for (int signs = 0; signs < 8; ++signs) {
          if (mixture_of(memories, {a, b, c}, {signs % 2 * 2 - 1, signs / 2 % 2 * 2 - 1, signs / 4 * 2 - 1}) == state)
            return true;
        }
      }
    }
  }
  return false;
}

TEST(Match, PrefersAMemoryToAnInverseAndThenTheLowestIndex) {
  const Patterns memories = rows({"0011", "1100", "1100", "0110", "0110"});
  EXPECT_EQ(match_of(memories, row("1100")).kind, Match::Kind::memory);
  EXPECT_EQ(match_of(memories, row("1100")).index, 1U);
  EXPECT_EQ(match_of(memories, row("1001")).kind, Match::Kind::inverse);
  EXPECT_EQ(match_of(memories, row("1001")).index, 3U);
  EXPECT_EQ(match_of(memories, row("110?")).kind, Match::Kind::spurious);
}

TEST(Match, FindsAMixtureExactlyWhenTryingEveryThreeDoes) {
  int mixtures = 0;
  for (int seed = 0; seed < 900; ++seed) {
    Random random(seed);
    const Shape shape = line(6 + random.below(12));
    const Patterns memories = random_patterns(shape, 3 + random.below(7), random, seed % 2 == 0 ? 0.5 : 0.25);
    const Pattern state = biased_pattern(shape, 0.3, random);
    const Match match = match_of(memories, state);
    if (match.index) continue;
    ASSERT_EQ(match.kind == Match::Kind::mixture, is_any_mixture(memories, state)) << seed;
    if (match.kind != Match::Kind::mixture) continue;
    EXPECT_EQ(mixture_of(memories, match.parts, match.signs), state);
    ++mixtures;
  }
  EXPECT_GT(mixtures, 50);
}

TEST(Match, FindsAMixtureAmongTenThousandSimilarMemories) {
  Random random(1);
  const Patterns memories = random_patterns(line(803), 10'000, random, 0.15);
  const std::array<std::size_t, 3> parts = {17, 5003, 9999};
  const Pattern state = mixture_of(memories, parts, {1, -1, 1});
  const Match match = match_of(memories, state);
  EXPECT_EQ(match.parts, parts);
  EXPECT_EQ(match.signs, (std::array{1, -1, 1}));
  EXPECT_EQ(match_of(memories, Pattern(line(803))).kind, Match::Kind::spurious);
}

}  // namespace
}  // namespace hopfield
