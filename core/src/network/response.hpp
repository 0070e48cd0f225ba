#pragma once

#include <cmath>

#include "hopfield/options.hpp"
#include "hopfield/pattern.hpp"

// How a two-valued neuron answers its field. The dynamics and the studies' shortcuts all ask here.
namespace hopfield {

/// A field this near 0 is a tie, and a real value that moves less has settled.
inline constexpr double tie_tolerance = 1e-9;

constexpr Cell after_tie(Cell old, Tie tie) {
  if (tie == Tie::keep) return old;
  return tie == Tie::plus ? 1 : 0;
}

/// The update at zero temperature.
inline Cell after_update(double field, Cell old, Tie tie, double tolerance = tie_tolerance) {
  if (std::abs(field) > tolerance) return field > 0 ? 1 : -1;
  return after_tie(old, tie);
}

/// The heat bath: the odds of paper against ink. The chance of ink, 1 / (1 + odds), is (1 + tanh(h / T)) / 2.
inline double odds_of_paper(double field, double temperature) { return std::exp(-2 * field / temperature); }

}  // namespace hopfield
