#pragma once

#include <algorithm>
#include <cmath>

#include "hopfield/pattern.hpp"
#include "hopfield/random.hpp"

namespace hopfield {

/// Nonsense on a 10x10 grid: one to three wandering strokes, or two to four straight ones.
inline Pattern scribble(Random& random) {
  const bool wanders = random.below(2) == 0;
  Pattern drawn;
  for (auto strokes = random.below(3) + (wanders ? 1 : 2); strokes > 0; --strokes) {
    double x = 1 + 8 * random.uniform(), y = 1 + 8 * random.uniform(), heading = 6.283 * random.uniform();
    for (auto steps = wanders ? 10 + random.below(30) : 6 + random.below(12); steps > 0; --steps) {
      drawn.set(drawn.shape().index(static_cast<int>(x), static_cast<int>(y)), 1);
      if (wanders) heading += 1.6 * (random.uniform() - 0.5);
      x = std::clamp(x + 0.5 * std::cos(heading), 0.0, 9.9);
      y = std::clamp(y + 0.5 * std::sin(heading), 0.0, 9.9);
    }
  }
  return drawn;
}

}  // namespace hopfield
