#pragma once

#include <vector>

#include "hopfield/recall.hpp"

// The judge: every rule by its literal formula, with a full matrix and no shortcuts.
namespace hopfield::naive {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

Vector values_of(const Pattern& pattern);

struct Run {
  Vector state;
  int sweeps = 0;
  Stop stop = Stop::limit;
  /// The state after each step, from the cue on, if asked for.
  Matrix steps = {};
  /// At a fixed point, the neurons that one more update of all would change.
  std::size_t held_back = 0;
};

class Network {
 public:
  Network(Shape shape, NetworkOptions options, std::span<const SharedPattern> memories);

  /// Empty for a dense memory.
  [[nodiscard]] const Matrix& weights() const { return weights_; }
  [[nodiscard]] double field(const Vector& state, std::size_t i) const;
  [[nodiscard]] double energy(const Vector& state) const;
  /// The same network with a cue held as input.
  [[nodiscard]] Network holding(const Vector& cue, double input) const;
  /// Removes the connections that are 0 in `kept`, N x N row by row. Which those are is left to the product's seed.
  void cut_as(const Vector& kept);
  [[nodiscard]] Run recall(const Vector& cue, const RecallOptions& options, bool keep_steps = false) const;

 private:
  void learn();
  void copy_weights();
  void learn_projection();
  void learn_hebb();
  void learn_centred();
  void learn_storkey();
  void learn_perceptron();
  void learn_newhop();
  [[nodiscard]] double activity(double cell) const;
  [[nodiscard]] double interaction(double overlap, double largest) const;
  [[nodiscard]] double respond(const Vector& state, std::size_t i) const;
  [[nodiscard]] Vector all_at_once(const Vector& state) const;

  std::size_t size_;
  NetworkOptions options_;
  Matrix memories_;
  Matrix weights_;
  Vector bias_;
  /// What the centred rule takes from each cell.
  double centre_ = 0;
};

}  // namespace hopfield::naive
