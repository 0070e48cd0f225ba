#pragma once

#include "hopfield/options.hpp"

// What Hebb's rule does with independent, fair patterns.
namespace hopfield {

/// The most memories per neuron that a large network recalls (Amit, Gutfreund and Sompolinsky 1985).
inline constexpr double critical_load = 0.138;

/// The exact chance, from the binomial distribution, that one update changes a stored bit.
double one_step_error(int neurons, int memories, bool diagonal, Tie tie);
/// The same for a large network without a diagonal: erfc(sqrt(N / 2P)) / 2.
double gaussian_one_step_error(int neurons, int memories);
/// The largest q with q = tanh(q / T): the overlap with one of few memories.
double mean_field_overlap(double temperature);

}  // namespace hopfield
