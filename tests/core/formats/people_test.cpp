// Code and sheets as people write them. Most hold the same two patterns.
#include <array>

#include "hopfield/formats/csv.hpp"
#include "support.hpp"

namespace hopfield {
namespace {

constexpr Shape three{.width = 3, .height = 3};
const std::string cup_and_flag = "3x3 101101111 110111100";

TEST(Code, LiteralsOpenInEveryLanguage) {
  for (const std::string_view text : {
           "cup = array([1,0,1,1,0,1,1,1,1]).reshape(3, 3)\nflag = array([1,1,0,1,1,1,1,0,0]).reshape((3, 3))",
           "final int[][] cup = {{1,0,1},{1,0,1},{1,1,1}};\nint[][] flag = new int[][]{{1,1,0},{1,1,1},{1,0,0}};",
           "const float cup[3][3] = {{1.f,0.f,1.f},{1.f,0.f,1.f},{1.f,1.f,1.f}}, flag[3][3] = {1,1,0,1,1,1,1,0,0};",
           "std::vector<int> cup{1,0,1,1,0,1,1,1,1};\nstd::vector<int> flag = {1,1,0,1,1,1,1,0,0};",
           "int main(){ int cup[N] = {1,0,1,1,0,1,1,1,1}; int flag[N] = {1,1,0,1,1,1,1,0,0}; }",
           "byte cup[] = {0b101, 0b101, 0b111};\nbyte flag[] = {0b110, 0b111, 0b100};",
           "cup <- c(1,-1,1,1,-1,1,1,1,1)\nflag <- matrix(c(1,1,-1,1,1,1,1,-1,-1), nrow=3, byrow=TRUE)",
           "cup = [1 -1 1\n  1 -1 1\n  1 1 1];\nflag = [1 1 -1 % it's a flag\n  1 1 1\n  1 -1 -1];",
           "cup = [1 -1 1 1 -1 1 1 1 1]';\nflag = [1; 1; -1; 1; 1; 1; 1; -1; -1];\nW = cup*cup' + flag*flag';",
           "cup = (+1, −1, +1, +1, −1, +1, +1, +1, +1)ᵀ and flag = (1, 1, − 1, 1, 1, 1, 1, −1, −1)^T.",
           R"($cup = \begin{bmatrix} 1&0&1 \\ 1&0&1 \\ 1&1&1 \end{bmatrix}$, flag = (1,1,0,1,1,1,1,0,0))",
           "cup = \"\"\"\n    X.X\n    X.X\n    XXX\n\"\"\"\nflag = '''XX.\nXXX\nX..'''",
           "cup = \"\"\"\n# #\n# #\n###\n\"\"\"\nflag = \"##\\n###\\n#\"",
           "String cup = \"O O\" +\n \"O O\" +\n \"OOO\";\nString[] flag = {\"OO \", \"OOO\", \"O  \"};",
           "cup = np.matrix('1 -1 1; 1 -1 1; 1 1 1')\nflag = ['1 1 0', '1 1 1', '1 0 0']",
           "X, _ = 1, -1\ncup = [[X,_,X],[X,_,X],[X,X,X]]\nflag = [['#','#','.'],['#','#','#'],['#','.','.']]",
           "{'cup': [True,False,True,True,False,True,True,True,True], 'flag': '110111100'}",
           R"([{"name":"cup","cells":[1,0,1,1,0,1,1,1,1]},{"cells":[1,1,0,1,1,1,1,0,0],"name":"flag"}])",
           "data = [('cup', [1,0,1,1,0,1,1,1,1]),\n ('flag', [1,1,0,1,1,1,1,0,0])]",
           "data = [([1,0,1,1,0,1,1,1,1], 'cup'), ([1,1,0,1,1,1,1,0,0], 'flag')]",
           "[['cup',1,0,1,1,0,1,1,1,1], ['flag',1,1,0,1,1,1,1,0,0]]",
           "d['cup'] = [1,0,1,1,0,1,1,1,1]\nflag: list[int] = [1,1,0,1,1,1,1,0,0]",
           "cup: [1,0,1,1,0,1,1,1,1]\nflag: [1,1,0,1,1,1,1,0,0]",
       }) {
    EXPECT_EQ(read(text, three), cup_and_flag) << text;
    EXPECT_EQ(names(text, three), "cup|flag") << text;
  }
  for (const std::string_view text : {
           "[array([1, 0, 1, 1, 0, 1, 1, 1, 1], dtype=int8), array([1, 1, 0, 1, 1, 1, 1, 0, 0], dtype=int8)]",
           "p = [np.array([[1,0,1],[1,0,1],[1,1,1]]).flatten(), np.array([[1,1,0],[1,1,1],[1,0,0]]).flatten()]",
           "tensor([[ 1., -1.,  1.,  1., -1.,  1.,  1.,  1.,  1.],\n [ 1.,  1., -1.,  1.,  1.,  1.,  1., -1., -1.]])",
           "[1, 0, 1]\n[1, 0, 1]\n[1, 1, 1]\n\n[1, 1, 0]\n[1, 1, 1]\n[1, 0, 0]\n",
           "net.add([1,0,1,1,0,1,1,1,1]);\nnet.add(Arrays.asList(1,1,0,1,1,1,1,0,0));",
           "int p[2][9] = { /* a */ {1,0,1,1,0,1,1,1,1}, // b [\n {1,1,0,1,1,1,1,0,0}, };",
           "P(:,:,1) = [1 0 1; 1 0 1; 1 1 1]; P(:,:,2) = [1 1 0; 1 1 1; 1 0 0];",
           "```python\nrows = ['101101111', '110111100']\n```",
       }) {
    EXPECT_EQ(read(text, three), cup_and_flag) << text;
  }
}

TEST(Code, AWholeScriptGivesItsPatterns) {
  const std::string script = R"(#!/usr/bin/env python3
"""Recalls letters (3 x 3)."""
import numpy as np
####################
SHAPE = (3, 3)
noise = [0.1, 0.2, 0.3, 0.5]
cup = np.array([1, -1, 1,
                1, -1, 1,
                1,  1, 1])
flag = np.array([1,  1, -1,
                 1,  1,  1,
                 1, -1, -1])
labels = [0, 1]
def show(x):
    print("---------")
    for i in range(0, 9, 3):
        print("".join("#" if v > 0 else "." for v in x[i:i + 3]), x[i % 2], x[len(x) // 2])
    plt.figure(figsize=(8, 6)).plot([1, 2, 3, 4], "o-")
    return np.random.choice([-1, 1], size=(9,)), np.zeros((9, 9))
)";
  EXPECT_EQ(read(script), cup_and_flag);
  EXPECT_EQ(read(script, three), cup_and_flag);
  EXPECT_EQ(skipped(script), "Skipped: code, comments, the variable noise, the variable labels, the list on line 18.");
}

TEST(Code, LineBreaksGiveTheWidthUnlessTheLineWasFull) {
  EXPECT_EQ(read("a = [1 0 1 1; 0 1 1 0];\nb = [0 0 1 1; 1 1 0 0]*2-1;\naxis([0 1 0 1 0 1])"), "4x2 10110110 00111100");
  EXPECT_EQ(read("a = [1,0,1,1,\n 0,1,1,0]"), "4x2 10110110");
  std::string printed = "[";
  for (int i = 1; i <= 144; ++i) printed += i % 24 == 0 && i < 144 ? "-1\n " : " 1 ";
  EXPECT_TRUE(read(printed + "]").starts_with("12x12"));
  EXPECT_TRUE(mentions(read("a = [1,0,1,\n 1,0,\n 1,1,1]"), "What size"));
}

TEST(Code, MistakesAreNamedWithTheirLine) {
  EXPECT_TRUE(mentions(read("a = [1,0,1,1,0,1,1,1,1]\nb = [1,1,0,1,l,1,1,0,0]"), "Line 2 has \"l\""));
  EXPECT_TRUE(mentions(read("a = [[l,0,1],\n[1,0,1],\n[1,1,1]]"), "Line 1 has \"l\""));
  EXPECT_TRUE(mentions(read("a = [1,0,1,1,0,1,1,1,1]\nb = [1,1,0,1,1,1,0,0]", three), "the variable b"));
  EXPECT_TRUE(mentions(read("a = [1,0,1,1,0,1,1,1,1]\nb = [1,1,0,1,10,1,1,0,0]"), "Line 2 holds 10"));
  EXPECT_TRUE(mentions(read("a = [1,0,1,1,0,1,1,1,1\nb = [1,1,0,1,1,1,1,0,0]"), "line 1 is never closed"));
  EXPECT_TRUE(mentions(read("a = [1,0,1,1,0,1,1,1,1]\nb = 1,1,0,1,1,1,1,0,0]"), "Line 2 has values"));
  EXPECT_TRUE(mentions(read("a = [1 0 1; 1 0 1; 1 1 1];\nb = 1 1 0; ...\n1 1 1; 1 0 0];"), "Line 3 has values"));
  EXPECT_TRUE(mentions(read("[[1 0 1 1]\n ...\n [1 1 0 0]]"), "whole array"));
  EXPECT_TRUE(mentions(read("a = [[1,0,1], [0]*3, [1,1,1]]"), "Line 1"));
  EXPECT_TRUE(mentions(read("a = [1, -1] * 8"), "computes with its list"));
  EXPECT_TRUE(mentions(read("a = [1,-1,1,1]\nb = -np.array([1,1,1,-1])"), "Line 2 computes"));
  EXPECT_TRUE(mentions(read("a = ['#.#',\n '#l#',\n '###']"), "Line 2 has a character"));
}

TEST(Sheets, OpenAsPeopleMakeThem) {
  for (const std::string_view text : {
           "x,,x,,x,x,\nx,,x,,x,x,x\nx,x,x,,x,,\n",
           "1\t\t1\n1\t\t1\n1\t1\t1\n\t\t\n1\t1\t\n1\t1\t1\n1\t\t\n",
           ";;;\n;1;;1\n;1;;1\n;1;1;1\n;;;\n;1;1;\n;1;1;1\n;1;;\n",
           "cup,1,,1,1,,1,1,1,1\nflag,1,1,,1,1,1,1,,\n",
           "cup,,\nX,,X\nX,,X\nX,X,X\nflag,,\nX,X,\nX,X,X\nX,,\n",
           "1,0,1,1,1,0\n1,0,1,1,1,1\n1,1,1,1,0,0\n",
           "1 0 1\n1 0 1\n1 1 1\n1 1 0\n1 1 1\n1 0 0\n",
           ",1,2,3\n1,1,0,1\n2,1,0,1\n3,1,1,1\n\n,1,2,3\n1,1,1,0\n2,1,1,1\n3,1,0,0\n",
           "1,2,3,,1,2,3\n1,0,1,,1,1,0\n1,0,1,,1,1,1\n1,1,1,,1,0,0\n",
           "0\n1 0 1\n1 0 1\n1 1 1\n1\n1 1 0\n1 1 1\n1 0 0\n",
           "cup = 1, 0, 1, 1, 0, 1, 1, 1, 1\nflag = 1, 1, 0, 1, 1, 1, 1, 0, 0\n",
           "[1] 1 0 1 1 0 1 1 1 1\n[1] 1 1 0 1 1 1 1 0 0\n",
           "3 3 2\n1 0 1\n1 0 1\n1 1 1\n1 1 0\n1 1 1\n1 0 0\n",
           "1,-1,1,1,-1,1,1,1,1,0\n1,1,-1,1,1,1,1,-1,-1,1\n",
           "7,1,0,1,1,0,1,1,1,1\n1,1,1,0,1,1,1,1,0,0\n",
           "1,0,1,1,0,1,1,1,1\n1,1,0,1,1,1,1,0,0\n2,1,1,2,1,2,2,1,1\n",
           "Mean,1,0,1,1,0,1,1,1,1\n%,1,1,0,1,1,1,1,0,0\nAverage,1,0.5,0.5,1,0.5,1,1,0.5,0.5\n",
           "name,a,b,c,d,e,f,g,h,i,Total\nA,1,0,1,1,0,1,1,1,1,7\nB,1,1,0,1,1,1,1,0,0,6\n",
           "1,00 0,00 1,00 1,00 0,00 1,00 1,00 1,00 1,00\n1,00 1,00 0,00 1,00 1,00 1,00 1,00 0,00 0,00\n",
           "o . o\no . o\no o o\n\no o .\no o o\no . .\n",
           "#.#  ##.\n#.#  ###\n###  #..\n",
           "# #  ##\n# #  ###\n###  #\n",
           "X\n# #\n# #\n###\n10\n##\n###\n#\n",
           "     [,1] [,2] [,3]\n[1,] 1 0 1\n[2,] 1 0 1\n[3,] 1 1 1\n[4,] 1 1 0\n[5,] 1 1 1\n[6,] 1 0 0\n",
       }) {
    EXPECT_EQ(read(text, three), cup_and_flag) << text;
  }
  EXPECT_EQ(names("cup,,,,flag,,\n1,0,1,,1,1,0\n1,0,1,,1,1,1\n1,1,1,,1,0,0\n"), "cup|flag");
  EXPECT_EQ(names("cup,1,0,1\n,1,0,1\n,1,1,1\nflag,1,1,0\n,1,1,1\n,1,0,0\n", three), "cup|flag");
  EXPECT_EQ(names("A,1,0,1,1\n1,1,1,0,0\nB,0,0,1,1\n", Shape{2, 2}), "A|1|B");
}

TEST(Sheets, AFirstRowOfGreysIsNoLineOfSizes) {
  EXPECT_EQ(read("255,255,255\n0,0,0\n255,0,255\n", three), "3x3 111000101");
}

TEST(Sheets, AStrayValueIsAnErrorAtAnySize) {
  EXPECT_TRUE(mentions(read("1,0,0,10"), "Line 1 holds 10 among 0 and 1"));
  EXPECT_TRUE(mentions(read("title\n1,0,1,1\n\n11,0,0,1", Shape{2, 2}), "Line 4 holds 11"));
  EXPECT_TRUE(mentions(read("1,,1\n1,,10\n1,1,1"), "Line 2 holds 10"));
  EXPECT_TRUE(mentions(read("1,0,1,l\n1,0,0,1\n1,1,0,1"), "Line 1 has \"l\""));
  EXPECT_TRUE(mentions(read("A,1,l,1,1\nB,1,0,0,1\nC,1,1,0,1"), "Line 1 has \"l\""));
  EXPECT_TRUE(mentions(read("name,r1c1,r1c2\nA,1,\nB,1,-1"), "Line 2 has 1 value"));
  EXPECT_TRUE(mentions(read("1,0,1\n1,0,0,1\n1,1,0,1"), "Line 1 has 3 values"));
}

TEST(Sheets, AStrayValueAmongTwoGreysIsAnErrorWhereverItStands) {
  for (const auto& [paper, ink, stray] : {std::array{"0", "255", "2555"}, std::array{"0", "255", "-255"},
                                          std::array{"0", "16", "166"}, std::array{"0.25", "0.75", "75"}}) {
    for (std::size_t wrong = 0; wrong < 18; ++wrong) {
      std::string text;
      for (std::size_t i = 0; i < 18; ++i)
        text += join(i == wrong ? stray : "101101111110111100"[i] == '1' ? ink : paper, i % 9 == 8 ? "\n" : ",");
      EXPECT_TRUE(
          mentions(read(text, three), join("Line ", wrong / 9 + 1, " holds ", stray, " among ", paper, " and ", ink)))
          << text;
    }
  }
  EXPECT_TRUE(mentions(read("255,255,255\n255,0,255\n255,2555,255"), "Line 3 holds 2555 among 0 and 255"));
}

TEST(Sheets, ARareGreyOpensWithAWarning) {
  const auto warning = [](std::string_view text) {
    return read_pattern_file(bytes_of(text), {}, three).value().warning;
  };
  const std::string_view doubtful = "255,0,255\n25,0,255\n255,255,255";
  EXPECT_EQ(read(doubtful), "3x3 101001111");
  EXPECT_EQ(warning(doubtful), "Line 2 holds 25 among 0 and 255. It is read as a grey.");
  for (const char* sound : {"255,0,255\n255,0,255\n255,255,255", "0,0,0\n9,9,9\n200,200,0", "1,-1,1\n1,0,1\n1,-1,1",
                            "7,255,0,255,255,0,255,255,255,255\n3,255,255,0,255,255,255,255,0,0"})
    EXPECT_EQ(warning(sound), "") << sound;
}

TEST(Sheets, MarksAwayFromTheCornerLoseTheirMargin) {
  for (const char* text :
       {",,,,\n,,,,\n,,x,,x\n,,x,,x\n,,x,x,x\n", ",x,,x\n,x,,x\n,x,x,x\n", ",,\nx,,x\nx,,x\nx,x,x\n"}) {
    EXPECT_EQ(read(text), "3x3 101101111") << text;
    EXPECT_EQ(skipped(text), "Skipped: an empty margin.") << text;
  }
  EXPECT_EQ(read(",,,,,,,\n,x,,x,,x,x,\n,x,,x,,x,x,x\n,x,x,x,,x,,\n"), cup_and_flag);
  EXPECT_EQ(read(",,,\n,x,,x\n,x,,x\n,x,x,x\n", Shape{4, 4}), "4x4 0000010101010111");
  EXPECT_EQ(read(",,,,\n,x,,x,\n,x,,x,\n,x,x,x,\n,,,,\n"), "5x5 0000001010010100111000000");
  EXPECT_EQ(read(",,x\n,x,x\n,,x\n"), "3x3 001011001");
  EXPECT_TRUE(mentions(read(",,,\n,x,x,x\n,,,\n,x,,x\n,x,x,x\n"), "3x4"));
}

TEST(Sheets, WhatIsAmbiguousIsAsked) {
  const std::string nine_by_three = "1,0,1\n1,0,1\n1,1,1\n1,1,0\n1,1,1\n1,0,0\n0,0,0\n0,0,0\n0,0,1\n";
  EXPECT_TRUE(mentions(read(nine_by_three, three), "columns or grids"));
  EXPECT_EQ(read(nine_by_three, three, {.arrangement = Placement::grids}), cup_and_flag + " 000000001");
  EXPECT_EQ(read(nine_by_three, three, {.arrangement = Placement::columns}), "3x3 111111000 001110000 111010001");
  EXPECT_TRUE(mentions(read("1,0,1,1,0\n1,1,0,0,1\n", Shape{2, 2}), "calls it \"label\""));
  std::string stacked;
  for (int row = 0; row < 18; ++row) stacked += "1,0,0,0,0,1\n";
  EXPECT_TRUE(mentions(read(stacked), "6x6"));
}

TEST(Names, ThatAreNotUtf8GetAdviceAndTheCellsOpen) {
  const auto file = read_pattern_file(bytes_of("caf\xE9;1;0;0;1\r\nthé;0;1;1;1\r\n"), {}, Shape{2, 2});
  EXPECT_EQ(described(file->patterns), "2x2 1001 0111");
  EXPECT_EQ(file->patterns[0].name, "caf\uFFFD");
  EXPECT_EQ(file->patterns[1].name, "thé");
  EXPECT_TRUE(mentions(file->warning, "CSV UTF-8"));
}

TEST(Names, WithAccentsAreExportedForExcel) {
  const std::vector<Memory> patterns{{.name = "thé", .pattern = share(Pattern(three))}};
  auto csv = patterns_csv(patterns);
  csv->finish();
  const std::string text = csv->take();
  EXPECT_TRUE(text.starts_with("\uFEFFname,"));
  EXPECT_TRUE(read_patterns(bytes_of(text)) == patterns);
  EXPECT_EQ(write_csv({{"é"}, {}}), "\uFEFFé\r\n");
}

}  // namespace
}  // namespace hopfield
