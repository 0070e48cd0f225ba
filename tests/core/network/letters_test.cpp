// How often each rule recalls a letter exactly, in percent, as the number stored grows.
#include <array>

#include "core/network/support.hpp"

namespace hopfield {
namespace {

constexpr std::array<std::size_t, 5> letter_counts = {2, 3, 5, 10, 26};
constexpr std::array<int, 5> sets = {200, 200, 150, 80, 10};
constexpr double tolerance = 6;

/// With 10 cells flipped, with 20, and with the lower half set to paper.
using Rates = std::array<double, 3>;

struct Row {
  std::string name;
  NetworkOptions network;
  std::array<Rates, 5> expected;
  RecallOptions recall = {};
};

Patterns alphabet(bool bold) {
  Patterns thin = letters(glyph_names.substr(0, 26));
  if (!bold) return thin;
  Patterns smeared;
  for (const SharedPattern& letter : thin) {
    Pattern pattern = *letter;
    for (std::size_t i = 1; i < 100; ++i) {
      if ((*letter)[i - 1] > 0 && i % 10 < 9) pattern.set(i, 1);
    }
    smeared.push_back(share(pattern));
  }
  return smeared;
}

Pattern with_lower_half(Pattern pattern, Cell cell) {
  for (std::size_t i = 50; i < 100; ++i) pattern.set(i, cell);
  return pattern;
}

Rates measure(const Row& row, std::size_t column, Cell erased = -1) {
  Random random(column);
  Patterns font = alphabet(row.name.starts_with("bold"));
  const std::size_t stored = sets[column] * letter_counts[column];
  const std::size_t repeats = (2000 + stored - 1) / stored;
  Rates rates = {};
  for (int set = 0; set < sets[column]; ++set) {
    random.shuffle(std::span(font));
    const SharedNetwork network =
        trained(row.network, {font.begin(), font.begin() + static_cast<int>(letter_counts[column])});
    Recall run(network, Pattern(), {});
    const auto percent_recalled = [&](const Pattern& letter, const Pattern& cue) {
      RecallOptions options = row.recall;
      options.seed = random.below(1U << 24U);
      for (run.restart(cue, options); run.sweep();) {
      }
      return run.state() == letter ? 100.0 / static_cast<double>(stored) : 0;
    };
    for (const SharedPattern& letter : network->memories()) {
      for (std::size_t repeat = 0; repeat < repeats; ++repeat) {
        rates[0] += percent_recalled(*letter, flipped(*letter, 10, random)) / static_cast<double>(repeats);
        rates[1] += percent_recalled(*letter, flipped(*letter, 20, random)) / static_cast<double>(repeats);
      }
      rates[2] += percent_recalled(*letter, with_lower_half(*letter, erased));
    }
  }
  return rates;
}

class Letters : public testing::TestWithParam<Row> {};

TEST_P(Letters, AreRecalledAtTheExpectedRates) {
  for (std::size_t column = 0; column < letter_counts.size(); ++column) {
    const Rates rates = measure(GetParam(), column);
    for (std::size_t damage = 0; damage < rates.size(); ++damage) {
      EXPECT_NEAR(rates[damage], GetParam().expected[column][damage], tolerance)
          << letter_counts[column] << " letters, damage " << damage;
    }
  }
}

// clang-format off
std::vector<Row> table() { return {
  {"hebb_synchronous", {.rule = Rule::hebb, .tie = Tie::plus}, {{{100, 100, 99}, {10, 9, 1}, {}, {}, {}}}, synchronous},
  {"hebb", {.rule = Rule::hebb}, {{{100, 100, 99}, {8, 7, 1}, {}, {}, {}}}},
  {"centred", {.rule = Rule::centred}, {{{91, 87, 84}, {48, 45, 44}, {11, 8, 10}, {1, 0, 0}, {}}}},
  {"storkey", {.rule = Rule::storkey}, {{{100, 100, 99}, {81, 77, 62}, {44, 40, 33}, {21, 19, 15}, {10, 8, 6}}}},
  {"projection_with_diagonal", {.rule = Rule::projection, .diagonal = true},
   {{{100, 100, 99}, {100, 99, 94}, {99, 96, 79}, {97, 80, 39}, {9, 0, 0}}}},
  {"projection", {.rule = Rule::projection}, {{{100, 100, 99}, {100, 99, 94}, {99, 96, 83}, {96, 79, 49}, {22, 3, 2}}}},
  {"perceptron", {.rule = Rule::perceptron},
   {{{100, 100, 99}, {100, 99, 95}, {99, 97, 83}, {98, 87, 60}, {69, 34, 13}}}},
  {"newhop", {.rule = Rule::newhop}, {{{100, 100, 99}, {100, 99, 96}, {99, 98, 90}, {98, 92, 74}, {64, 24, 8}}},
   {.max_sweeps = 100}},
  {"cubic", {.rule = Rule::polynomial, .degree = 3}, {{{100, 100, 99}, {78, 72, 34}, {7, 6, 2}, {}, {}}}},
  {"polynomial", {.rule = Rule::polynomial},
   {{{100, 100, 99}, {100, 99, 97}, {100, 98, 93}, {100, 96, 81}, {98, 89, 55}}}},
  {"exponential", {}, {{{100, 100, 99}, {100, 99, 96}, {100, 99, 92}, {100, 97, 82}, {98, 90, 57}}}},
  {"softmax", {.rule = Rule::softmax}, {{{100, 100, 99}, {100, 99, 96}, {100, 99, 92}, {100, 98, 81}, {98, 93, 58}}}},
  {"bold_hebb", {.rule = Rule::hebb}, {{{100, 100, 94}, {54, 48, 21}, {4, 3, 1}, {}, {}}}},
  {"bold_storkey", {.rule = Rule::storkey}, {{{100, 100, 94}, {93, 91, 78}, {68, 64, 47}, {38, 35, 23}, {16, 11, 7}}}},
  {"bold_projection", {.rule = Rule::projection},
   {{{100, 100, 94}, {100, 99, 90}, {100, 98, 76}, {98, 86, 41}, {37, 6, 1}}}},
  {"bold_perceptron", {.rule = Rule::perceptron},
   {{{100, 100, 94}, {100, 100, 89}, {100, 98, 76}, {99, 91, 54}, {84, 46, 10}}}},
  {"bold_newhop", {.rule = Rule::newhop}, {{{100, 100, 94}, {100, 99, 91}, {100, 99, 84}, {99, 94, 63}, {82, 39, 8}}},
   {.max_sweeps = 100}},
  {"bold_exponential", {}, {{{100, 100, 95}, {100, 100, 92}, {100, 99, 88}, {100, 99, 77}, {100, 95, 52}}}},
}; }
// clang-format on

INSTANTIATE_TEST_SUITE_P(Rules, Letters, testing::ValuesIn(table()),
                         [](const auto& named) { return named.param.name; });

TEST(HiddenLetters, AreRecalledMoreOftenThanErasedOnes) {
  const Row exponential = {.name = "exponential", .network = {}, .expected = {}};
  EXPECT_NEAR(measure(exponential, 3, 0)[2], 93, tolerance);
  EXPECT_NEAR(measure(exponential, 4, 0)[2], 80, tolerance);
}

}  // namespace
}  // namespace hopfield
