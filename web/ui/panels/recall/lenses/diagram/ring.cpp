#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "app/recall/step_sentence.hpp"
#include "ui/panels/recall/lenses/diagram/pictures.hpp"
#include "ui/toolkit/cell_pixels.hpp"

namespace hopfield::ui {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
/// Up to so many neurons, every weight is written on its edge.
constexpr std::size_t all_labelled = 5;

float length_of(Point from, Point to) { return std::hypot(to.x - from.x, to.y - from.y); }

float distance_to_line(Point point, Point from, Point to) {
  const float along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const float length = std::max(length_of(from, to), 1.0F);
  return length_of(point, between(from, to, std::clamp(along / (length * length), 0.0F, 1.0F)));
}

}  // namespace

NeuronRing::NeuronRing(Rect room, const app::NetworkScene& scene) : scene_(scene), centre_(room.centre()) {
  const float half = std::min(room.w, room.h) / 2;
  const WholeNetwork* whole = scene.whole;
  const std::size_t count = scene.state.size();
  bool loops = false;
  for (std::size_t i = 0; whole != nullptr && i < count; ++i) loops = loops || whole->weight(i, i) != 0;
  shows_biases_ =
      whole != nullptr && half > 120 && std::ranges::any_of(whole->biases, [](double bias) { return bias != 0; });
  node_ = std::clamp(std::min(half / 8, 2.1F * half / static_cast<float>(count)), 9.5F, 26.0F);
  radius_ = half - node_ - 6 - (loops ? node_ - 4 : 0) - (shows_biases_ ? 16.0F : 0.0F);
  stretch_ =
      std::clamp(1 + (room.w / 2 - half - (shows_biases_ ? 20.0F : 0.0F)) / std::max(radius_, 1.0F), 1.0F, 1.25F);
  // A square reaches less far up and sideways than the ring through its corners.
  if (count == 4) radius_ *= 1.3F;
}

Point NeuronRing::at(std::size_t neuron, float outside) const {
  const std::size_t count = scene_.state.size();
  // An even number stands on two feet, so that two neurons lie side by side and four make a square.
  const float turn = (static_cast<float>(neuron) - (count % 2 == 0 ? 0.5F : 0)) / static_cast<float>(count);
  return {centre_.x + (stretch_ * radius_ + outside) * std::sin(2 * pi * turn),
          centre_.y - (radius_ + outside) * std::cos(2 * pi * turn)};
}

std::optional<std::size_t> NeuronRing::neuron_at(Point point) const {
  std::optional<std::size_t> nearest;
  float reach = node_ + 8;
  for (std::size_t i = 0; i < scene_.state.size(); ++i) {
    if (length_of(point, at(i)) >= reach) continue;
    reach = length_of(point, at(i));
    nearest = i;
  }
  return nearest;
}

std::optional<Edge> NeuronRing::edge_at(Point point) const {
  std::optional<Edge> nearest;
  float reach = 7;
  for (std::size_t into = 0; scene_.whole != nullptr && into < scene_.state.size(); ++into) {
    for (std::size_t from = 0; from < scene_.state.size(); ++from) {
      const bool chosen = into == scene_.neuron;
      if (from == into || (scene_.whole->weight(into, from) == 0 && !chosen)) continue;
      // Of the two directions, the half that is nearer to a neuron stands for the one into it.
      const Point end = between(at(into), at(from), chosen ? 1 : 0.5F);
      const bool other_way = from == scene_.neuron && !mutual({into, from});
      const float distance = distance_to_line(point, at(into), end) - (other_way ? 5.0F : chosen ? 4.0F : 0.0F);
      if (distance >= reach) continue;
      reach = distance;
      nearest = Edge{into, from};
    }
  }
  return nearest;
}

Rect NeuronRing::box_for(const Ui& ui, Edge edge) const {
  constexpr float width = 84;
  const float height = ui.control_size();
  const Point middle = middle_of(edge);
  const float room = std::max(0.0F, radius_ - node_ - width / 2 - 4);
  const Point place = between(centre_, middle, std::min(1.0F, room / std::max(length_of(centre_, middle), 1.0F)));
  return {std::round(place.x - width / 2), std::round(place.y - height / 2), width, height};
}

bool NeuronRing::mutual(Edge edge) const {
  return without_residue(scene_.whole->weight(edge.into, edge.from) - scene_.whole->weight(edge.from, edge.into)) == 0;
}

bool NeuronRing::in_background(Edge edge) const {
  return edge.into != scene_.neuron && (!mutual(edge) || (edge.from <= edge.into && edge.from != scene_.neuron));
}

void NeuronRing::draw_edge(Ui& ui, Edge edge, float opacity) const {
  const WholeNetwork& whole = *scene_.whole;
  const double weight = whole.weight(edge.into, edge.from);
  if (weight == 0) return;
  const float thickest = std::clamp(node_ / 4, 3.0F, 5.5F) * (opacity < 1 ? 0.7F : 1);
  const float thickness = std::max(1.0F, thickest * static_cast<float>(std::abs(weight) / whole.largest));
  if (edge.into == edge.from) {
    const Point middle = at(edge.into, 1.3F * node_);
    std::array<Point, 17> loop;
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const float angle = static_cast<float>(i) * pi / 8;
      loop[i] = {middle.x + 0.65F * node_ * std::cos(angle), middle.y + 0.65F * node_ * std::sin(angle)};
    }
    return draw_signed(ui, loop, weight, std::min(thickness, 3.0F), std::max(opacity, 0.5F));
  }
  const Point from = at(edge.from);
  const Point into = at(edge.into);
  const float length = length_of(from, into);
  const auto place = [&](float back, float aside) {
    const Point on = between(into, from, back / length);
    return Point{on.x + (from.y - into.y) * aside / length, on.y - (from.x - into.x) * aside / length};
  };
  if (mutual(edge))
    return draw_signed(ui, std::array{place(length - node_, 0), place(node_, 0)}, weight, thickness, opacity);
  // Each direction keeps to its own side.
  const float side = node_ / 4;
  const float tip = node_ + 2;
  const float head = std::min(6 + 1.6F * thickness, std::max(length - 2 * tip, 3.0F));
  draw_signed(ui, std::array{place(length - node_, side), place(tip + head, side)}, weight, thickness, opacity);
  ui.paint.polygon(
      std::array{place(tip, side), place(tip + head, side + 0.42F * head), place(tip + head, side - 0.42F * head)},
      faded(sign_colour(ui, weight), opacity));
}

