#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "app/document/lens.hpp"
#include "app/views/views.hpp"
#include "hopfield/damage.hpp"
#include "hopfield/options.hpp"
#include "hopfield/pattern.hpp"

namespace hopfield::app {

enum class Preset : std::uint8_t {
  modern,
  classic,
  whole_weights,
  checkerboard,
  row_by_row,
  stochastic,
  sparse,
  faces,
  megapixel,
  hopfield_1982,
  queens
};

struct DamageOptions {
  enum class Kind : std::uint8_t { flip, flip_count, redraw, hide, invert };

  Kind kind = Kind::flip;
  double share = 0.1;
  int count = 10;
  Region region = Region::bottom;
  double hidden_share = 0.5;

  bool operator==(const DamageOptions&) const = default;
};

/// All of a user's work: what undo restores, and what files, links and autosaves hold.
struct Document {
  /// Where the work started from. It changes nothing by itself.
  Preset preset = Preset::modern;
  View view = View::recall;
  Lens lens = Lens::landscape;
  /// The shape of the drawing, of every memory and of every cue.
  Shape shape;
  /// No memory has unknown cells.
  std::vector<Memory> memories;
  /// Prepared drawings to try.
  std::vector<Memory> cues;
  SharedPattern drawing = share(Pattern(shape));
  /// The drawing is a preset's example, which the first stroke replaces.
  bool drawing_is_sample = false;
  /// The biases and the order always fit the grid, whether or not the rule takes them.
  NetworkOptions network;
  RecallOptions recall;
  DamageOptions damage;
  Views views;

  /// By value: equal patterns and weights need not be the same objects.
  bool operator==(const Document& other) const;

  [[nodiscard]] std::vector<SharedPattern> memory_patterns() const;
};

std::vector<SharedPattern> patterns_of(std::span<const Memory> memories);

template <class T>
bool same_contents(const std::shared_ptr<T>& a, const std::shared_ptr<T>& b) {
  return a == b || (a && b && *a == *b);
}
/// By value, given weights and biases included.
bool same_network(NetworkOptions a, const NetworkOptions& b);
/// Refuses a list that a document on this grid cannot hold. The message counts neurons from `first`.
Result<> check_list(const Setting& setting, Shape shape, int first = 1);
/// Sets a list from text, unless it is wrong or does not fit the grid.
Result<> parse_list(const Setting& setting, std::string_view text, Shape shape);
/// What the document has that fits only its number of neurons, in words: "the given weights and the biases".
std::string given_parts(const Document& document);
/// Sets the shape, and where that has other neurons drops and returns those parts. Rescaling patterns is the caller's
/// job.
std::string regrid(Document& document, Shape shape);

Settings settings_of(DamageOptions& options);
/// The rows for `preset`, `view` and `lens`.
Settings page_settings(Document& document);
/// Every setting of the document, by section.
std::vector<Section> sections_of(Document& document);

/// A preset's settings, memories and drawing.
Document preset_document(Preset preset);

}  // namespace hopfield::app
