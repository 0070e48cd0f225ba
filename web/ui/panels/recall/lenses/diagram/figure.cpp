#include "ui/panels/recall/lenses/diagram/figure.hpp"

#include <algorithm>

#include "app/recall/step_sentence.hpp"

namespace hopfield::ui {
namespace {

using SceneKind = app::NetworkScene::Kind;

/// The neuron that a key leads to: round the ring, or across the grid.
std::size_t neuron_after_key(const app::NetworkScene& scene, std::string_view key) {
  const Shape shape = scene.state.shape();
  const auto neuron = static_cast<int>(scene.neuron);
  if (scene.kind != SceneKind::whole) {
    const GridCell cell = cell_after_key({neuron % shape.width, neuron / shape.width}, key, shape);
    return shape.index(cell.column, cell.row);
  }
  const std::size_t count = shape.cells();
  if (key == "ArrowRight" || key == "ArrowDown") return (scene.neuron + 1) % count;
  if (key == "ArrowLeft" || key == "ArrowUp") return (scene.neuron + count - 1) % count;
  return key == "Home" ? 0 : key == "End" ? count - 1 : scene.neuron;
}

std::string edge_phrase(const WholeNetwork& whole, Edge edge) {
  return whole.symmetric ? join("between ", edge.from + 1, " and ", edge.into + 1)
                         : join("from ", edge.from + 1, " into ", edge.into + 1);
}

std::optional<std::size_t> neuron_under(Point point, Rect room, const app::NetworkScene& scene) {
  if (scene.kind == SceneKind::whole) return NeuronRing(room, scene).neuron_at(point);
  const Rect grid = cells_rect(room, scene);
  if (!grid.contains(point)) return std::nullopt;
  const GridCell cell = cell_at(grid, scene.state.shape(), point);
  return std::min(scene.state.shape().index(cell.column, cell.row), scene.state.size() - 1);
}

void draw_scene(Ui& ui, Rect room, const app::NetworkScene& scene, std::optional<std::size_t> edited) {
  if (scene.kind == SceneKind::whole) return NeuronRing(room, scene).draw(ui, edited);
  scene.kind == SceneKind::votes ? draw_votes(ui, room, scene) : draw_strongest(ui, room, scene);
}

}  // namespace

DiagramRequest diagram_figure(Ui& ui, Rect rect, const app::NetworkScene& scene, app::ChosenNeuron& chosen,
                              std::size_t& source, bool editing) {
  constexpr float key_height = 22;
  constexpr float ledger_width = 200;
  const bool settable = scene.small() && !ui.workspace.presentation.locks(app::Control::tools);
  const Response response =
      ui.add("diagram", {.role = Role::surface,
                         .label = "Network diagram",
                         .rect = rect,
                         .help = join(scene.summary(), " Arrow keys choose a neuron",
                                      settable ? ", Space flips it, Enter updates it." : ", Space pins it."),
                         .on = false});
  ui.paint.fill(rect, ui.colours.paper, 8);
  ui.paint.outline(rect, ui.colours.rule, 8);
  Rect room = rect.inset(rect.w > 500 ? 16 : 10);
  room.h = rect.bottom() - key_height - 6 - room.y;
  draw_key(ui, {room.x, room.bottom() + 3, room.w, key_height}, scene);
  if (scene.kind != SceneKind::votes && room.w - ledger_width - 16 >= std::min(room.h, 280.0F)) {
    room.w -= ledger_width + 16;
    draw_ledger(ui, {room.right() + 16, room.y, ledger_width, room.h}, scene);
  }
  draw_scene(ui, room, scene, editing && ui.exported == nullptr ? std::optional(source) : std::nullopt);

  const auto edge_under = [&](Point point) {
    return scene.whole != nullptr ? NeuronRing(room, scene).edge_at(point) : std::nullopt;
  };
  const auto pointer = response.hovered && !ui.viewport.touch ? ui.pointer() : std::nullopt;
  const auto pointed = pointer ? neuron_under(*pointer, room, scene) : std::nullopt;
  chosen.point(app::ChosenNeuron::Place::diagram, pointed);
  // What is drawn is the neuron that was chosen before the pointer moved.
  if (chosen.index() != scene.neuron) ui.needs_another_pass = true;
  if (const auto edge = pointer && !pointed && !editing ? edge_under(*pointer) : std::nullopt) {
    tooltip(ui, *pointer, rect,
            join("Weight ", edge_phrase(*scene.whole, *edge), ": ",
                 app::signed_number(scene.whole->weight(edge->into, edge->from))));
  }
  ui.scope("diagram", [&] { speak(ui, response.focused ? scene.outlook() : ""); });

  DiagramRequest request;
  if (const Event* event = response.event; event != nullptr && event->kind == Event::Kind::key) {
    chosen.choose(neuron_after_key(scene, event->value));
    request.flip = settable && event->value == " ";
    request.update = settable && event->value == "Enter";
    if (!settable && event->value == " ") chosen.pinned = !chosen.pinned;
  } else if (event != nullptr && event->kind == Event::Kind::release && !event->path.empty()) {
    // A release, unlike a press, is never the start of a scroll.
    const auto neuron = neuron_under(event->path.back(), room, scene);
    const auto edge = neuron ? std::nullopt : edge_under(event->path.back());
    const bool again = chosen.pinned && neuron == scene.neuron;
    request.flip = again && settable;
    chosen.pinned = (neuron || edge || editing) && (!again || settable);
    if (neuron || edge) chosen.choose(neuron ? *neuron : edge->into);
    if (edge) source = edge->from;
  }

  if (editing && scene.whole != nullptr && ui.exported == nullptr) {
    const Edge edge{scene.neuron, source};
    double weight = scene.whole->weight(edge.into, edge.from);
    const NeuronRing ring(room, scene);
    const Rect box = ring.box_for(ui, edge);
    ui.paint.line(ring.middle_of(edge), box.centre(), ui.colours.ink, 1.5F);
    ui.paint.disc(ring.middle_of(edge), 3, ui.colours.ink);
    if (number_at(ui, "weight", box, join("Weight from neuron ", source + 1, " into neuron ", scene.neuron + 1), weight,
                  weight_range, {}))
      request.weight = weight;
  }
  return request;
}

}  // namespace hopfield::ui
