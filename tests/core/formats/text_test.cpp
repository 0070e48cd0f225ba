#include "hopfield/damage.hpp"
#include "hopfield/formats/csv.hpp"
#include "hopfield/formats/writing.hpp"
#include "hopfield/generators.hpp"
#include "support.hpp"

namespace hopfield {
namespace {

constexpr Shape two{.width = 2, .height = 2};

TEST(Tables, ReadAlikeHoweverTheyWereSaved) {
  for (const std::string_view text : {"1,-1,-1,1\n-1,1,1,1\n",
                                      "\uFEFF1;0;0;1\r\n0;1;1;1\r\n;;;\r\n",
                                      "1\t0\t0\t1\r0\t1\t1\t1",
                                      "My patterns\n\na,b,c,d\n1,0,0,1,\n\n0,1,1,1,\n",
                                      "1,0;0,0;0,0;1,0\n0,0;1,0;1,0;1,0\n",
                                      "# saved 2024\n1.0e+00 -1.0e+00 -1.0e+00 1.0e+00\n-1. 1. 1. 1.\n",
                                      "\"1\", \"−1\", \"−1\", \"+1\"\n-1, 1, 1, 1\n",
                                      "TRUE,FALSE,FALSE,TRUE\nFALSE,TRUE,TRUE,TRUE\n",
                                      "A,255,3,100,128\nB,0,200,255,130\nTotal,255,203,355,258\n",
                                      "1,0,0,1,7\n0,1,1,1,3\n",
                                      ",a,b,c,d\n0,1,0,0,1\n1,0,1,1,1\n",
                                      "1,0\n0,1\n0,1\n1,1\n",
                                      "1001\n0111\n",
                                      "1001, 0111",
                                      "A 1001\nB 0111",
                                      "10010111",
                                      "2 2 2\n\n#.\n.#\n\n.#\n##\n",
                                      "XO\nOX\n\nOX\nXX\n",
                                      "█░\n░█\n\n░█\n██\n",
                                      "x1=[[1,-1],[-1,1]]\nx2=[[-1,1],\n[1,1]]",
                                      "[[[1,0],[0,1]],[[0,1],[1,1]]]",
                                      "a = [1 -1; -1 1];\nb = [-1 1; 1 1];",
                                      "array([[ 1, -1,\n -1, 1],\n [-1, 1, 1, 1]], dtype=int8)",
                                      "| a | b | c | d |\n|---|---|---|---|\n| 1 | 0 | 0 | 1 |\n| 0 | 1 | 1 | 1 |\n",
                                      "A\n1 0\n0 1\nB\n0 1\n1 1\n"}) {
    EXPECT_EQ(read(text, two), "2x2 1001 0111") << text;
  }
}

TEST(Tables, TellSymbolsFromLabels) {
  EXPECT_EQ(read("X,1,0,0,1\nB,0,1,1,1", two), "2x2 1001 0111");
  EXPECT_EQ(read("# made today\n1 0 0 1\n# end", two), "2x2 1001");
  EXPECT_EQ(read("# . . #\n. # # #", two), "2x2 1001 0111");
  EXPECT_EQ(read("NAME,R1C1,R1C2,R2C1,R2C2,note\nA,1,0,0,1,first\nB,0,1,1,1,second"), "2x2 1001 0111");
  EXPECT_TRUE(mentions(read("name,r1c2,r1c1\nA,1,0"), "out of order"));
  EXPECT_TRUE(mentions(read("#DIV/0!,1,0,1\n1,1,0,1"), "Line 1 has \"#DIV/0!\""));
  EXPECT_TRUE(mentions(read("1,-,0,1,1\n1,1,0,1,0"), "Line 1 has \"-\""));
}

TEST(Tables, FindTheirOwnShapeWhereItIsEvident) {
  EXPECT_EQ(read("00101001\n00000100\n01100101"), "8x1 00101001 00000100 01100101");
  EXPECT_EQ(read("[[1,-1,1],[1,1,1],[1,-1,1]]"), "3x3 101111101");
  EXPECT_EQ(read("# #\n###\n# #\n\n###\n #\n #\n"), "3x3 101111101 111010010");
  EXPECT_EQ(read("1 0 -1 1 1"), "5x1 1?011");
  EXPECT_EQ(described(read_patterns(bytes_of("1,0,0,1,1,1"), "set_3x2.csv")), "3x2 100111");
  EXPECT_TRUE(mentions(read(std::string(48, '0') + "\n" + std::string(48, '1')), "such as"));
}

TEST(Tables, FollowTheOptions) {
  EXPECT_EQ(read("1,1,0,0,0,1", Shape{3, 2}, {.order = Order::columns}), "3x2 100101");
  EXPECT_EQ(read("1,1,0,0,0,1", Shape{3, 2}, {.transpose = true, .invert = true}), "2x3 010110");
  EXPECT_EQ(read("0,0.3,0.6,1", two, {.threshold = 0.25}), "2x2 0111");
  const auto grey = read_patterns(bytes_of("P5 40 40 255\n" + std::string(1600, '\xC0')), {}, {}, {.dither = true});
  EXPECT_NEAR(grey->front().pattern->ink_count(), 400, 25);
}

TEST(Tables, NameWhatIsWrong) {
  EXPECT_TRUE(mentions(read("1,0,0,1\n0,1,1\n"), "Line 2 has 3 values"));
  EXPECT_TRUE(mentions(read("1,0,0,1\n0,NaN,1,1\n"), "Line 2 has \"NaN\""));
  EXPECT_TRUE(mentions(read("1,,0,\n1,,,0\n"), "empty cells"));
  EXPECT_TRUE(mentions(read("00101001\n0010l001\n"), "Line 2 has a character"));
  EXPECT_TRUE(mentions(read("[[1,-1],[1,1]"), "never closed"));
  EXPECT_TRUE(mentions(read("[1, -1, ..., 1]"), "whole array"));
  EXPECT_TRUE(mentions(read("1,1,1,1,1,1,1,1,1,1,1,-1\n1,1,1,11,1,1,1,1,1,1,1,-1"), "Line 2 holds 11"));
  EXPECT_TRUE(mentions(read("1,0,0,1,1", two), "cannot be cut into patterns of 2x2"));
  EXPECT_TRUE(mentions(read("Dear reader"), "no numbers"));
  EXPECT_TRUE(mentions(read(""), "empty"));
}

TEST(Export, PatternsAndNamesOpenAgainUnchanged) {
  Random random(1);
  for (const Shape shape : {Shape{1, 1}, {1, 7}, {3, 1}, {2, 2}, {10, 16}, {130, 90}}) {
    std::vector<Memory> patterns;
    for (const auto* name : {"007", "=1+1", "'-x", "a, \"b\"; c", "два\nряда", " Total ", "[1]", "#", "0110"})
      patterns.push_back({name, share(hidden(random_pattern(shape, random), Region::top, 0.3))});
    auto csv = patterns_csv(patterns);
    csv->finish();
    const auto again = read_patterns(bytes_of(csv->take()));
    EXPECT_TRUE(again == patterns) << described(again).substr(0, 200);
  }
}

TEST(Export, EveryNotationOpensAgain) {
  Random random(2);
  const Pattern state = hidden(random_pattern({10, 16}, random), Region::centre, 0.1);
  for (const Notation notation : {Notation::list, Notation::bits, Notation::art})
    EXPECT_EQ(read(state_text(state, notation), state.shape()), "10x16 " + state_text(state, Notation::bits));
}

TEST(Export, FormulasStayText) {
  EXPECT_EQ(write_csv({{"=A1", "a,b"}, {{"-1.5", "@x"}, {"-x", " +\"y\""}}}),
            "'=A1,\"a,b\"\r\n-1.5,'@x\r\n'-x,\"' +\"\"y\"\"\"\r\n");
}

TEST(Export, WeightsComeBackExactly) {
  Random random(3);
  const auto network =
      *train({3, 3}, {.rule = Rule::storkey}, {share(random_pattern({3, 3}, random)), share(checkerboard({3, 3}))});
  auto csv = weights_csv(network);
  csv->finish();
  const std::string text = csv->take();
  Reading reading(bytes_of(text), "weights.csv", true);
  reading.finish();
  const std::vector<std::uint32_t> all{0, 1, 2, 3, 4, 5, 6, 7, 8};
  EXPECT_EQ(*reading.result()->front().weights, network->weights(all, all));
}

TEST(Tables, AnExportOpensAgainWhateverBytesItsNamesHeld) {
  auto csv = patterns_csv({{.name = std::string("a\0\3b", 4), .pattern = share(Pattern(two))}});
  csv->finish();
  const std::string text = csv->take();
  const auto again = read_patterns({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
  ASSERT_TRUE(again) << again.error();
  EXPECT_EQ(again->front().name, "ab");
}

}  // namespace
}  // namespace hopfield
