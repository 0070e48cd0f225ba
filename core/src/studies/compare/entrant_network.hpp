#pragma once

#include <optional>
#include <vector>

#include "hopfield/studies/compare.hpp"
#include "studies/settling.hpp"

namespace hopfield {

/// An entrant's network, which recalls a whole picture or each of its lines alone.
class EntrantNetwork {
 public:
  /// The memories must outlive it.
  EntrantNetwork(Entrant entrant, std::span<const SharedPattern> memories, const RecallOptions& options)
      : entrant_(std::move(entrant)), memories_(memories), shape_(memories.front()->shape()), recall_(options) {}

  /// Trains whatever cues of this memory need, unless that has been done.
  Routine aim_at(std::size_t target);
  /// The state after exactly `steps` sweeps. `settled` says that more would change nothing.
  Routine recall(const Pattern& cue, int steps, std::uint32_t seed, EntrantState& recalled, bool& settled);
  /// How many cells of the target are wrong after `steps` sweeps, which must be the same at every call.
  Routine count_wrong(const Pattern& cue, int steps, std::uint32_t seed, std::size_t& wrong);

 private:
  /// The ink and the paper of a recalled line, one bit a cell.
  struct ShortLine {
    std::uint16_t ink;
    std::uint16_t paper;
  };

  [[nodiscard]] int line_count() const;
  [[nodiscard]] int line_length() const;
  [[nodiscard]] std::size_t cell_of(int line, int place) const;
  [[nodiscard]] Pattern line_of(const Pattern& picture, int line) const;
  /// The same without allocating, into a pattern of a line's shape.
  void read_line(const Pattern& picture, int line, Pattern& cells) const;
  Routine settle(const Pattern& cue, int steps, EntrantState& recalled, bool& settled);

  Entrant entrant_;
  std::span<const SharedPattern> memories_;
  Shape shape_;
  RecallOptions recall_;
  SharedNetwork network_;
  Settling settling_;
  std::size_t target_ = 0;
  /// Where lines are short and the updates hold no chance, each line need be recalled only once.
  std::vector<std::optional<ShortLine>> known_lines_;
  std::vector<Pattern> target_lines_;
};

}  // namespace hopfield
