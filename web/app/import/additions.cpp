#include "app/import/additions.hpp"

#include <unordered_set>

#include "app/recall/names.hpp"

namespace hopfield::app {
namespace {

std::size_t count_copies(const std::vector<Memory>& memories) {
  std::unordered_set<std::string_view> different;
  for (const Memory& memory : memories) {
    const std::span ink = memory.pattern->ink();
    different.emplace(reinterpret_cast<const char*>(ink.data()), ink.size_bytes());
  }
  return memories.size() - different.size();
}

void append_distinct(std::vector<Memory> patterns, std::vector<Memory>& list) {
  const std::size_t first = list.size();
  for (Memory& memory : patterns) list.push_back(std::move(memory));
  make_names_distinct(list, first);
}

}  // namespace

Result<std::string> add_memories(std::vector<Memory> patterns, Document& next) {
  for (const Memory& memory : patterns) {
    if (memory.pattern->unknown_count() == 0) continue;
    return failure(in_quotes(memory.name),
                   " has unknown cells (? or a 0 among -1 and 1), which a memory cannot have. Add it as a cue.");
  }
  const std::string added = join("Added ", counted(patterns.size(), "memory", "memories"), ".");
  append_distinct(std::move(patterns), next.memories);
  // The preset's example must not be mistaken for what was added.
  if (std::exchange(next.drawing_is_sample, false)) next.drawing = share(Pattern(next.shape));
  const std::size_t copies = count_copies(next.memories);
  return copies == 0 ? added : join(added, " ", counted(copies, "memory repeats", "memories repeat"), " another.");
}

Result<std::string> add_cues(std::vector<Memory> patterns, Document& next) {
  const std::string added = join("Added ", counted(patterns.size(), "cue"), ".");
  const bool draws = std::exchange(next.drawing_is_sample, false) || next.drawing->ink_count() == 0;
  if (draws) next.drawing = patterns.front().pattern;
  append_distinct(std::move(patterns), next.cues);
  if (next.memories.empty() && next.network.rule != Rule::custom) return join(added, " Nothing is stored yet.");
  return join(added, draws ? " Press Recognize." : " Your drawing is as it was.");
}

Result<std::string> add_weights(const Sheet& sheet, Document& next) {
  const bool was_heated = next.recall.temperature > 0 && takes_temperature(next.network);
  next.drawing_is_sample = false;
  next.network.rule = Rule::custom;
  next.network.weights = sheet.weights;
  // The table is used as it stands. A diagonal of zeros is not kept, since keeping one rules out a temperature.
  next.network.symmetric = false;
  next.network.cut = 0;
  next.network.diagonal = false;
  for (std::size_t i = 0; i < sheet.rows; ++i) next.network.diagonal |= (*sheet.weights)[i * sheet.rows + i] != 0;
  return join("The network now has the ", sheet.rows, "×", sheet.rows, " weights from the file.",
              was_heated && next.network.diagonal
                  ? " Their diagonal is not zero, so the temperature is off until you untick \"Keep the diagonal\"."
                  : "");
}

Result<std::string> add_signal(const Memory& picture, Document& next) {
  std::get<ResonanceView>(next.views).signal = picture.pattern;
  return "The picture is ready to send.";
}

}  // namespace hopfield::app
