#pragma once

#include <string>
#include <vector>

#include "hopfield/studies/lineup.hpp"
#include "hopfield/studies/sweep.hpp"

namespace hopfield {

/// What a network's neurons stand for.
enum class Arrangement : std::uint8_t {
  /// One neuron a cell.
  whole,
  /// One neuron a column. It stores every row of every memory, and recalls each row alone.
  rows,
  /// One neuron a row. It stores the columns of the cued memory only, and recalls each column alone.
  columns
};
inline constexpr auto arrangement_choices =
    std::to_array<Choice>({{"whole", "Whole picture"}, {"rows", "By rows"}, {"columns", "By columns"}});

struct CompareOptions {
  Lineup lineup = Lineup::of({Rule::hebb, Rule::newhop}, Tie::zero, Update::synchronous);
  std::array<bool, arrangement_choices.size()> arrangements{true, true, true};
  /// The chance that each cell of a cue is flipped.
  double noise = 0.2;
  int steps = 10;
  /// Noisy cues for each memory, for the success rates.
  int trials = 2000;
  std::uint32_t seed = 1;

  bool operator==(const CompareOptions&) const = default;
};
Settings settings_of(CompareOptions& options);

/// The 10x10 digits 1 and 2 of "MATLAB Neural Networks: 30 Case Studies", chapter 9.
std::vector<Memory> example_digits();
/// The first of the noisy cues that the options give.
Pattern noisy_cue(const Pattern& memory, const CompareOptions& options);

/// One rule in one arrangement.
struct Entrant {
  Contender contender;
  Arrangement arrangement;
};

/// What a network makes of a cue.
struct EntrantState {
  /// Signs; unknown where a value is within 1e-6 of 0.
  Pattern state;
  /// Under a real-valued rule, for up to 2,500 cells.
  std::vector<double> values = {};
};

/// One cue through every entrant, step by step.
class Comparison : public RoutineJob {
 public:
  struct Run {
    Entrant entrant;
    /// Whether the clean memory comes back unchanged.
    bool stable = false;
    /// From the cue on, ending early at a fixed point.
    std::vector<EntrantState> steps = {};

    [[nodiscard]] const EntrantState& after(std::size_t step) const { return steps[std::min(step, steps.size() - 1)]; }
  };

  /// The cue stands for memory number `target`, and has its shape.
  Comparison(std::vector<SharedPattern> memories, std::size_t target, Pattern cue, CompareOptions options);
  /// Once done.
  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  [[nodiscard]] const Pattern& cue() const { return cue_; }
  [[nodiscard]] const Pattern& original() const { return *memories_[target_]; }

 private:
  Routine run() override;

  std::vector<SharedPattern> memories_;
  std::size_t target_;
  Pattern cue_;
  CompareOptions options_;
  std::vector<Run> runs_;
};

/// Every entrant on the same noisy copies of every memory.
class SuccessRates : public RoutineJob {
 public:
  struct Score {
    Entrant entrant;
    std::size_t memory;
    bool stable = false;
    Tally exact = {};
    Tally wrong_cells = {};
  };

  SuccessRates(std::vector<SharedPattern> memories, CompareOptions options)
      : memories_(std::move(memories)), options_(std::move(options)) {}
  /// Those finished so far, entrant by entrant.
  [[nodiscard]] const std::vector<Score>& scores() const { return scores_; }

 private:
  Routine run() override;

  std::vector<SharedPattern> memories_;
  CompareOptions options_;
  std::vector<Score> scores_;
};

}  // namespace hopfield
