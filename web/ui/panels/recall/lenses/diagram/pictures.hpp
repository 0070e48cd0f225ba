#pragma once

#include <optional>

#include "app/diagram/scene.hpp"
#include "ui/ui.hpp"

// The parts of the network diagram. All are drawn on paper, so that ink means "on" in both themes.
namespace hopfield::ui {

Point between(Point from, Point to, float part);

/// A connection of a small network.
struct Edge {
  std::size_t into;
  std::size_t from;
};

/// The neurons of a small network, clockwise round a ring.
class NeuronRing {
 public:
  NeuronRing(Rect room, const app::NetworkScene& scene);

  /// `edited` is a neuron whose connection into the chosen one is being edited.
  void draw(Ui& ui, std::optional<std::size_t> edited) const;
  [[nodiscard]] std::optional<std::size_t> neuron_at(Point point) const;
  /// Of connections that run close together, the chosen neuron's are taken first.
  [[nodiscard]] std::optional<Edge> edge_at(Point point) const;
  [[nodiscard]] Point middle_of(Edge edge) const { return between(at(edge.into), at(edge.from), 0.5F); }
  /// Where an edge's weight is typed: by its middle, and clear of the neurons if there is room.
  [[nodiscard]] Rect box_for(const Ui& ui, Edge edge) const;

 private:
  /// So far outside the ring of the neurons' centres.
  [[nodiscard]] Point at(std::size_t neuron, float outside = 0) const;
  /// Whether the two directions have one weight, and so share a line without an arrow.
  [[nodiscard]] bool mutual(Edge edge) const;
  /// Whether it has a line of its own that does not lead into the chosen neuron.
  [[nodiscard]] bool in_background(Edge edge) const;
  void draw_edge(Ui& ui, Edge edge, float opacity) const;
  void draw_labels(Ui& ui, std::optional<std::size_t> edited) const;
  void draw_neuron(Ui& ui, std::size_t neuron) const;

  const app::NetworkScene& scene_;
  Point centre_;
  float node_;
  float radius_;
  /// How much wider than high the ring is.
  float stretch_;
  bool shows_biases_;
};

/// Where the cells go, for the scenes that show them.
Rect cells_rect(Rect room, const app::NetworkScene& scene);
void draw_strongest(Ui& ui, Rect room, const app::NetworkScene& scene);
void draw_votes(Ui& ui, Rect room, const app::NetworkScene& scene);
/// The chosen neuron's sum, line by line.
void draw_ledger(Ui& ui, Rect room, const app::NetworkScene& scene);
/// What the marks mean, in one line.
void draw_key(Ui& ui, Rect row, const app::NetworkScene& scene);

Colour faded(Colour colour, float opacity);
Colour sign_colour(const Ui& ui, double value);
Colour soft_ink(const Ui& ui);
/// A line that is solid for a positive `value` and dashed for a negative one.
void draw_signed(Ui& ui, std::span<const Point> points, double value, float thickness, float opacity = 1);
/// With a true minus sign, which is as wide as a plus.
std::string typeset(std::string_view numbers);

}  // namespace hopfield::ui
