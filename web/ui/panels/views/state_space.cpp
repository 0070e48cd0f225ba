#include <algorithm>
#include <cmath>

#include "ui/panels/views/panel.hpp"
#include "ui/panels/views/point_editor.hpp"

namespace hopfield::ui {
namespace {

using StateSpacePanel = PanelOf<app::StateSpaceView>;

constexpr PointRules start_rules{"Starts", "Start", "Remove start", most_starts, true};

Point at(const Axes& axes, StatePoint point) { return axes.at(point.x, point.y); }

/// Each corner keeps its colour, whichever others are stored.
Colour colour_of(const Ui& ui, const Equilibrium& equilibrium) {
  const std::size_t corner = std::ranges::find(state_corners, equilibrium.point) - state_corners.begin();
  constexpr std::array order{0, 2, 3, 1};
  return corner < order.size() ? ui.colours.series[order[corner]] : ui.colours.text;
}

void draw_landscape(Ui& ui, const Axes& axes, const BasinMap& map) {
  std::vector<Colour> tints;
  for (const Equilibrium& equilibrium : map.network().equilibria())
    tints.push_back(blend(ui.colours.card, colour_of(ui, equilibrium), 0.14F));
  const std::uint64_t key =
      fingerprint(std::as_bytes(std::span(map.basins())), fingerprint(std::as_bytes(std::span(tints))));
  ui.paint.image(axes.area, ui.textures.get(key, map.side(), map.side(), [&](std::span<Colour> pixels) {
    std::ranges::transform(map.basins(), pixels.begin(), [&](std::uint8_t basin) { return tints[basin]; });
  }));
  const Colour faint = blend(ui.colours.card, ui.colours.text, 0.28F);
  for (const auto& [from, to] : map.contours()) ui.paint.line(at(axes, from), at(axes, to), faint);
}

void draw_path(Ui& ui, const Axes& axes, const TwoNeuronNetwork& network, StatePoint start, bool selected) {
  const Colour colour = selected ? ui.colours.text : colour_of(ui, network.equilibria()[network.destination(start)]);
  std::vector<Point> points;
  for (const StatePoint point : network.path(start)) {
    const Point next = at(axes, point);
    if (points.empty() || std::hypot(next.x - points.back().x, next.y - points.back().y) > 1) points.push_back(next);
  }
  ui.paint.polyline(points, colour, selected ? 2.5F : 1.25F);
  for (std::size_t i = 1; selected && i < points.size(); ++i) ui.paint.disc(points[i], 3, colour);
  ui.paint.disc(points.front(), selected ? 7 : 4.5F, colour);
  ui.paint.disc(points.front(), selected ? 4 : 2.5F, ui.colours.card);
}

/// Shapes tell the kinds apart: a disc, a square, a cross and a ring.
void draw_equilibrium(Ui& ui, Point centre, Equilibrium::Kind kind, Colour colour) {
  const Rect box = Rect{centre.x, centre.y, 0, 0}.inset(-6);
  if (kind == Equilibrium::Kind::target) ui.paint.disc(centre, 8, colour);
  if (kind == Equilibrium::Kind::spurious) ui.paint.fill(box.inset(-1), colour, 2);
  if (kind == Equilibrium::Kind::source) ui.paint.ring(centre, 7, colour, 2.5F);
  if (kind != Equilibrium::Kind::saddle) return;
  ui.paint.line({box.x, box.y}, {box.right(), box.bottom()}, colour, 2.5F);
  ui.paint.line({box.x, box.bottom()}, {box.right(), box.y}, colour, 2.5F);
}

void legend(Ui& ui, const TwoNeuronNetwork& network) {
  for (std::size_t i = 0; i < equilibrium_names.size(); ++i) {
    const auto kind = static_cast<Equilibrium::Kind>(i);
    if (std::ranges::count(network.equilibria(), kind, &Equilibrium::kind) == 0) continue;
    const Rect entry = ui.flow.item(ui.fonts.width(equilibrium_names[i], Font::small) + 32, 20);
    draw_equilibrium(ui, {entry.x + 9, entry.centre().y}, kind, ui.colours.muted);
    caption(ui, {entry.x + 23, entry.y, entry.w - 23, entry.h}, equilibrium_names[i], Font::small, ui.colours.muted);
  }
  hint(ui, "Small rings are starts, tints are basins, and thin lines join states of equal energy.");
}

void square(StateSpacePanel& panel, const BasinMap* map) {
  Ui& ui = panel.ui;
  const Axes axes = square_axes(ui, "Neuron 1", "Neuron 2", -1);
  std::vector<double> starts = panel.view.shown_starts();
  const std::optional<std::size_t> selected = edit_points(ui, axes, start_rules, starts);
  point_buttons(ui, start_rules, selected, starts);
  if (starts != panel.view.shown_starts()) return panel.edited.place_starts(starts);
  if (map == nullptr) return;

  const TwoNeuronNetwork& network = map->network();
  const auto start = [&](std::size_t i) { return StatePoint{starts[2 * i], starts[2 * i + 1]}; };
  draw_landscape(ui, axes, *map);
  for (std::size_t i = 0; 2 * i < starts.size(); ++i) draw_path(ui, axes, network, start(i), false);
  if (selected) draw_path(ui, axes, network, start(*selected), true);
  for (const Equilibrium& equilibrium : network.equilibria())
    draw_equilibrium(ui, at(axes, equilibrium.point), equilibrium.kind, colour_of(ui, equilibrium));
}

void plane(StateSpacePanel& panel) {
  Ui& ui = panel.ui;
  const auto* map = panel.tasks.plane.result();
  panel.show_status();
  FigureTable paths{.title = "Paths", .make = {}};
  if (map != nullptr) paths.make = [&] { return app::path_table(map->network(), panel.view.shown_starts()); };
  with_sidebar(
      ui, 440, 270, [&] { exportable(ui, "state space", "State space", paths, [&] { square(panel, map); }); },
      [&] {
        if (map == nullptr) return panel.pending(panel.tasks.plane, "Mapping");
        legend(ui, map->network());
        table(ui, "fixed points", "Fixed points", app::equilibrium_table(*map));
      });
}

void plane_controls(StateSpacePanel& panel) {
  Ui& ui = panel.ui;
  const Settings rows = settings_of(panel.edited.plane);
  heading(ui, "Target corners");
  columns(ui, ui.flow.width() * 0.4F, state_corners.size(), [&](std::size_t i) { setting_control(ui, rows[i]); });
  heading(ui, "Starts");
  if (button(ui, "scatter", "Scatter", {.icon = Icon::noise})) {
    ++panel.edited.plane.seed;
    panel.edited.starts.clear();
    if (panel.edited.plane.random_starts == 0) panel.edited.plane.random_starts = TwoNeuronOptions().random_starts;
  }
  if (button(ui, "diagonal", "On the diagonal", {.help = "Starts on and beside the line from (-1, -1) to (1, 1)."})) {
    panel.edited.starts = {0.9, 0.9, 0.9, 0.8, 0.8, 0.9, -0.9, -0.9, -0.9, -0.8, -0.8, -0.9};
  }
  if (panel.edited.starts.empty())
    disclosure(ui, "more settings", "More settings", [&] { panel.rows(rows, {"randomStarts", "seed"}); });
}

}  // namespace

void view_panel(StateSpacePanel& panel) {
  panel.settings([&] { panel.tabs(panel.edited.settings().front()); });
  if (panel.view.mode == app::StateSpaceView::Mode::attractors) return attractors_panel(panel);
  panel.lay_out(
      "Every state of two newhop neurons is a point in this square, and each runs downhill to a fixed point. Press "
      "the square to place a start.",
      [&] { card(panel.ui, [&] { plane(panel); }); }, [&] { plane_controls(panel); });
}

}  // namespace hopfield::ui
