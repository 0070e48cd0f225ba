#include "ui/widgets/table.hpp"

#include "app/file_name.hpp"
#include "hopfield/formats/csv.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/layout.hpp"

namespace hopfield::ui {

void table_rows(Ui& ui, std::string_view key, std::string_view title, const Table& data, std::size_t rows_per_page) {
  // As in page.css, with room for a scroll bar under a wide table.
  constexpr float row_height = 26;
  constexpr float scroll_bar = 14;
  const Span shown = pager(ui, key, join("rows of ", title), data.rows.size(), rows_per_page);
  const float rows_height = row_height * static_cast<float>(shown.end - shown.first + 1);
  Node node{.role = Role::table,

            .label = std::string(title),
            .rect = ui.flow.block(std::max(rows_height + scroll_bar, ui.control_size())),
            .max = static_cast<double>(data.header.size()),
            .items = data.header,
            .lettering = Lettering{.font = Font::small, .colour = ui.colours.text}};
  for (std::size_t row = shown.first; row < shown.end; ++row) {
    node.items.insert(node.items.end(), data.rows[row].begin(), data.rows[row].end());
    node.items.resize(data.header.size() * (row - shown.first + 2));
  }
  ui.add(join(key, " rows"), std::move(node));
}

void table(Ui& ui, std::string_view key, std::string_view title, const Table& data, std::size_t rows_per_page) {
  table_rows(ui, key, title, data, rows_per_page);
  ui.flow.space(-gap);
  if (button(ui, join(key, " csv"), join("Save as CSV: ", title), {.look = Look::quiet, .text = "Save as CSV"}))
    download_csv(ui, title, data);
  ui.flow.end_line();
}

void download_csv(Ui& ui, std::string_view title, const Table& data) {
  ui.workspace.request({.kind = "download", .name = app::file_stem(title) + ".csv", .body = write_csv(data)});
}

}  // namespace hopfield::ui
