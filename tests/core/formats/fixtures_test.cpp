// Every reader meets valid files that other programs wrote. fixtures/make.py says how.
#include <array>

#include "support.hpp"

namespace hopfield {
namespace {

const std::string first_pattern = "10x3 110000000110100111000001000111";
const std::string both_patterns = first_pattern + " 011111000001000010101100100001";
constexpr Shape fixture_shape{.width = 10, .height = 3};

std::string fixture(const std::string& name) { return file_text(HOPFIELD_ROOT "/tests/core/formats/fixtures/" + name); }

TEST(Fixtures, TablesAndArtOpenGivenTheirSize) {
  for (const auto* file : {"savetxt.txt", "columns.tsv", "bits.txt", "spreadsheet.csv", "art.txt"})
    EXPECT_EQ(read(fixture(file), fixture_shape), both_patterns) << file;
}

TEST(Fixtures, NestedListsOpen) {
  for (const auto* file : {"printed.txt", "repr.txt", "lists.json"})
    EXPECT_EQ(read(fixture(file)), both_patterns) << file;
}

TEST(Fixtures, NetpbmOpensInAllSixFormsAndBothDepths) {
  for (const auto* kind : {"1.pbm", "8.pgm", "16.pgm", "8.ppm", "16.ppm"}) {
    for (const auto* form : {"plain-", "raw-"})
      EXPECT_EQ(read(fixture(join(form, kind))), first_pattern) << form << kind;
  }
}

TEST(Fixtures, NumpyOpensInEachTypeAndOrder) {
  for (const auto* kind :
       {"bool", "uint8", "int8", "int64", "float16", "float32", "big-endian", "fortran", "version-2"})
    EXPECT_EQ(read(fixture(join(kind, ".npy"))), both_patterns) << kind;
  EXPECT_EQ(read(fixture("archive.npz")), both_patterns);
}

TEST(Fixtures, MatlabOpensPlainAndCompressed) {
  for (const auto* file : {"plain.mat", "compressed.mat"}) EXPECT_EQ(read(fixture(file)), both_patterns) << file;
  for (const auto* file : {"variables.mat", "cells.mat"})
    EXPECT_EQ(read(fixture(file), fixture_shape), both_patterns) << file;
}

TEST(Fixtures, LabelsAndVariablesNameThePatterns) {
  EXPECT_EQ(names(fixture("spreadsheet.csv"), fixture_shape), "first; é|second");
  EXPECT_EQ(names(fixture("variables.mat"), fixture_shape), "first|second");
  EXPECT_EQ(names(fixture("cells.mat"), fixture_shape), "letters{1}|letters{2}");
}

TEST(Pictures, DecodedPixelsAreLaidOverWhitePaper) {
  // Black, transparent black, red, and half-transparent black.
  constexpr std::array<std::uint8_t, 16> rgba{0, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0, 255, 0, 0, 0, 128};
  const auto sheet = picture_sheet(rgba, {.width = 2, .height = 2});
  ASSERT_TRUE(sheet) << sheet.error();
  EXPECT_EQ(sheet->levels, (std::vector<std::uint8_t>{255, 0, 179, 128}));
}

}  // namespace
}  // namespace hopfield
