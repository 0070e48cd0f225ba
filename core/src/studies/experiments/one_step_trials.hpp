#pragma once

#include <cstddef>

#include "hopfield/options.hpp"
#include "hopfield/random.hpp"

namespace hopfield {

struct OneStepErrors {
  double without_diagonal = 0;
  double with_diagonal = 0;
};

/// Each trial stores fresh random patterns under Hebb's rule, and updates one neuron of one of them.
/// Adds the trials in which that neuron changes to `errors`.
void run_one_step_trials(int neurons, int memories, Tie tie, int trials, Random& random, OneStepErrors& errors);

}  // namespace hopfield
