#include "ui/panels/views/point_editor.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield::ui {
namespace {

/// Points snap to this many places along each side, so that a diagonal can be hit and links stay short.
constexpr double places = 100;

/// How far a finger may stray in a tap, and how near to a point a press takes hold of it.
constexpr float tap_slop = 16;
constexpr float reach = 14;

void erase_point(std::vector<double>& points, std::size_t index) {
  const auto first = points.begin() + 2 * static_cast<std::ptrdiff_t>(index);
  points.erase(first, first + 2);
}

class PointEditor {
 public:
  PointEditor(Ui& ui, const Axes& axes, const PointRules& rules, std::vector<double>& points)
      : ui_(ui), axes_(axes), rules_(rules), points_(points) {}

  [[nodiscard]] std::optional<std::size_t> selected() const {
    return has_selection_ && count() > 0 ? std::optional(current()) : std::nullopt;
  }
  void show_selection() { has_selection_ = true; }
  [[nodiscard]] bool lets_scroll() const { return by_finger_ && !holding_; }

  void take(const Event& event) {
    if (event.kind == Event::Kind::key) return take_key(event.value, event.alternate ? 10 : 2);
    if (event.kind == Event::Kind::release) return take_release(event.path);
    if (event.path.empty()) return;
    if (event.kind == Event::Kind::press) {
      by_finger_ = event.value == "touch";
      take_press(event.path.front(), event.alternate);
    } else if (holding_) {
      move_to(axes_.x_at(event.path.back()), axes_.y_at(event.path.back()));
    }
  }

 private:
  [[nodiscard]] std::size_t count() const { return points_.size() / 2; }
  /// Undo can take the selected point away.
  [[nodiscard]] std::size_t current() const { return std::min<std::size_t>(selected_, count() - 1); }
  void select(std::size_t index) {
    selected_ = index;
    has_selection_ = true;
  }
  [[nodiscard]] double spacing() const { return (axes_.x.max - axes_.x.min) / places; }

  void move_to(double x, double y) {
    const auto snapped = [&](double value) {
      return std::round(std::round(std::clamp(value, axes_.x.min, axes_.x.max) / spacing()) * spacing() * places) /
                 places +
             0.0;
    };
    if (count() == 0) return;
    points_[2 * current()] = snapped(x);
    points_[2 * current() + 1] = snapped(y);
  }

  bool add(double x, double y) {
    if (count() == rules_.most) {
      ui_.workspace.report(join(rules_.label, ": there can be at most ", rules_.most, "."));
      return false;
    }
    select(count());
    points_.resize(points_.size() + 2);
    move_to(x, y);
    return true;
  }

  [[nodiscard]] std::optional<std::size_t> point_near(Point at) const {
    std::optional<std::size_t> nearest;
    float least = reach;
    for (std::size_t i = 0; i < count(); ++i) {
      const Point point = axes_.at(points_[2 * i], points_[2 * i + 1]);
      const float distance = std::hypot(point.x - at.x, point.y - at.y);
      if (distance > least || (by_finger_ && rules_.crowded && i != selected())) continue;
      least = distance;
      nearest = i;
    }
    return nearest;
  }

  void take_press(Point at, bool removes) {
    const std::optional<std::size_t> hit = point_near(at);
    pressed_x_ = at.x;
    pressed_y_ = at.y;
    if (hit) select(*hit);
    if (hit && removes) erase_point(points_, *hit);
    // A finger may be starting a swipe, so it adds a point only as it lifts.
    holding_ = !removes && (hit || (!by_finger_ && add(axes_.x_at(at), axes_.y_at(at))));
  }

  /// The path is empty where the browser took the touch for scrolling.
  void take_release(std::span<const Point> path) {
    const Point at{pressed_x_, pressed_y_};
    const bool tapped = !path.empty() && std::hypot(path.back().x - at.x, path.back().y - at.y) < tap_slop;
    if (tapped && lets_scroll()) add(axes_.x_at(at), axes_.y_at(at));
    holding_ = false;
  }

  void take_key(std::string_view key, double stride) {
    if (key == "Enter") add((axes_.x.min + axes_.x.max) / 2, (axes_.y.min + axes_.y.max) / 2);
    if (count() == 0) return;
    const std::size_t point = current();
    select(point);
    const int across = (key == "ArrowRight" ? 1 : 0) - (key == "ArrowLeft" ? 1 : 0);
    const int up = (key == "ArrowUp" ? 1 : 0) - (key == "ArrowDown" ? 1 : 0);
    const double step = stride * spacing();
    if (across != 0 || up != 0) move_to(points_[2 * point] + across * step, points_[2 * point + 1] + up * step);
    if (key == " " || key == "PageDown") select((point + 1) % count());
    if (key == "PageUp") select((point + count() - 1) % count());
    if (key == "Delete" || key == "Backspace") erase_point(points_, point);
  }

  Ui& ui_;
  const Axes& axes_;
  const PointRules& rules_;
  std::vector<double>& points_;
  Retained<std::size_t> selected_{"selected point"};
  Retained<bool> has_selection_{"has selection"};
  Retained<bool> holding_{"holding"};
  Retained<bool> by_finger_{"by finger", ui_.viewport.touch};
  Retained<float> pressed_x_{"pressed x"};
  Retained<float> pressed_y_{"pressed y"};
};

}  // namespace

Axes square_axes(Ui& ui, std::string_view x_label, std::string_view y_label, double low) {
  const float side = std::min(ui.flow.width(), std::clamp(ui.viewport.height - 290, 330.0F, 560.0F));
  const Chart frame{{}, {std::string(x_label), low, 1}, {std::string(y_label), low, 1}};
  return draw_axes(ui, ui.flow.block(side - 12).centred(side, side - 12), frame, true);
}

std::optional<std::size_t> edit_points(Ui& ui, const Axes& axes, const PointRules& rules, std::vector<double>& points) {
  PointEditor editor(ui, axes, rules, points);
  const Response response =
      ui.add("points", {.role = Role::surface,
                        .label = std::string(rules.label),
                        .rect = axes.area.inset(-8),
                        .help = "Drag a point, or press elsewhere to add one. Space selects the next, "
                                "arrow keys move it, Enter adds and Delete removes.",
                        .on = !editor.lets_scroll()});
  if (response.event != nullptr) editor.take(*response.event);
  if (response.focused) editor.show_selection();
  const std::optional<std::size_t> selected = editor.selected();
  speak(ui, response.focused && selected ? join(rules.noun, " ", *selected + 1, " of ", points.size() / 2, " at ",
                                                points[2 * *selected], ", ", points[2 * *selected + 1])
                                         : "");
  return selected;
}

void point_buttons(Ui& ui, const PointRules& rules, std::optional<std::size_t> selected, std::vector<double>& points) {
  // It takes a setting to keep the example's points off an empty square.
  const std::size_t fewest = ui.workspace.presentation.allows(app::Control::settings) ? 0 : 1;
  const std::size_t count = points.size() / 2;
  if (button(ui, "remove point", rules.remove, {.look = Look::quiet, .icon = Icon::close, .enabled = count > fewest}))
    erase_point(points, selected.value_or(count - 1));
  lesson_control(ui, app::Control::settings, [&] {
    if (button(ui, "clear points", "Clear", {.look = Look::quiet, .enabled = count > 0})) points.clear();
  });
}

}  // namespace hopfield::ui
