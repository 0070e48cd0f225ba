#include "studies/experiments/one_step_trials.hpp"

#include <bit>
#include <vector>

#include "hopfield/pattern.hpp"
#include "network/response.hpp"

namespace hopfield {

// The patterns are alike in distribution, and so are the neurons: the cue is the first pattern, and
// the updated neuron is bit 0. The other patterns are needed once each, so they are never kept.
void run_one_step_trials(int neurons, int memories, Tie tie, int trials, Random& random, OneStepErrors& errors) {
  const std::size_t words = (neurons + word_bits - 1) / word_bits;
  const Word used = ~Word{0} >> (words * word_bits - neurons);
  std::vector<Word> cue(words);
  Random stream = random;  // A local copy stays in registers.
  for (int trial = 0; trial < trials; ++trial) {
    for (Word& word : cue) word = stream.bits();
    const Cell bit = (cue[0] & 1U) != 0 ? 1 : -1;
    int field = bit * neurons;
    for (int memory = 1; memory < memories; ++memory) {
      const Word first = stream.bits();
      int differing = std::popcount((first ^ cue[0]) & used);
      for (std::size_t word = 1; word < words; ++word) differing += std::popcount(stream.bits() ^ cue[word]);
      field += (2 * static_cast<int>(first & 1U) - 1) * (neurons - 2 * differing);
    }
    errors.with_diagonal += after_update(field, bit, tie) != bit ? 1 : 0;
    errors.without_diagonal += after_update(field - memories * bit, bit, tie) != bit ? 1 : 0;
  }
  random = stream;
}

}  // namespace hopfield
