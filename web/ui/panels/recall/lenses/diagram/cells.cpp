#include <algorithm>
#include <array>
#include <cmath>

#include "app/recall/step_sentence.hpp"
#include "ui/panels/recall/lenses/diagram/pictures.hpp"

namespace hopfield::ui {
namespace {

Rect rect_of(Rect grid, Shape shape, std::size_t neuron) {
  const auto index = static_cast<int>(neuron);
  return cell_rect(grid, shape, {index % shape.width, index / shape.width});
}

/// A frame round a cell, large enough to find on the finest grid.
void mark_cell(Ui& ui, Rect cell, float least) {
  const Rect frame = cell.centred(std::max(cell.w, least), std::max(cell.h, least));
  const float thickness = least > 8 ? 3 : 1.5F;
  ui.paint.outline(frame.inset(-1), ui.colours.paper, 3, thickness + 2);
  ui.paint.outline(frame, ui.colours.positive, 3, thickness);
}

/// An S from left to right.
std::array<Point, 25> curve(Point from, Point to) {
  std::array<Point, 25> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const float part = static_cast<float>(i) / 24;
    points[i] = {between(from, to, part).x, between(from, to, part * part * (3 - 2 * part)).y};
  }
  return points;
}

/// Straight lines to cells in one row would cover each other, and two dashed ones would pass for solid.
std::array<Point, 13> bow(Point from, Point to) {
  std::array<Point, 13> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const float part = static_cast<float>(i) / 12;
    const float aside = 0.3F * part * (1 - part);
    const Point on = between(from, to, part);
    points[i] = {on.x + (to.y - from.y) * aside, on.y - (to.x - from.x) * aside};
  }
  return points;
}

void draw_voter(Ui& ui, Rect row, const app::NetworkScene& scene, std::size_t k, Point neuron) {
  const Memory& memory = scene.document.memories[k];
  const double vote = scene.sum->votes[k];
  const auto share = static_cast<float>(std::abs(vote));
  const float side = row.h - 8;
  const Rect fitted = grid_rect(memory.pattern->shape(), {0, 0, side, side});
  const Rect picture = Rect{row.x, row.y, side, row.h}.centred(fitted.w, fitted.h);
  if (vote != 0) {
    draw_signed(ui, curve(neuron, {picture.x - 2, row.centre().y}), vote, 1 + 4 * share,
                0.4F + 0.6F * std::sqrt(share));
  }
  draw_grid(ui, picture, *memory.pattern);
  mark_cell(ui, rect_of(picture, scene.state.shape(), scene.neuron), 6);

  const Rect words{row.x + side + 9, row.centre().y - 23, row.w - side - 9, 19};
  const std::string share_text = scene.share_of_vote(k);
  caption(ui, words, memory.name, Font::strong, ui.colours.ink);
  caption(ui, {words.x, words.y + 18, words.w, 18},
          vote == 0 ? "no vote" : join(share_text, words.w > 120 ? " for " : " ", vote > 0 ? "on" : "off"), Font::small,
          soft_ink(ui));
  const Rect bar{words.x, words.y + 38, words.w, 5};
  ui.paint.fill(bar, faded(ui.colours.ink, 0.1F), 2);
  if (share * bar.w >= 1) ui.paint.fill({bar.x, bar.y, share * bar.w, bar.h}, sign_colour(ui, vote), 2);
}

}  // namespace

Rect cells_rect(Rect room, const app::NetworkScene& scene) {
  if (scene.kind == app::NetworkScene::Kind::votes) room.w = std::min(room.h, std::min(0.5F * room.w, room.w - 190));
  const Rect fitted = grid_rect(scene.state.shape(), room);
  const Rect rect = room.centred(fitted.w, fitted.h);
  return {std::round(rect.x), std::round(rect.y), rect.w, rect.h};
}

void draw_strongest(Ui& ui, Rect room, const app::NetworkScene& scene) {
  const Rect grid = cells_rect(room, scene);
  const Shape shape = scene.state.shape();
  draw_grid(ui, grid, scene.state, {.values = scene.values});
  // Lines must show on ink as well as on paper.
  ui.paint.fill(grid, faded(ui.colours.paper, 0.6F));
  const Rect chosen = rect_of(grid, shape, scene.neuron);
  if (scene.connections != nullptr) {
    const std::vector<Connection>& connections = scene.connections->connections();
    for (const auto [from, weight] : connections) {
      const Point end = rect_of(grid, shape, from).centre();
      const auto strength = static_cast<float>(std::abs(weight / connections.front().weight));
      if (from != scene.neuron) draw_signed(ui, bow(end, chosen.centre()), weight, std::max(0.75F, 2 * strength));
      const float dot = std::clamp(chosen.w / 7, 3.0F, 5.0F);
      ui.paint.disc(end, dot, sign_colour(ui, weight));
      if (weight < 0) ui.paint.disc(end, dot - 1.5F, ui.colours.paper);
    }
  }
  const Rect face = chosen.centred(std::max(chosen.w, 14.0F), std::max(chosen.h, 14.0F));
  const double value = scene.values.empty() ? scene.state[scene.neuron] : scene.values[scene.neuron];
  ui.paint.fill(face, Ramp{ui.colours.paper, ui.colours.unknown, ui.colours.ink}.at(value), 3);
  mark_cell(ui, chosen, 14);
}

void draw_votes(Ui& ui, Rect room, const app::NetworkScene& scene) {
  constexpr float least_row = 52;
  constexpr float note = 20;
  const Rect grid = cells_rect(room, scene);
  draw_grid(ui, grid, scene.state, {.values = scene.values});
  const Rect chosen = rect_of(grid, scene.state.shape(), scene.neuron);
  const float left = grid.right() + std::max(24.0F, 0.1F * room.w);
  const std::size_t stored = scene.document.memories.size();
  const bool all_fit = least_row * static_cast<float>(stored) <= room.h;
  const auto voters = scene.loudest_voters(all_fit ? stored : static_cast<std::size_t>((room.h - note) / least_row));
  const float listed = static_cast<float>(std::max<std::size_t>(voters.size(), 1));
  const float height =
      std::floor(std::min({(room.h - (all_fit ? 0 : note)) / listed, 0.36F * (room.right() - left), 104.0F}));
  Rect row{left, std::round(room.centre().y - (std::max(height, least_row) * listed + (all_fit ? 0 : note)) / 2),
           room.right() - left, std::max(height, least_row)};
  if (stored == 0) caption(ui, row, "No memories to vote", Font::small, soft_ink(ui));
  for (const std::size_t k : voters) {
    draw_voter(ui, row, scene, k, {chosen.centre().x + std::max(chosen.w / 2, 7.0F), chosen.centre().y});
    row.y += row.h;
  }
  if (!all_fit && !voters.empty()) {
    double rest = 0;
    for (std::size_t k = 0; k < stored; ++k)
      rest += std::ranges::binary_search(voters, k) ? 0 : std::abs(scene.sum->votes[k]);
    caption(ui, {row.x, row.y, row.w, note},
            join(counted(stored - voters.size(), "other"), ": ", app::percentage(rest)), Font::small, soft_ink(ui));
  }
  mark_cell(ui, chosen, 14);
}

}  // namespace hopfield::ui
