// Links omit whatever equals their preset, so a released preset's document must never change.
#include "app/presets.hpp"

#include <algorithm>
#include <array>

#include "hopfield/gallery.hpp"
#include "hopfield/generators.hpp"

namespace hopfield::app {
namespace {

void use_hebb(Document& document, Update update, Tie tie) {
  document.network.rule = Rule::hebb;
  document.network.tie = tie;
  document.recall.update = update;
}

void start_blank(Document& document, int width, int height) {
  document.shape = {.width = width, .height = height};
  document.drawing = share(Pattern(document.shape));
}

void remember(Document& document, std::string_view name, Pattern pattern) {
  document.memories.push_back({.name = std::string(name), .pattern = share(std::move(pattern))});
}

/// Draws the first memory with that share of its cells flipped.
void draw_sample(Document& document, double noise) {
  Random random(1);
  document.drawing = share(flipped(*document.memories.front().pattern, share_of(document.shape, noise), random));
  document.drawing_is_sample = true;
}

void remember_pictures(Document& document, std::span<const std::string_view> names) {
  for (const std::string_view name : names) {
    if (auto drawn = picture(name, document.shape)) remember(document, name, *std::move(drawn));
  }
  document.damage.share = 0.25;
  draw_sample(document, 0.25);
}

void modern(Document& document) {
  document.recall.align = true;
  for (const char letter : {'H', 'T'}) remember(document, {&letter, 1}, glyph(letter).value_or(Pattern()));
  // Gaps in the strokes and a few stray cells: damaged, yet plainly an H.
  Pattern sample = *document.memories.front().pattern;
  for (const int cell : {21, 44, 61, 37, 77, 14, 65, 29, 83}) sample.set(cell, static_cast<Cell>(-sample[cell]));
  document.drawing = share(std::move(sample));
  document.drawing_is_sample = true;
}

void classic(Document& document) { use_hebb(document, Update::synchronous, Tie::plus); }

void whole_weights(Document& document) {
  classic(document);
  document.network.diagonal = true;
  document.network.scale = Scale::one;
  document.network.half_energy = false;
}

void checkerboard_lab(Document& document) {
  classic(document);
  start_blank(document, 4, 4);
  remember(document, "Checkerboard", checkerboard(document.shape));
  document.damage.kind = DamageOptions::Kind::flip_count;
  document.damage.count = 4;
  draw_sample(document, 0.25);
}

void typewriter(Document& document) { use_hebb(document, Update::sequential, Tie::plus); }

void stochastic(Document& document) {
  use_hebb(document, Update::random, Tie::plus);
  document.recall.temperature = 0.5;
  start_blank(document, 20, 10);
  Random random(1);
  for (int k = 1; k <= 7; ++k) remember(document, join("Random ", k), random_pattern(document.shape, random));
  draw_sample(document, 0);
}

void sparse(Document& document) {
  document.network.rule = Rule::centred;
  document.network.units = Units::binary;
  document.network.threshold = 0.4;
  document.recall.update = Update::synchronous;
  document.damage.share = 0.03;
  Random random(1);
  for (int k = 1; k <= 6; ++k) remember(document, join("Sparse ", k), sparse_pattern(document.shape, 0.1, random));
  draw_sample(document, 0.03);
}

void faces(Document& document) {
  use_hebb(document, Update::synchronous, Tie::zero);
  start_blank(document, 100, 100);
  remember_pictures(document, face_names());
}

void megapixel(Document& document) {
  start_blank(document, 1024, 1024);
  remember_pictures(document, scene_names());
}

struct Row {
  Choice choice;
  std::string_view summary;
  void (*prepare)(Document&);
  bool brings_patterns = false;
};

constexpr auto rows = std::to_array<Row>({
    {{"modern", "Modern"}, "Holds the whole alphabet, and lines your drawing up with the memories first.", modern},
    {{"classic", "Classic"}, "Hebb's rule, all neurons at once. It manages about two letters.", classic},
    {{"whole-weights", "Whole-number weights"},
     "Hebb with the diagonal kept, unscaled weights and no 1/2 in the energy.",
     whole_weights},
    {{"checkerboard", "Checkerboard"},
     "A 4x4 checkerboard under Hebb, damaged by an exact number of flips.",
     checkerboard_lab,
     true},
    {{"typewriter", "Row by row"}, "Hebb, updating one neuron after another in reading order.", typewriter},
    {{"stochastic", "Stochastic"},
     "Seven random patterns on 200 neurons, updated at random at temperature 0.5.",
     stochastic,
     true},
    {{"sparse", "Sparse 0/1"},
     "Patterns with a tenth of their cells on, under the covariance rule with a threshold.",
     sparse,
     true},
    {{"faces", "Faces, 100x100"},
     "10,000 neurons under Hebb, all at once; a tie leaves a cell undecided.",
     faces,
     true},
    {{"megapixel", "Pictures, 1024x1024"}, "Over a million neurons, with no weight matrix to hold.", megapixel, true},
});

const Row& row_of(Preset preset) { return rows[static_cast<std::size_t>(preset)]; }

}  // namespace

std::span<const Choice> preset_choices() {
  static constexpr auto choices = [] {
    std::array<Choice, rows.size()> listed;
    std::ranges::transform(rows, listed.begin(), &Row::choice);
    return listed;
  }();
  return choices;
}

std::string_view preset_summary(Preset preset) { return row_of(preset).summary; }

Document preset_document(Preset preset) {
  Document document;
  document.preset = preset;
  row_of(preset).prepare(document);
  return document;
}

Document with_preset(const Document& document, Preset preset) {
  Document next = preset_document(preset);
  next.view = document.view;
  next.views = document.views;
  if (row_of(preset).brings_patterns) return next;
  const bool only_borrowed = row_of(document.preset).brings_patterns && document.cues.empty() &&
                             document.memories == preset_document(document.preset).memories;
  const Document& patterns = only_borrowed ? preset_document(Preset::modern) : document;
  next.shape = patterns.shape;
  next.memories = patterns.memories;
  next.cues = patterns.cues;
  next.drawing = patterns.drawing;
  next.drawing_is_sample = patterns.drawing_is_sample;
  return next;
}

}  // namespace hopfield::app
