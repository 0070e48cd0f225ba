#pragma once

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "hopfield/formats/conversion.hpp"
#include "hopfield/formats/writing.hpp"

namespace hopfield {

inline std::string file_text(const std::string& path) {
  std::stringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

inline Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// "2x2 1001 0110", or the error.
inline std::string described(const Result<std::vector<Memory>>& patterns) {
  if (!patterns) return patterns.error();
  const Shape shape = patterns->front().pattern->shape();
  std::string text = join(shape.width, "x", shape.height);
  for (const Memory& memory : *patterns) text += " " + state_text(*memory.pattern, Notation::bits);
  return text;
}

inline std::string read(std::string_view text, std::optional<Shape> shape = {}, const ImportOptions& options = {}) {
  return described(read_patterns(bytes_of(text), {}, shape, options));
}

/// "A|B", or the error.
inline std::string names(std::string_view text, std::optional<Shape> shape = {}) {
  const auto patterns = read_patterns(bytes_of(text), {}, shape);
  if (!patterns) return patterns.error();
  std::string all;
  for (const Memory& memory : *patterns) all += join(all.empty() ? "" : "|", memory.name);
  return all;
}

inline std::string skipped(std::string_view text, std::optional<Shape> shape = {}) {
  const auto file = read_pattern_file(bytes_of(text), {}, shape);
  return file ? file->skipped.sentence() : file.error();
}

inline testing::AssertionResult mentions(const std::string& text, std::string_view part) {
  return text.contains(part) ? testing::AssertionSuccess()
                             : testing::AssertionFailure() << "got: " << text.substr(0, 300);
}

inline testing::AssertionResult mentions(const Result<std::vector<Memory>>& patterns, std::string_view part) {
  return mentions(described(patterns), part);
}

}  // namespace hopfield
