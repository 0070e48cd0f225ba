#include "ui/widgets/table.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "app/file_name.hpp"
#include "hopfield/formats/csv.hpp"
#include "ui/widgets/layout.hpp"

namespace hopfield::ui {
namespace {

// As in page.css, with room for a scroll bar under a wide table.
constexpr float row_height = 26;
constexpr float cell_padding = 10;
constexpr float scroll_bar = 14;
constexpr std::size_t bands_per_page = 4;

using TableRows = std::span<const std::vector<std::string>>;
/// The columns that are shown together.
using Band = std::vector<std::size_t>;

std::string_view cell_text(const std::vector<std::string>& row, std::size_t column) {
  return column < row.size() ? std::string_view(row[column]) : "";
}

/// How many of the first columns it takes to tell the rows apart.
std::size_t naming_columns(TableRows rows) {
  std::set<std::string_view> names;
  for (const auto& row : rows) names.insert(cell_text(row, 0));
  return names.size() < rows.size() ? 2 : 1;
}

/// Shares the columns among bands that fit `width`. Each starts with the columns that name the rows.
std::vector<Band> bands_within(const Ui& ui, float width, const std::vector<std::string>& header, TableRows rows) {
  // The header is in a heavier weight than can be measured at this size.
  constexpr float heavier = 1.05F;
  const std::size_t naming = naming_columns(rows);
  std::vector<Band> bands(1);
  float naming_width = 0;
  float used = -cell_padding;
  for (std::size_t column = 0; column < header.size(); ++column) {
    float widest = heavier * ui.fonts.width(header[column], Font::small);
    for (const auto& row : rows) widest = std::max(widest, ui.fonts.width(cell_text(row, column), Font::small));
    if (column == naming) naming_width = used;
    if (column > naming && used + cell_padding + widest > width) {
      bands.push_back(bands.front());
      bands.back().resize(naming);
      used = naming_width;
    }
    bands.back().push_back(column);
    used += cell_padding + widest;
  }
  return bands;
}

}  // namespace

void table_rows(Ui& ui, std::string_view key, std::string_view title, const Table& data, std::size_t rows_per_page) {
  const Span page = pager(ui, key, join("rows of ", title), data.rows.size(), rows_per_page);
  const TableRows rows = std::span(data.rows).subspan(page.first, page.end - page.first);
  const float height = std::max(row_height * static_cast<float>(rows.size() + 1) + scroll_bar, ui.control_size());
  // A phone shows no scroll bar, so there a wide table continues below.
  const bool scrolls = !ui.phone() && !ui.viewport.touch;
  const std::vector<Band> bands = bands_within(ui, scrolls ? INFINITY : ui.flow.width(), data.header, rows);
  const Span shown = pager(ui, join(key, " bands"), join("parts of ", title), bands.size(), bands_per_page);
  for (std::size_t band = shown.first; band < shown.end; ++band) {
    Node node{.role = Role::table,
              .label = band == 0 ? std::string(title) : join(title, ", part ", band + 1),
              .rect = ui.flow.block(height),
              .max = static_cast<double>(bands[band].size()),
              .lettering = Lettering{.font = Font::small, .colour = ui.colours.text}};
    for (const std::size_t column : bands[band]) node.items.push_back(data.header[column]);
    for (const auto& row : rows) {
      for (const std::size_t column : bands[band]) node.items.emplace_back(cell_text(row, column));
    }
    ui.add(join(key, " rows", band), std::move(node));
  }
}

void download_csv(Ui& ui, std::string_view title, const Table& data) {
  ui.workspace.request({.kind = "download", .name = app::file_stem(title) + ".csv", .body = write_csv(data)});
}

}  // namespace hopfield::ui
