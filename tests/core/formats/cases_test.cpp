// One generated file of each kind that people type and save, with its answer in cases/answers.tsv.
#include "hopfield/formats/selection.hpp"
#include "support.hpp"

namespace hopfield {
namespace {

std::string case_file(std::string_view name) {
  return file_text(join(HOPFIELD_ROOT "/tests/core/formats/cases/", name));
}

std::string as_windows_saves(std::string_view text) {
  std::string saved = "\uFEFF";
  for (const char letter : text) saved += letter == '\n' ? "\r\n" : letter == '\r' ? "" : std::string(1, letter);
  return saved;
}

TEST(Cases, EachGivesItsAnswer) {
  const std::string answers = case_file("answers.tsv");
  std::size_t count = 0;
  for (const std::string_view line : split(answers, '\n')) {
    const auto fields = split(line, '\t');
    if (fields.size() < 5 || fields[0] == "file") continue;
    const Shape shape{.width = fields[3][0] - '0', .height = fields[3][2] - '0'};
    const ImportOptions options{.order = fields[2] == "rows" ? Order::rows : Order::columns};
    std::vector forms{case_file(fields[0])};
    if (identify_file(bytes_of(forms[0]), 1) == FileKind::text) forms.push_back(as_windows_saves(forms[0]));
    for (const std::string& form : forms) {
      const auto given = fields[1] == "size" ? std::optional(shape) : std::nullopt;
      EXPECT_EQ(read(form, given, options), fields[3]) << fields[0];
      EXPECT_EQ(read(form, shape, options), fields[3]) << fields[0];
      EXPECT_TRUE(fields[4] == "-" || names(form, given) == fields[4]) << fields[0] << ": " << names(form, given);
    }
    ++count;
  }
  EXPECT_EQ(count, 28U);
  EXPECT_TRUE(mentions(read(case_file("typo.csv")), "Line 2 holds 10 among 0 and 1"));
}

TEST(Cases, WhatIsPassedOverIsListed) {
  EXPECT_EQ(skipped(case_file("header-and-totals.csv")), "Skipped: a header, a totals row.");
  EXPECT_EQ(skipped(case_file("workspace.mat")), "Skipped: the variable labels, the variable W.");
  EXPECT_EQ(skipped(case_file("arrays.npz")), "Skipped: the variable labels.");
  EXPECT_EQ(skipped(case_file("c-arrays.txt")), "Skipped: code, comments.");
  EXPECT_EQ(skipped(case_file("round-brackets.txt")), "");
}

TEST(Workspaces, KeepTheOtherVariablesToChooseFrom) {
  const std::string bytes = case_file("workspace.mat");
  Reading reading(bytes_of(bytes), "workspace.mat", true);
  reading.finish();
  const std::vector<Sheet>& sheets = *reading.result();
  EXPECT_EQ(usual_sheets(sheets, {}), (std::vector{true, false, false}));
  EXPECT_EQ(usual_sheets(sheets, Shape{3, 5}), (std::vector{true, false, false}));
  EXPECT_EQ(sheet_title(sheets[2]), "the variable W");
  EXPECT_EQ(sheets[2].weights->size(), 225U);
}

TEST(Workspaces, OnePatternAColumnOffersOrder) {
  const std::string bytes = case_file("columns.mat");
  Reading reading(bytes_of(bytes), "columns.mat");
  reading.finish();
  EXPECT_TRUE(lay_out(reading.result()->front(), {3, 5}, Order::rows)->order_matters);
}

TEST(Containers, DamagedOnesAreRefused) {
  for (const auto* name : {"arrays.npz", "images-idx3-ubyte", "several.pbm", "octave.mat"}) {
    const std::string whole = case_file(name);
    EXPECT_TRUE(mentions(read(whole.substr(0, whole.size() - 8)), "cut short")) << name;
  }
  std::string archive = case_file("arrays.npz");
  const std::size_t entry = archive.find("PK\1\2");
  archive[entry + 16] ^= 1;
  EXPECT_TRUE(mentions(read(archive), "damaged"));
  archive[entry + 27] = 4;
  EXPECT_TRUE(mentions(read(archive), "unpacks to more than the limit of 64 MB"));
}

TEST(Containers, OctaveSavesStacksCellsAndText) {
  const std::string text =
      "# Created by Octave\n# name: n\n# type: scalar\n2\n\n"
      "# name: title\n# type: string\n# elements: 1\n# length: 7\n1 0 1 1\n\n"
      "# name: X\n# type: bool matrix\n# ndims: 3\n 2 2 2\n 1\n 1\n 0\n 0\n 0\n 1\n 0\n 1\n\n"
      "# name: c\n# type: cell\n# rows: 1\n# columns: 1\n"
      "# name: <cell-element>\n# type: int8 matrix\n# ndims: 2\n 2 2\n 1\n 0\n 0\n 1\n\n";
  EXPECT_EQ(read(text, Shape{2, 2}), "2x2 1010 0011 1001");
  EXPECT_EQ(names(text, Shape{2, 2}), "X 1|X 2|c{1}");
  EXPECT_EQ(skipped(text, Shape{2, 2}), "Skipped: the variable n, the variable title.");
}

std::string byte_array(std::string_view shape, std::string_view data) {
  const std::string header = join("{'descr': '|u1', 'fortran_order': False, 'shape': (", shape, "), }\n");
  return join("\x93NUMPY\1", '\0', static_cast<char>(header.size()), '\0', header, data);
}

TEST(Containers, AnArrayOfColoursIsOnePicture) {
  std::string colours;
  std::string greys;
  for (const char cell : std::string_view("110000000110100111000001000111")) {
    colours += cell == '1' ? "\x10\x20\xF0" : "\xF0\xE0\x30";
    greys.append(3, cell == '1' ? '\0' : '\xFF');
  }
  EXPECT_EQ(read(byte_array("3, 10, 3", colours)), "10x3 110000000110100111000001000111");
  EXPECT_EQ(read(byte_array("6, 5, 3", greys)), "5x6 110000000110100111000001000111");
  EXPECT_EQ(read(byte_array("2, 3, 3", std::string("\1\0\1\1\1\1\1\0\1\1\1\1\0\1\0\0\1\0", 18))),
            "3x3 101111101 111010010");
}

}  // namespace
}  // namespace hopfield
