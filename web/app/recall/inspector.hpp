#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "hopfield/inspection.hpp"
#include "hopfield/neuron.hpp"

namespace hopfield::app {

/// Up to this many neurons, a network is small: it is drawn whole, and can be edited by hand.
inline constexpr std::size_t small_network = 25;

/// Works out what the Weights and Network lenses show. Each question starts its job when it is first asked,
/// so nothing is computed while they are closed.
class Inspector {
 public:
  /// A square of the weight matrix.
  struct Window {
    std::size_t first_row = 0;
    std::size_t first_column = 0;
    std::size_t neurons = 1;

    /// The neurons shown along one side: all of them, or evenly spread where there are too many.
    [[nodiscard]] std::vector<std::uint32_t> sampled(std::size_t first) const;
    bool operator==(const Window&) const = default;
  };

  /// Values for a question. While a new one is worked on, the last answer stands, with its question.
  template <class Question>
  struct Answer {
    Question question;
    std::vector<double> values;
  };

  /// Forgets every answer if the network is another.
  void follow(const SharedNetwork& network);
  bool work();

  // Each needs a network, and is null until there is an answer.
  const Answer<Window>* matrix(Window window);
  /// One neuron's weights from every cell.
  const Answer<std::size_t>* weights_into(std::size_t neuron);
  /// The overlaps among `count` memories from `first`.
  const Answer<std::pair<std::size_t, std::size_t>>* overlaps(std::size_t first, std::size_t count);
  const WeightHistogram* histogram();
  /// The field on a neuron in a state.
  double field(const Pattern& state, std::span<const double> values, std::size_t neuron);

  // These answer only the question last asked, and at once on all but large networks.
  const NeuronSum* sum(const Pattern& state, std::span<const double> values, std::size_t neuron, double cue = 0);
  /// The same, kept apart so that a step and the chosen neuron can be shown together.
  const NeuronSum* sum_before_step(const Pattern& state, std::size_t neuron, double cue);
  /// Into one neuron; on a small network, all of them.
  const StrongestConnections* connections(std::size_t neuron);
  /// Of a small network with weights.
  const WholeNetwork* whole();

 private:
  const NeuronSum* sum_in(std::unique_ptr<NeuronSumming>& job, const Pattern& state, std::span<const double> values,
                          std::size_t neuron, double cue);

  static std::vector<double> values_of(const WeightTile& tile) {
    return {tile.weights().begin(), tile.weights().end()};
  }
  static std::vector<double> values_of(const OverlapMatrix& matrix) { return matrix.shares(); }

  template <class Question, class Work>
  struct Slot {
    std::optional<Question> asked;
    std::optional<Work> job;
    std::optional<Answer<Question>> answer;

    /// A new question starts a job, made from `arguments`.
    const Answer<Question>* ask(const Question& question, const auto&... arguments) {
      if (std::exchange(asked, question) != question) job.emplace(arguments...);
      return answer ? &*answer : nullptr;
    }

    bool work() {
      if (!job) return false;
      if (!job->done()) job->advance();
      if (job->done()) {
        answer.reset();
        answer = {*asked, values_of(*job)};
        job.reset();
      }
      return true;
    }
  };

  struct Field {
    Pattern state;
    std::vector<double> values;
    std::size_t neuron;
    double field;
  };

  SharedNetwork network_;
  Slot<Window, WeightTile> matrix_;
  Slot<std::size_t, WeightTile> neuron_;
  Slot<std::pair<std::size_t, std::size_t>, OverlapMatrix> overlaps_;
  std::unique_ptr<WeightHistogram> histogram_;
  std::optional<Field> field_;
  std::unique_ptr<NeuronSumming> sum_;
  std::unique_ptr<NeuronSumming> step_sum_;
  std::unique_ptr<StrongestConnections> connections_;
  std::unique_ptr<WholeNetwork> whole_;
};

}  // namespace hopfield::app
