#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "hopfield/pattern.hpp"
#include "hopfield/text.hpp"

namespace hopfield {

/// Stored letters, and generated drawings of them.
struct DrawingSet {
  std::vector<SharedPattern> memories;
  std::vector<SharedPattern> cues;
  /// For each cue, its memory.
  std::vector<std::size_t> intended = {};
};

/// Empty where the file is not beside this checkout.
inline std::vector<DrawingSet> sample_drawings() {
  std::vector<DrawingSet> sets;
  std::ifstream file(HOPFIELD_ROOT "/../shared/drawings.jsonl");
  for (std::string line; std::getline(file, line);) {
    const auto list = [&](std::string_view key) {
      const std::string_view rest = std::string_view(line).substr(line.find('[', line.find(key)) + 1);
      return split(rest.substr(0, rest.find(']')), ',');
    };
    const auto patterns = [&](std::string_view key) {
      std::vector<SharedPattern> read;
      for (const std::string_view item : list(key)) {
        Pattern pattern;
        for (std::size_t i = 0; i < 100; ++i) pattern.set(i, item[item.find('"') + 1 + i] == '#' ? 1 : -1);
        read.push_back(share(pattern));
      }
      return read;
    };
    DrawingSet& set = sets.emplace_back(patterns("memories"), patterns("cues"));
    for (const std::string_view index : list("intended")) set.intended.push_back(std::stoul(std::string(index)));
  }
  return sets;
}

}  // namespace hopfield
