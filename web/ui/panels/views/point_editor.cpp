#include "ui/panels/views/point_editor.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield::ui {
namespace {

/// Points snap to this many places along each side, so that a diagonal can be hit and links stay short.
constexpr double places = 100;

class PointEditor {
 public:
  PointEditor(Ui& ui, const Axes& axes, const PointRules& rules, std::vector<double>& points, std::size_t selected)
      : ui_(ui), axes_(axes), rules_(rules), points_(points), selected_(std::min(selected, count() - 1)) {}

  [[nodiscard]] std::size_t selected() const { return selected_; }

  void take(const Event& event) {
    if (event.kind == Event::Kind::key) {
      take_key(event.value, event.alternate ? 10 : 2);
    } else if (event.path.empty()) {
      return;
    } else if (event.kind == Event::Kind::press) {
      take_press(event.path.front(), event.alternate);
    } else if (event.kind == Event::Kind::drag && !event.alternate) {
      move_to(axes_.x_at(event.path.back()), axes_.y_at(event.path.back()));
    }
  }

 private:
  [[nodiscard]] std::size_t count() const { return points_.size() / 2; }
  [[nodiscard]] double spacing() const { return (axes_.x.max - axes_.x.min) / places; }

  void move_to(double x, double y) {
    const auto snapped = [&](double value) {
      return std::round(std::round(std::clamp(value, axes_.x.min, axes_.x.max) / spacing()) * spacing() * places) /
                 places +
             0.0;
    };
    points_[2 * selected_] = snapped(x);
    points_[2 * selected_ + 1] = snapped(y);
  }

  void add(double x, double y) {
    if (count() == rules_.most) {
      ui_.workspace.report(join(rules_.label, ": there can be at most ", rules_.most, "."));
      return;
    }
    selected_ = count();
    points_.resize(points_.size() + 2);
    move_to(x, y);
  }

  void remove() {
    if (count() == rules_.fewest) {
      ui_.workspace.report(join(rules_.label, ": there must be at least ", rules_.fewest, "."));
      return;
    }
    points_.erase(points_.begin() + 2 * selected_, points_.begin() + 2 * selected_ + 2);
    selected_ = std::min(selected_, count() - 1);
  }

  void take_press(Point at, bool removes) {
    float least = ui_.viewport.touch ? 22 : 13;
    bool hit = false;
    for (std::size_t i = 0; i < count(); ++i) {
      const Point point = axes_.at(points_[2 * i], points_[2 * i + 1]);
      const float distance = std::hypot(point.x - at.x, point.y - at.y);
      if (distance > least) continue;
      least = distance;
      selected_ = i;
      hit = true;
    }
    if (hit && removes) remove();
    if (!hit && !removes) add(axes_.x_at(at), axes_.y_at(at));
  }

  void take_key(std::string_view key, double stride) {
    const int across = (key == "ArrowRight" ? 1 : 0) - (key == "ArrowLeft" ? 1 : 0);
    const int up = (key == "ArrowUp" ? 1 : 0) - (key == "ArrowDown" ? 1 : 0);
    const double step = stride * spacing();
    if (across != 0 || up != 0) move_to(points_[2 * selected_] + across * step, points_[2 * selected_ + 1] + up * step);
    if (key == " " || key == "PageDown") selected_ = (selected_ + 1) % count();
    if (key == "PageUp") selected_ = (selected_ + count() - 1) % count();
    if (key == "Enter") add((axes_.x.min + axes_.x.max) / 2, (axes_.y.min + axes_.y.max) / 2);
    if (key == "Delete" || key == "Backspace") remove();
  }

  Ui& ui_;
  const Axes& axes_;
  const PointRules& rules_;
  std::vector<double>& points_;
  std::size_t selected_;
};

}  // namespace

Axes square_axes(Ui& ui, std::string_view x_label, std::string_view y_label, double low) {
  const float side = std::min(ui.flow.width(), std::clamp(ui.viewport.height - 290, 330.0F, 560.0F));
  const Chart frame{{}, {std::string(x_label), low, 1}, {std::string(y_label), low, 1}};
  return draw_axes(ui, ui.flow.block(side - 12).centred(side, side - 12), frame, true);
}

std::optional<std::size_t> edit_points(Ui& ui, const Axes& axes, const PointRules& rules, std::vector<double>& points) {
  const Response response =
      ui.add("points", {.role = Role::surface,
                        .label = std::string(rules.label),
                        .rect = axes.area.inset(-8),
                        .help = "Drag a point, or press elsewhere to add one. Space selects the next, "
                                "arrow keys move it, Enter adds and Delete removes.",
                        .on = ui.enabled()});
  Retained<int> kept("points", -1);
  PointEditor editor(ui, axes, rules, points, static_cast<std::size_t>(std::max<int>(kept, 0)));
  if (response.event != nullptr) editor.take(*response.event);
  const std::size_t selected = editor.selected();
  if (response.event != nullptr || response.focused) kept = static_cast<int>(selected);
  speak(ui, response.focused ? join(rules.noun, " ", selected + 1, " of ", points.size() / 2, " at ",
                                    points[2 * selected], ", ", points[2 * selected + 1])
                             : "");
  return kept < 0 ? std::nullopt : std::optional(selected);
}

}  // namespace hopfield::ui
