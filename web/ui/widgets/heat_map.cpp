#include "ui/widgets/heat_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/widgets/figure.hpp"
#include "ui/widgets/grid.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/table.hpp"
#include "ui/widgets/text.hpp"

namespace hopfield::ui {
namespace {

/// Writing more values than this as text would stall the page.
constexpr std::size_t most_exported_values = 20'000;

std::string name_of(const std::function<std::string(int)>& name, int index) {
  return name ? name(index) : join(index + 1);
}

Table tabulated(const HeatMap& map, Span rows, Span columns, int digits) {
  Table data{.header = {join(map.down, " \\ ", map.across)}};
  for (std::size_t column = columns.first; column < columns.end; ++column)
    data.header.push_back(name_of(map.column_name, static_cast<int>(column)));
  for (std::size_t row = rows.first; row < rows.end; ++row) {
    auto& cells = data.rows.emplace_back(1, name_of(map.row_name, static_cast<int>(row)));
    for (std::size_t column = columns.first; column < columns.end; ++column)
      cells.push_back(format_number(map.values[row * map.shape.width + column], digits));
  }
  return data;
}

void write_values(Ui& ui, Rect rect, const HeatMap& map, double largest, const Ramp& ramp) {
  const Rect first = cell_rect(rect, map.shape, {});
  if (first.h < 16 || first.w < 20) return;
  std::vector<std::string> texts;
  for (const double value : map.values) {
    texts.push_back(format_number(std::round(value * 1000) / 1000, 2));
    if (ui.fonts.width(texts.back(), Font::small) > first.w - 1) return;
  }
  for (int i = 0; i < std::ssize(texts); ++i) {
    const Colour fill = ramp.at(map.values[i] / largest);
    const Colour colour = contrast(fill, rgb(0)) >= 4.6 ? rgb(0) : rgb(0xFFFFFF);
    caption(ui, cell_rect(rect, map.shape, {i % map.shape.width, i / map.shape.width}), texts[i], Font::small, colour,
            Align::centre);
  }
}

/// The width that the rows' names take, or 0 where there are too many to write each.
float name_room(const Ui& ui, const HeatMap& map) {
  const float size = std::min(ui.flow.width() - 40, map.most_size);
  if (size / static_cast<float>(std::max(map.shape.width, map.shape.height)) < 18) return 0;
  float widest = 0;
  for (int row = 0; row < map.shape.height; ++row)
    widest = std::max(widest, ui.fonts.width(name_of(map.row_name, row), Font::small));
  return std::min(std::ceil(widest), 72.0F) + 6;
}

void write_names(Ui& ui, Rect rect, const HeatMap& map, float room) {
  for (int row = 0; row < map.shape.height; ++row) {
    const Rect cell = cell_rect(rect, map.shape, {0, row});
    caption(ui, {rect.x - room, cell.y, room - 5, cell.h}, name_of(map.row_name, row), Font::small, ui.colours.muted,
            Align::right);
  }
  for (int column = 0; column < map.shape.width; ++column) {
    const Rect cell = cell_rect(rect, map.shape, {column, 0});
    caption(ui, {cell.x, rect.bottom() + 2, cell.w, 18}, name_of(map.column_name, column), Font::small,
            ui.colours.muted, Align::centre);
  }
}

void draw_scale(Ui& ui, Rect row, double least, double largest, const Ramp& ramp) {
  std::array<double, 41> steps{};
  for (std::size_t i = 0; i < steps.size(); ++i) steps[i] = least + (largest - least) * static_cast<double>(i) / 40;
  const Rect bar = row.centred(std::max(20.0F, row.w - 130), 8);
  draw_values(ui, bar, steps, {.width = steps.size(), .height = 1}, largest, ramp);
  caption(ui, {bar.x - 65, row.y, 59, row.h}, format_number(least, 3), Font::small, ui.colours.muted, Align::right);
  caption(ui, {bar.right() + 6, row.y, 59, row.h}, format_number(largest, 3), Font::small, ui.colours.muted);
}

}  // namespace

Shape texture_size(const Ui& ui, Rect rect, Shape shape) {
  const auto side = [&](float length, int cells) {
    return std::clamp(static_cast<int>(std::rint(length * ui.fonts.ratio())), 1, cells);
  };
  return {.width = side(rect.w, shape.width), .height = side(rect.h, shape.height)};
}

void draw_values(Ui& ui, Rect rect, std::span<const double> values, Shape shape, double largest, const Ramp& ramp) {
  if (!ui.paint.shows(rect)) return;
  const Shape size = texture_size(ui, rect, shape);
  const auto look =
      std::to_array<double>({largest, 1.0 * shape.width, 1.0 * ramp.low, 1.0 * ramp.middle, 1.0 * ramp.high});
  const std::size_t key = fingerprint(std::as_bytes(values), fingerprint(std::as_bytes(std::span(look))));
  ui.paint.image(rect, ui.textures.get(key, size.width, size.height, [&](std::span<Colour> pixels) {
    value_pixels(values, shape, largest, ramp, size, pixels);
  }));
}

void heat_map(Ui& ui, std::string_view key, const HeatMap& map) {
  const float top = ui.flow.next_top();

  const FigureActions actions = figure_header(ui, key, map.title, map.values.size() <= most_exported_values);
  const double largest = map.fixed_largest > 0 ? map.fixed_largest : largest_size(map.values);
  const Ramp ramp{ui.colours.negative, ui.colours.paper, ui.colours.positive};

  constexpr float margin = 22;
  const float names = name_room(ui, map);
  const float size = std::min(ui.flow.width() - margin - names, map.most_size);
  const Rect rect = grid_rect(map.shape, {ui.flow.x() + margin + names, ui.flow.next_top(), size, size});
  const Rect below = ui.flow.block(rect.h + margin + (names > 0 ? 18.0F : 0.0F));
  const auto range = [](std::string_view what, const auto& name, int count) {
    return join(what, " ", name_of(name, 0), " to ", name_of(name, count - 1));
  };
  const std::string across = range(map.across, map.column_name, map.shape.width);
  const std::string down = range(map.down, map.row_name, map.shape.height);
  const Response response = ui.add(
      key, {.role = Role::image,
            .label = join(map.title, ": ", across, " across, ", down, " down. The largest size is ", largest, "."),
            .rect = rect});
  draw_values(ui, rect, map.values, map.shape, largest, ramp);
  ui.paint.outline(rect.inset(-1), ui.colours.rule);
  write_values(ui, rect, map, largest, ramp);
  if (names > 0) write_names(ui, rect, map, names);
  const auto fitting = [&](std::string_view label, std::string_view brief, float room) {
    return names == 0 && ui.fonts.covers(label) && ui.fonts.width(label, Font::small) < room ? label : brief;
  };
  const Rect foot =
      Rect{rect.x, below.bottom() - margin + 2, rect.w, margin}.centred(std::max(rect.w, 2 * margin + 20), margin);
  caption(ui, foot, fitting(across, map.across, foot.w), Font::small, ui.colours.muted, Align::centre);
  ui.paint.upright_text({ui.flow.x() + 9, rect.centre().y}, fitting(down, map.down, rect.h), Font::small,
                        ui.colours.muted);
  ui.flow.space(-gap);
  const float scale_width = std::min(std::max(rect.w, 220.0F), ui.flow.width());
  const Rect scale{std::max(ui.flow.x(), rect.centre().x - scale_width / 2), ui.flow.block(20).y, scale_width, 20};
  draw_scale(ui, scale, map.fixed_largest > 0 ? 0 : -largest, largest, ramp);

  ui.end_figure(key, top);

  if (const auto at = ui.pointer(); at && response.hovered) {
    const GridCell cell = cell_at(rect, map.shape, *at);
    const std::size_t i = std::min(map.shape.index(cell.column, cell.row), map.values.size() - 1);
    tooltip(ui, *at, {ui.flow.x(), rect.y, ui.flow.width(), rect.h},
            join(name_of(map.row_name, cell.row), ", ", name_of(map.column_name, cell.column), ": ", map.values[i]));
  }
  if (actions.table) {
    ui.scope(key, [&] {
      const Span rows = pager(ui, "rows", "rows", map.shape.height, 12);
      const Span columns = pager(ui, "columns", "columns", map.shape.width, 10);
      table_rows(ui, "values", map.title, tabulated(map, rows, columns, 4));
    });
  }
  const auto all = [](int count) { return Span{0, static_cast<std::size_t>(count)}; };
  if (actions.csv) download_csv(ui, map.title, tabulated(map, all(map.shape.height), all(map.shape.width), map.digits));
}

}  // namespace hopfield::ui
