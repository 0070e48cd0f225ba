// Links omit whatever equals their preset, so a released preset's document must never change.
#include "app/document/presets.hpp"

#include <algorithm>
#include <array>

#include "app/document/queens.hpp"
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

void aligning(Document& document) { document.recall.align = true; }
void classic(Document& document) { use_hebb(document, Update::synchronous, Tie::plus); }
void row_by_row(Document& document) { use_hebb(document, Update::sequential, Tie::plus); }
void undecided_ties(Document& document) { use_hebb(document, Update::synchronous, Tie::zero); }
void single_updates(Document& document) { use_hebb(document, Update::shuffled, Tie::keep); }
void defaults(Document& /*document*/) {}

void whole_weights(Document& document) {
  classic(document);
  document.network.diagonal = true;
  document.network.scale = Scale::one;
  document.network.half_energy = false;
}

void stochastic(Document& document) {
  use_hebb(document, Update::random, Tie::plus);
  document.recall.temperature = 0.5;
}

void covariance(Document& document) {
  document.network.rule = Rule::centred;
  document.network.units = Units::binary;
  document.network.threshold = 0.4;
  document.recall.update = Update::synchronous;
}

void two_letters(Document& document) {
  for (const char letter : {'H', 'T'}) remember(document, {&letter, 1}, glyph(letter).value_or(Pattern()));
  // Gaps in the strokes and a few stray cells: damaged, yet plainly an H.
  Pattern sample = *document.memories.front().pattern;
  for (const int cell : {21, 44, 61, 37, 77, 14, 65, 29, 83}) sample.set(cell, static_cast<Cell>(-sample[cell]));
  document.drawing = share(std::move(sample));
  document.drawing_is_sample = true;
}

void small_checkerboard(Document& document) {
  start_blank(document, 4, 4);
  remember(document, "Checkerboard", checkerboard(document.shape));
  document.damage.kind = DamageOptions::Kind::flip_count;
  document.damage.count = 4;
  draw_sample(document, 0.25);
}

void random_patterns(Document& document) {
  start_blank(document, 20, 10);
  Random random(1);
  for (int k = 1; k <= 7; ++k) remember(document, join("Random ", k), random_pattern(document.shape, random));
  draw_sample(document, 0);
}

void sparse_patterns(Document& document) {
  document.damage.share = 0.03;
  Random random(1);
  for (int k = 1; k <= 6; ++k) remember(document, join("Sparse ", k), sparse_pattern(document.shape, 0.1, random));
  draw_sample(document, 0.03);
}

void faces(Document& document) {
  start_blank(document, 100, 100);
  remember_pictures(document, face_names());
}

void scenes(Document& document) {
  start_blank(document, 1024, 1024);
  remember_pictures(document, scene_names());
}

void five_icons(Document& document) {
  document.memories = icons();
  document.shape = document.memories.front().pattern->shape();
  document.damage.share = 0.2;
  draw_sample(document, 0.2);
}

void empty_board(Document& document) { start_blank(document, chessboard.width, chessboard.height); }

struct Row {
  Choice choice;
  std::string_view summary;
  void (*configure)(Document&);
  /// Null for a preset that starts with nothing stored.
  void (*add_patterns)(Document&) = nullptr;
};

constexpr auto rows = std::to_array<Row>({
    {{"modern", "Modern"},
     "It holds the whole alphabet, and lines your drawing up with the memories first.",
     aligning,
     two_letters},
    {{"classic", "Classic"},
     "The textbook network, with all neurons updated at once. It manages about two letters.",
     classic},
    {{"whole-weights", "Whole-number weights"},
     "The diagonal is kept, the weights are unscaled and the energy has no 1/2.",
     whole_weights},
    {{"checkerboard", "Checkerboard"},
     "A 4×4 checkerboard, damaged by an exact number of flips.",
     classic,
     small_checkerboard},
    {{"row-by-row", "Row by row"}, "One neuron is updated after another, in reading order.", row_by_row},
    {{"stochastic", "Stochastic"},
     "Random patterns on 200 neurons, updated at random at temperature 0.5.",
     stochastic,
     random_patterns},
    {{"sparse", "Sparse 0/1"},
     "A tenth of the cells are on, under the covariance rule with a threshold.",
     covariance,
     sparse_patterns},
    {{"faces", "Faces, 100×100"},
     "10,000 neurons, updated at once; a tie leaves a cell undecided.",
     undecided_ties,
     faces},
    {{"megapixel", "Pictures, 1024×1024"}, "Over a million neurons, with no weight matrix to hold.", defaults, scenes},
    {{"1982", "1982"},
     "As in Hopfield's paper, neurons update one at a time, so the energy never rises.",
     single_updates,
     five_icons},
    {{"queens", "Eight queens"},
     "Each queen lowers the energy and each attack raises it. Cooling solves about 5 runs in 6.",
     set_up_queens,
     empty_board},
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

bool has_preset_settings(const Document& document) {
  Document usual;
  row_of(document.preset).configure(usual);
  usual.recall.seed = document.recall.seed;
  return same_network(usual.network, document.network) && usual.recall == document.recall;
}

bool brings_patterns(Preset preset) {
  const Row& row = row_of(preset);
  return row.add_patterns != nullptr && row.add_patterns != two_letters;
}

std::string rule_sentence(const Document& document) {
  return join(
      "Rule: ", rule_info(document.network.rule).label, ". ",
      has_preset_settings(document) ? row_of(document.preset).summary : "The preset's settings have been changed.");
}

Document preset_document(Preset preset) {
  Document document;
  document.preset = preset;
  const Row& row = row_of(preset);
  row.configure(document);
  if (row.add_patterns != nullptr) row.add_patterns(document);
  return document;
}

Document with_preset(const Document& document, Preset preset) {
  Document next = preset_document(preset);
  next.view = document.view;
  next.lens = document.lens;
  next.views = document.views;
  next.recall.seed = document.recall.seed;
  if (brings_patterns(preset)) return next;
  next.shape = document.shape;
  next.memories = document.memories;
  next.cues = document.cues;
  next.drawing = document.drawing;
  next.drawing_is_sample = document.drawing_is_sample;
  next.damage = document.damage;
  return next;
}

void choose_preset(Workspace& workspace, Preset preset) {
  const Document& document = workspace.document();
  Document next = with_preset(document, preset);
  // A lesson may well ask how the presets cope with the damage that it prescribes.
  if (workspace.presentation.locks(Control::damage)) next.damage = document.damage;
  const bool replaces = !document.memories.empty() && next.memories != document.memories;
  const bool stores = !next.memories.empty();
  const std::string dropped = has_preset_settings(document) ? "" : given_parts(document);
  if (!workspace.edit(std::move(next))) return;
  if (replaces) {
    workspace.announce(join(stores ? "This preset brings its own memories" : "This preset stores no memories",
                            "; Undo restores the earlier ones", dropped.empty() ? "" : " and ", dropped,
                            ". Press Recognize."));
  } else if (!dropped.empty()) {
    workspace.announce(join("This preset does without ", dropped, "; Undo restores them."));
  }
}

}  // namespace hopfield::app
