// Random patterns in every mix of styles read back equal or are refused, and never differ silently.
#include "styles.hpp"

#include "support.hpp"

namespace hopfield {
namespace {

using Writer = std::string (*)(const Drawn&, Random&);

/// Each has ink in its first and last cell, so that it shows where it lies when paper is not written.
Drawn random_drawn(Random& random) {
  Drawn drawn;
  drawn.shape = {.width = 3 + static_cast<int>(random.below(6)), .height = 3 + static_cast<int>(random.below(6))};
  drawn.patterns.resize(1 + random.below(6));
  for (std::string& pattern : drawn.patterns) {
    while (pattern.size() < drawn.shape.cells()) pattern += "01"[random.below(2)];
    pattern.front() = pattern.back() = '1';
    pattern[1] = '0';
  }
  return drawn;
}

std::string saved(std::string_view text, Random& random) {
  const bool windows = random.below(2) == 0;
  std::string bytes = random.below(4) == 0 ? "\uFEFF" : "";
  for (const char letter : text) bytes += letter == '\n' && windows ? "\r\n" : std::string(1, letter);
  return bytes;
}

/// Refusing everything would be safe too, so most must open.
void expect_equal_or_refused(Writer write, int least_percent_opened) {
  constexpr int rounds = 3000;
  int opened = 0;
  int differing = 0;
  for (int seed = 1; seed <= rounds && differing < 5; ++seed) {
    Random random(seed);
    const Drawn drawn = random_drawn(random);
    const std::string text = saved(write(drawn, random), random);
    const auto patterns = read_patterns(bytes_of(text), {}, drawn.shape);
    if (!patterns) continue;
    std::string expected = join(drawn.shape.width, "x", drawn.shape.height);
    for (const std::string& pattern : drawn.patterns) expected += " " + pattern;
    EXPECT_EQ(described(patterns), expected) << "seed " << seed << ":\n" << text;
    ++(described(patterns) == expected ? opened : differing);
  }
  EXPECT_GE(100 * opened, least_percent_opened * rounds);
}

TEST(Styles, Code) { expect_equal_or_refused(write_as_code, 99); }
TEST(Styles, Sheets) { expect_equal_or_refused(write_as_sheet, 90); }
TEST(Styles, Art) { expect_equal_or_refused(write_as_art, 99); }

}  // namespace
}  // namespace hopfield
