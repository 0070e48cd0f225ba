#include "hopfield/studies/theory.hpp"

#include <algorithm>
#include <cmath>

#include "network/response.hpp"

namespace hopfield {

// The field times the stored bit is N - 1, plus P for a diagonal, plus (P - 1)(N - 1) fair signs.
double one_step_error(int neurons, int memories, bool diagonal, Tie tie) {
  const double signs = (memories - 1.0) * (neurons - 1.0);
  const double signal = neurons - 1.0 + (diagonal ? memories : 0);
  const double tying_pluses = (signs - signal) / 2;
  if (tying_pluses < 0) return 0;

  // Binomial terms outwards from the middle, each as a multiple of the middle one.
  const double tie_cost = (after_tie(1, tie) != 1 ? 0.5 : 0) + (after_tie(-1, tie) != -1 ? 0.5 : 0);
  double all = 0;
  double wrong = 0;
  double term = 1;
  for (auto pluses = static_cast<int>(signs / 2); pluses >= 0 && term > 1e-18 * wrong + 1e-300; --pluses) {
    all += 2 * pluses == signs ? term : 2 * term;
    if (pluses <= tying_pluses) wrong += pluses == tying_pluses ? tie_cost * term : term;
    term *= pluses / (signs - pluses + 1);
  }
  return wrong / all;
}

double gaussian_one_step_error(int neurons, int memories) {
  return std::erfc(std::sqrt(neurons / (2.0 * memories))) / 2;
}

double mean_field_overlap(double temperature) {
  if (temperature >= 1) return 0;
  if (temperature <= 0) return 1;
  double low = 0;
  double high = 1;
  for (int halving = 0; halving < 50; ++halving) {
    const double q = (low + high) / 2;
    (q < std::tanh(q / temperature) ? low : high) = q;
  }
  return high;
}

}  // namespace hopfield
