#include <cstdio>

#include "hopfield/damage.hpp"
#include "hopfield/gallery.hpp"
#include "hopfield/recall.hpp"

int main() {
  using namespace hopfield;
  const Pattern t = *glyph('T');
  const auto network = train(t.shape(), {.rule = Rule::hebb}, {share(*glyph('H')), share(t)});
  if (!network) return 1;
  Random random(1);
  const Outcome outcome = recall(*network, flipped(t, 10, random), {});
  std::puts(outcome.state == t ? "Recalled T" : "Lost T");
}