void NeuronRing::draw_labels(Ui& ui, std::optional<std::size_t> edited) const {
  const WholeNetwork& whole = *scene_.whole;
  std::vector<Rect> taken(whole.size());
  for (std::size_t i = 0; i < whole.size(); ++i) taken[i] = Rect{at(i).x, at(i).y, 0, 0}.inset(-0.8F * node_);
  if (edited) taken.push_back(box_for(ui, {scene_.neuron, *edited}));
  const auto label = [&](std::size_t into, std::size_t from) {
    const double weight = whole.weight(into, from);
    if (weight == 0 || into == from || (into == scene_.neuron && from == edited)) return;
    const std::string text = typeset(app::signed_number(weight, 2));
    // Where both directions are labelled, each label lies towards its own arrowhead.
    const bool by_arrowhead = !mutual({into, from}) && whole.size() <= all_labelled;
    for (const float part : by_arrowhead ? std::array{0.36F, 0.28F, 0.44F} : std::array{0.55F, 0.72F, 0.4F}) {
      const Point middle = between(at(into), at(from), part);
      const Rect box = Rect{middle.x, middle.y, 0, 0}.centred(ui.fonts.width(text, Font::small) + 11, 19);
      if (std::ranges::any_of(taken, [&](Rect other) { return other.meets(box); })) continue;
      taken.push_back(box);
      ui.paint.fill(box, ui.colours.paper, 9);
      ui.paint.outline(box, faded(sign_colour(ui, weight), into == scene_.neuron ? 1 : 0.4F), 9);
      return caption(ui, box, text, Font::small, ui.colours.ink, Align::centre);
    }
  };
  // The strongest come first, and so keep their labels where there is not room for all.
  for (const Connection connection : scene_.connections->connections()) label(scene_.neuron, connection.from);
  for (std::size_t into = 0; whole.size() <= all_labelled && into < whole.size(); ++into) {
    for (std::size_t from = 0; from < whole.size(); ++from) {
      if (in_background({into, from})) label(into, from);
    }
  }
}

void NeuronRing::draw_neuron(Ui& ui, std::size_t neuron) const {
  const Palette& colours = ui.colours;
  const Point middle = at(neuron);
  const double value = scene_.values.empty() ? scene_.state[neuron] : scene_.values[neuron];
  const Colour face = Ramp{colours.paper, colours.unknown, colours.ink}.at(value);
  if (neuron == scene_.neuron) {
    ui.paint.disc(middle, node_ + 5.5F, colours.positive);
    ui.paint.disc(middle, node_ + 2.5F, colours.paper);
  }
  ui.paint.disc(middle, node_, colours.ink);
  ui.paint.disc(middle, node_ - 1.5F, face);
  const Rect box = Rect{middle.x, middle.y, 0, 0}.centred(60, 20);
  caption(ui, box, join(neuron + 1), node_ >= 14 ? Font::strong : Font::small,
          contrast(face, colours.ink) >= contrast(face, colours.paper) ? colours.ink : colours.paper, Align::centre);
  if (!shows_biases_ || scene_.whole->biases[neuron] == 0) return;
  const Point outside = at(neuron, (scene_.whole->weight(neuron, neuron) != 0 ? 2.0F : 1.0F) * node_ + 16);
  const float pushed = (outside.x - centre_.x) / radius_ * 10;
  caption(ui, Rect{outside.x + pushed, outside.y, 0, 0}.centred(70, 20),
          "b " + typeset(app::signed_number(scene_.whole->biases[neuron], 2)), Font::small, soft_ink(ui),
          Align::centre);
}

void NeuronRing::draw(Ui& ui, std::optional<std::size_t> edited) const {
  const std::size_t count = scene_.state.size();
  const std::size_t chosen = scene_.neuron;
  if (const WholeNetwork* whole = scene_.whole; whole != nullptr && scene_.connections != nullptr) {
    const float faint = std::min((whole->symmetric ? 2.8F : 1.8F) / static_cast<float>(count), 0.55F);
    for (std::size_t into = 0; into < count; ++into) {
      for (std::size_t from = 0; from < count; ++from) {
        if (in_background({into, from})) draw_edge(ui, {into, from}, faint);
      }
    }
    for (std::size_t from = 0; from < count; ++from) {
      // A connection of weight 0 needs a line to press.
      if (edited) ui.paint.line(at(from), at(chosen), faded(ui.colours.ink, 0.1F), from == edited ? node_ : 1);
      draw_edge(ui, {chosen, from}, 1);
    }
    draw_labels(ui, edited);
  }
  for (std::size_t i = 0; i < count; ++i) draw_neuron(ui, i);
}

}  // namespace hopfield::ui
