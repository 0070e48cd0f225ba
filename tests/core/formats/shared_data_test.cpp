#include <gtest/gtest.h>

#include <filesystem>

#include "support.hpp"

namespace hopfield {
namespace {

const std::string folder = HOPFIELD_ROOT "/../shared/data/";

std::string contents(const std::string& path) { return file_text(folder + path); }

/// The 0s and 1s of a plain PBM, after its two lines of header.
std::string expected_bits(const std::string& file) {
  std::string text = contents("expected/" + file + ".pbm");
  text.erase(0, text.find('\n', 3));
  std::erase(text, '\n');
  return text;
}

struct Sample {
  std::string file;
  Shape shape;
};

class SharedData : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(folder)) GTEST_SKIP() << "the sample files are not beside this checkout";
    const std::string manifest = contents("MANIFEST.tsv");
    for (const auto line : split(manifest, '\n')) {
      const auto fields = split(line, '\t');
      if (fields.size() < 4 || fields[0] == "file") continue;
      if (identify_file(bytes_of(contents(std::string(fields[0]))), 1) == FileKind::picture) continue;
      samples.push_back({std::string(fields[0]), *Shape::checked(*parse_number(fields[2]), *parse_number(fields[3]))});
    }
    ASSERT_EQ(samples.size(), 41U);
  }

  static void expect_right(const Sample& sample, const Result<std::vector<Memory>>& patterns) {
    ASSERT_TRUE(patterns) << patterns.error();
    std::string bits;
    for (const Memory& memory : *patterns) bits += state_text(*memory.pattern, Notation::bits);
    EXPECT_EQ(patterns->front().pattern->shape(), sample.shape) << sample.file;
    EXPECT_TRUE(bits == expected_bits(sample.file)) << sample.file;
  }

  std::vector<Sample> samples;
};

TEST_F(SharedData, EveryFileGivesItsResultGivenItsSize) {
  for (const Sample& sample : samples) {
    const Order order = sample.file.ends_with("pict.dat") ? Order::columns : Order::rows;
    expect_right(sample, read_patterns(bytes_of(contents(sample.file)), {}, sample.shape, {.order = order}));
  }
}

TEST_F(SharedData, OnlyTheOneLineFileNeedsItsSize) {
  for (const Sample& sample : samples) {
    const auto patterns = read_patterns(bytes_of(contents(sample.file)), sample.file);
    if (sample.file.ends_with("pict.dat")) {
      EXPECT_TRUE(mentions(patterns, "such as 32x32"));
    } else {
      expect_right(sample, patterns);
    }
  }
}

TEST_F(SharedData, LabelsNameThePatterns) {
  EXPECT_EQ(read_patterns(bytes_of(contents("digits/sklearn-8x8.csv")))->at(3).name, "3");
  EXPECT_EQ(read_patterns(bytes_of(contents("digits/optdigits-32x32.txt")))->at(0).name, "0");
  EXPECT_EQ(read_patterns(bytes_of(contents("hopfield/matlab/class.mat")))->at(4).name, "class_5");
}

}  // namespace
}  // namespace hopfield
