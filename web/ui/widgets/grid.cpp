#include "ui/widgets/grid.hpp"

#include <algorithm>
#include <cmath>

#include "ui/toolkit/cell_pixels.hpp"
#include "ui/widgets/heat_map.hpp"
#include "ui/widgets/text.hpp"

namespace hopfield::ui {
namespace {

/// Under this size a cell gets no border and no marks, and the grid is one texture.
constexpr float least_drawn_cell = 7;

Ramp ink_ramp(const Palette& colours) { return {colours.paper, colours.unknown, colours.ink}; }

void draw_texture(Ui& ui, Rect rect, const Pattern& pattern) {
  const Shape shape = pattern.shape();
  const Shape size = texture_size(ui, rect, shape);
  std::size_t key = fingerprint(std::as_bytes(std::span(&shape, 1)), ui.colours.paper);
  key = fingerprint(std::as_bytes(pattern.unknown()), fingerprint(std::as_bytes(pattern.ink()), key));
  ui.paint.image(rect, ui.textures.get(key, size.width, size.height, [&](std::span<Colour> pixels) {
    pattern_pixels(pattern, ink_ramp(ui.colours), size, pixels);
  }));
}

void draw_lines(Ui& ui, Rect rect, Shape shape) {
  const Colour colour = blend(ui.colours.paper, ui.colours.ink, 0.12F);
  for (int column = 1; column < shape.width; ++column) {
    ui.paint.fill({cell_rect(rect, shape, {column, 0}).x, rect.y, 0, rect.h}, colour);
  }
  for (int row = 1; row < shape.height; ++row) {
    ui.paint.fill({rect.x, cell_rect(rect, shape, {0, row}).y, rect.w, 0}, colour);
  }
}

void draw_cell(Ui& ui, Rect cell, double value, bool unknown, bool changed) {
  const float size = std::min(cell.w, cell.h);
  const bool large = size >= 18;
  const float line = 1 / ui.fonts.ratio();
  const Rect face = Rect{cell.x + line, cell.y + line, cell.w - line, cell.h - line}.inset(large ? 1 : 0);
  const bool gained = changed && value > 0;
  if (value > -1)
    ui.paint.fill(face, gained && value >= 1 ? ui.colours.positive : ink_ramp(ui.colours).at(value),
                  large ? size / 8 : 0);
  const Rect mark = face.centred(size * 0.3F, size * 0.3F);
  if (unknown) {
    ui.paint.line({mark.x, mark.bottom()}, {mark.right(), mark.y}, ui.colours.ink, 1.5F);
  } else if (gained) {
    ui.paint.disc(face.centre(), std::max(1.5F, size * 0.1F), ui.colours.paper);
  } else if (changed) {
    ui.paint.line({mark.x, mark.y}, {mark.right(), mark.bottom()}, ui.colours.positive, large ? 2 : 1);
    ui.paint.line({mark.x, mark.bottom()}, {mark.right(), mark.y}, ui.colours.positive, large ? 2 : 1);
  }
}

void draw_cells(Ui& ui, Rect rect, const Pattern& pattern, const GridLook& look) {
  const Shape shape = pattern.shape();
  ui.paint.fill(rect, ui.colours.paper);
  draw_lines(ui, rect, shape);
  const bool marks = look.changed_from != nullptr && look.changed_from->shape() == shape;
  for (int row = 0; row < shape.height; ++row) {
    for (int column = 0; column < shape.width; ++column) {
      const std::size_t i = shape.index(column, row);
      draw_cell(ui, cell_rect(rect, shape, {column, row}), look.values.empty() ? pattern[i] : look.values[i],
                look.values.empty() && pattern[i] == 0, marks && (*look.changed_from)[i] != pattern[i]);
    }
  }
}

void draw_matted(Ui& ui, Rect rect, const Pattern& pattern) {
  ui.paint.fill(rect.inset(-3), ui.colours.paper, 3);
  ui.paint.outline(rect.inset(-3), ui.colours.outline, 3);
  const Shape shape = pattern.shape();
  for (int row = 0; row < shape.height; ++row) {
    for (int column = 0; column < shape.width; ++column) {
      const Rect cell = cell_rect(rect, shape, {column, row});
      const bool inked = pattern[shape.index(column, row)] > 0;
      ui.paint.fill(cell.inset(std::floor(cell.w / 6)), blend(ui.colours.paper, ui.colours.ink, inked ? 1 : 0.1F));
    }
  }
}

}  // namespace

Rect grid_rect(Shape shape, Rect room) {
  const float cell = std::min(room.w / static_cast<float>(shape.width), room.h / static_cast<float>(shape.height));
  const auto side = [cell](int cells, float most) {
    return std::round(std::max(cell * static_cast<float>(cells), std::min(44.0F, most / 3)));
  };
  return {std::round(room.x), std::round(room.y), side(shape.width, room.w), side(shape.height, room.h)};
}

Rect take_grid_rect(Ui& ui, Shape shape, float size) {
  const Rect fitted = grid_rect(shape, {0, 0, ui.flow.width(), size});
  const Rect row = ui.flow.block(fitted.h);
  return {std::round(row.centre().x - fitted.w / 2), std::round(row.y), fitted.w, fitted.h};
}

Rect cell_rect(Rect rect, Shape shape, GridCell cell) {
  const float w = rect.w / static_cast<float>(shape.width);
  const float h = rect.h / static_cast<float>(shape.height);
  return {rect.x + w * static_cast<float>(cell.column), rect.y + h * static_cast<float>(cell.row), w, h};
}

GridCell cell_at(Rect rect, Shape shape, Point point) {
  // A captured pointer can be anywhere; one grid's length past the edge keeps a stroke's direction.
  const auto along = [](float part, int cells) {
    return static_cast<int>(std::floor(std::clamp(part, -1.0F, 2.0F) * static_cast<float>(cells)));
  };
  return {along((point.x - rect.x) / rect.w, shape.width), along((point.y - rect.y) / rect.h, shape.height)};
}

void draw_grid(Ui& ui, Rect rect, const Pattern& pattern, const GridLook& look) {
  if (!ui.paint.shows(rect)) return;
  if (look.matted) return draw_matted(ui, rect, pattern);
  if (shows_cells(rect, pattern.shape())) {
    draw_cells(ui, rect, pattern, look);
  } else if (look.values.empty()) {
    draw_texture(ui, rect, pattern);
  } else {
    draw_values(ui, rect, look.values, pattern.shape(), 1, ink_ramp(ui.colours));
  }
  ui.paint.outline(rect.inset(-1), blend(ui.colours.rule, ui.colours.outline, 0.5F), 2);
}

bool shows_cells(Rect rect, Shape shape) {
  const Rect cell = cell_rect(rect, shape, {});
  return std::min(cell.w, cell.h) >= least_drawn_cell && rect.w > 80;
}

Rect draw_marks_legend(Ui& ui, Rect room) {
  constexpr float size = 14;
  float left = room.right() + gap;
  for (const auto& [value, meaning] : {std::pair{-1, "off"}, std::pair{1, "on"}}) {
    const std::string text = join(room.w >= 190 ? "turned " : "", meaning);
    const float width = std::ceil(ui.fonts.width(text, Font::small));
    left -= gap + size + 4 + width;
    const Rect cell{left, std::round(room.centre().y - size / 2), size, size};
    ui.paint.fill(cell, ui.colours.paper, 2);
    draw_cell(ui, cell, value, false, true);
    caption(ui, {cell.right() + 4, room.y, width, room.h}, text, Font::small, ui.colours.muted);
  }
  return {left, room.y, room.right() - left, room.h};
}

std::string describe(const Pattern& pattern) {
  const std::size_t unknown = pattern.unknown_count();
  return join(pattern.shape().width, " by ", pattern.shape().height, " grid, ", counted(pattern.ink_count(), "cell"),
              " inked", unknown > 0 ? join(", ", format_count(unknown), " unknown") : "");
}

void captioned_grid(Ui& ui, std::string_view label, const Pattern& pattern, float size, const GridLook& look) {
  const float height = grid_rect(pattern.shape(), {0, 0, size, size}).h;
  const Rect room = ui.flow.item(size, height + 22);
  const Rect fitted = grid_rect(pattern.shape(), {room.x, room.y, room.w, size});
  const Rect rect{std::round(room.centre().x - fitted.w / 2), fitted.y, fitted.w, fitted.h};
  ui.add("picture", {.role = Role::image, .label = join(label, ": ", describe(pattern)), .rect = rect});
  draw_grid(ui, rect, pattern, look);
  caption(ui, {room.x - 3, room.bottom() - 18, room.w + 6, 18}, label, Font::small, ui.colours.muted, Align::centre);
}

}  // namespace hopfield::ui
