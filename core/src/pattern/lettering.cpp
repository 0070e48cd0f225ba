#include <algorithm>

#include "hopfield/alignment.hpp"
#include "hopfield/gallery.hpp"
#include "hopfield/resize.hpp"
#include "pattern/ink.hpp"
#include "pattern/resemblance.hpp"

namespace hopfield {
namespace {

constexpr double least_likeness = 0.82;
/// The likest glyph may leave at most this share of the next one's mismatch.
constexpr double most_of_rival = 0.5;

struct Reading {
  Pattern aligned;
  std::ptrdiff_t glyph;
  double likeness;
};

Reading likest(const Pattern& drawing, const std::vector<SharedPattern>& glyphs) {
  Pattern aligned = align(drawing, glyphs).cue;
  const auto score = [&](const SharedPattern& candidate) { return likeness(aligned, *candidate); };
  const auto best = std::ranges::max_element(glyphs, {}, score);
  const double best_score = score(*best);
  return {.aligned = std::move(aligned), .glyph = best - glyphs.begin(), .likeness = best_score};
}

}  // namespace

std::optional<char> glyph_name(const Pattern& drawing) {
  const Shape shape = drawing.shape();
  if (std::min(shape.width, shape.height) < 7 || shape.cells() > 1024 || drawing.ink_count() < 8) return std::nullopt;
  std::vector<SharedPattern> glyphs;
  for (const char name : glyph_names) glyphs.push_back(share(glyph(name, shape).value_or(Pattern(shape))));
  const Reading best = likest(drawing, glyphs);
  if (best.likeness < least_likeness) return std::nullopt;
  if (unmatched_strokes(resized(best.aligned, {}), resized(*glyphs[best.glyph], {})) > 0) return std::nullopt;
  glyphs.erase(glyphs.begin() + best.glyph);
  if (1 - best.likeness >= most_of_rival * (1 - likest(drawing, glyphs).likeness)) return std::nullopt;
  return glyph_names[best.glyph];
}

}  // namespace hopfield
