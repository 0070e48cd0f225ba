#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "network/kernels/columns.hpp"

namespace hopfield {

/// A rule's outline of its fields. Wherever
///
///     sum_k factors[k] x^k_i + self s_i + constant
///
/// is further from 0 than `slack`, the field on neuron i has that sign and is no tie.
struct Outline {
  std::vector<double> factors;
  double self = 0;
  double constant = 0;
  double slack = 0;
};

/// Finds the signs of an outline 128 neurons at a time, in rounded 16-bit arithmetic. It decides a
/// neuron only where the rounding cannot matter and reports the others, so results stay exact.
class Screen {
 public:
  /// The rows and the state must outlive the calls to `decide`.
  void prepare(const Outline& outline, kernels::Rows rows, const Pattern& state);
  /// For a range that starts at a multiple of 128, writes the neurons whose fields are surely positive
  /// and those it leaves open; word 0 of `open` is the range's first. Returns whether it left any.
  bool decide(Range neurons, Word* positive, Word* open) const;

 private:
  /// Four rows, with the low and high bytes of their factors' sum for each choice of four signs.
  struct Group {
    std::array<const Word*, 4> rows;
    std::array<std::uint8_t, 16> low;
    std::array<std::uint8_t, 16> high;
  };
  struct Term {
    const Word* row;
    double factor;
  };

  void round_terms(double constant, double slack);
  void decide_block(std::size_t word, bool only_one, Word* positive, Word* open) const;

  std::vector<Term> terms_;
  std::vector<Group> groups_;
  /// A term that outweighs all the others, so that the signs are a copy of its row.
  const Term* dominant_ = nullptr;
  std::int16_t constant_ = 0;
  /// Sums within this of 0 are left open.
  int band_ = 0;
};

}  // namespace hopfield
