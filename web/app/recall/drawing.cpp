#include "app/recall/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hopfield::app {
namespace {

/// Paints the cells of a round brush at `centre`, leaving out those that it covered at `previous`.
void dab(Pattern& pattern, GridCell centre, const GridCell* previous, Brush brush) {
  const Shape shape = pattern.shape();
  const double radius = brush.size / 2.0;
  // An even brush is centred on a corner of the cell.
  const double offset = brush.size % 2 == 0 ? 0.5 : 0;
  const auto columns_of = [&](GridCell at, int row) {
    const double half = std::sqrt(std::max(0.0, radius * radius - std::pow(row - at.row - offset, 2))) - 1e-9;
    return std::pair{static_cast<int>(std::ceil(at.column + offset - half)),
                     static_cast<int>(std::floor(at.column + offset + half))};
  };
  for (int row = std::max(0, centre.row - brush.size / 2);
       row <= std::min(shape.height - 1, centre.row + brush.size / 2); ++row) {
    const auto [first, last] = columns_of(centre, row);
    const auto [done_first, done_last] = previous != nullptr ? columns_of(*previous, row) : std::pair{0, -1};
    for (int column = std::max(0, first); column <= std::min(shape.width - 1, last); ++column) {
      if (column >= done_first && column <= done_last) {
        column = done_last;
      } else {
        pattern.set(shape.index(column, row), brush.value);
      }
    }
  }
}

void paint_line(Pattern& pattern, GridCell from, GridCell to, Brush brush) {
  const int steps = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
  GridCell previous = from;
  for (int step = 1; step <= steps; ++step) {
    const auto along = [&](int start, int end) {
      return start + static_cast<int>(std::lround(1.0 * (end - start) * step / steps));
    };
    const GridCell cell{along(from.column, to.column), along(from.row, to.row)};
    dab(pattern, cell, &previous, brush);
    previous = cell;
  }
}

Pattern damaged(const Pattern& drawing, const DamageOptions& options, Random& random) {
  switch (options.kind) {
    case DamageOptions::Kind::flip:
      return flipped(drawing, share_of(drawing.shape(), options.share), random);
    case DamageOptions::Kind::flip_count:
      return flipped(drawing, options.count, random);
    case DamageOptions::Kind::redraw:
      return redrawn(drawing, share_of(drawing.shape(), options.share), random);
    case DamageOptions::Kind::hide:
      return hidden(drawing, options.region, options.hidden_share);
    case DamageOptions::Kind::invert:
      break;
  }
  return inverted(drawing);
}

void apply_damage(Workspace& workspace, DamageOptions options, Random& random) {
  const SharedPattern before = workspace.document().drawing;
  set_drawing(workspace, share(damaged(*before, options, random)));
  workspace.announce(
      join("Changed ", counted(distance(*before, *workspace.document().drawing), "cell"), " of the drawing."));
}

}  // namespace

int usual_brush_size(Shape shape) { return std::max(1, std::min(shape.width, shape.height) / 33); }

void paint_path(Pattern& pattern, std::span<const GridCell> path, Brush brush) {
  if (!path.empty()) dab(pattern, path.front(), nullptr, brush);
  for (std::size_t i = 1; i < path.size(); ++i) paint_line(pattern, path[i - 1], path[i], brush);
}

void paint_stroke(Workspace& workspace, std::span<const GridCell> path, Brush brush, std::string_view gesture) {
  if (path.empty()) return;
  const Document& document = workspace.document();
  Pattern drawing = document.drawing_is_sample && brush.value > 0 ? Pattern(document.shape) : *document.drawing;
  paint_path(drawing, path, brush);
  set_drawing(workspace, share(std::move(drawing)), gesture);
}

void toggle_cell(Workspace& workspace, GridCell cell) {
  const Document& document = workspace.document();
  const bool inked =
      !document.drawing_is_sample && (*document.drawing)[document.shape.index(cell.column, cell.row)] > 0;
  paint_stroke(workspace, {&cell, 1}, {.value = static_cast<Cell>(inked ? -1 : 1)}, {});
}

void set_drawing(Workspace& workspace, SharedPattern drawing, std::string_view gesture) {
  Document next = workspace.document();
  next.drawing = std::move(drawing);
  next.drawing_is_sample = false;
  workspace.edit(std::move(next), gesture);
}

void clear_drawing(Workspace& workspace) { set_drawing(workspace, share(Pattern(workspace.document().shape))); }

void damage_drawing(Workspace& workspace, Random& random) {
  apply_damage(workspace, workspace.document().damage, random);
}

void add_noise(Workspace& workspace, Random& random) {
  DamageOptions options = workspace.document().damage;
  if (options.kind == DamageOptions::Kind::hide || options.kind == DamageOptions::Kind::invert)
    options.kind = DamageOptions::Kind::flip;
  apply_damage(workspace, options, random);
}

void draw_mixture(Workspace& workspace, std::string_view terms) {
  constexpr std::size_t most_terms = 15;
  const auto& memories = workspace.document().memories;
  std::vector<SharedPattern> parts;
  double sign = 1;
  while (!terms.empty()) {
    const std::string_view digits = terms.substr(0, terms.find_first_not_of("0123456789"));
    if (const auto number = parse_number(digits);
        number && *number >= 1 && *number <= static_cast<double>(memories.size()) && parts.size() < most_terms) {
      const SharedPattern& memory = memories[static_cast<std::size_t>(*number) - 1].pattern;
      parts.push_back(std::exchange(sign, 1) > 0 ? memory : share(inverted(*memory)));
      terms.remove_prefix(digits.size());
    } else if (terms.starts_with('-') || terms.starts_with("−")) {
      sign = -1;
      terms.remove_prefix(terms.starts_with('-') ? 1 : std::string_view("−").size());
    } else if (std::string_view(" ,;+").contains(terms.front())) {
      terms.remove_prefix(1);
    } else {
      break;
    }
  }
  if (!terms.empty() || parts.empty()) {
    return workspace.report(join("To mix, list up to ", most_terms, " memories by their numbers, from 1 to ",
                                 memories.size(), ", such as 1 2 -3."));
  }
  set_drawing(workspace, share(mixed(parts)));
  workspace.announce(join("Drew a mixture of ", counted(parts.size(), "memory", "memories"), "."));
}

}  // namespace hopfield::app
