#include "ui/widgets/figure.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/table.hpp"
#include "ui/widgets/text.hpp"

namespace hopfield::ui {
namespace {

/// The accessible names of a menu's entries. An empty one is not offered.
struct Offers {
  std::string table = {};
  std::string csv = {};
  std::string png = {};
  bool has_data = true;
};

/// Returns the place for the menu.
Rect title_row(Ui& ui, std::string_view title) {
  const Rect row = ui.flow.block(ui.control_size());
  const Rect room{row.x, row.y, row.w - row.h, row.h};
  ui.add("heading", {.role = Role::heading, .label = std::string(title), .rect = room});
  caption(ui, room, title, Font::strong, ui.colours.text);
  ui.flow.space(-gap + 2);
  return {room.right(), row.y, row.h, row.h};
}

FigureActions figure_menu(Ui& ui, std::string_view key, std::string_view title, Rect place, const Offers& offers) {
  Retained<bool> table_open(join(key, " table"));
  std::vector<MenuEntry> entries;
  if (!offers.table.empty()) entries.push_back({.label = offers.table, .text = "Table", .on = table_open});
  if (!offers.csv.empty()) entries.push_back({.label = offers.csv, .text = "CSV"});
  if (!offers.png.empty()) entries.push_back({.label = offers.png, .text = "PNG"});
  std::string help;
  for (const MenuEntry& entry : entries) help += join(help.empty() ? "" : ", ", entry.text);

  std::string_view chosen;
  ui.keep_usable([&] {
    const std::string menu = join(key, " menu");
    opener(ui, menu, join("Menu of ", title),
           {.look = Look::quiet,
            .icon = Icon::dots,
            .icon_only = true,
            .enabled = offers.has_data,
            .help = help,
            .rect = place});
    if (const auto entry = menu_list(ui, menu, entries)) chosen = entries[*entry].text;
  });
  if (chosen == "Table") table_open = !table_open;
  if (chosen == "PNG") ui.request_figure(key, title);
  return {.table = table_open && !offers.table.empty(), .csv = chosen == "CSV"};
}

}  // namespace

FigureActions figure_header(Ui& ui, std::string_view key, std::string_view title, bool offers_csv, bool has_data) {
  return figure_menu(ui, key, title, title_row(ui, title),
                     {.table = join("Table of ", title),
                      .csv = offers_csv ? join("CSV of ", title) : "",
                      .png = join("PNG of ", title),
                      .has_data = has_data});
}

void exportable(Ui& ui, std::string_view key, std::string_view title, const FigureTable& numbers,
                const Content& content) {
  const float top = ui.flow.next_top();
  Offers offers{.png = join("Save as PNG: ", title)};
  if (numbers.make) {
    offers.table = join("Table of ", numbers.title);
    offers.csv = join("Save as CSV: ", numbers.title);
  }
  const FigureActions actions = figure_menu(ui, key, title, title_row(ui, title), offers);
  content();
  ui.end_figure(key, top);
  if (actions.table) {
    heading(ui, numbers.title);
    table_rows(ui, key, numbers.title, numbers.make(), numbers.rows_per_page);
  }
  if (actions.csv) download_csv(ui, numbers.title, numbers.make());
}

void picture_menu(Ui& ui, std::string_view key, std::string_view title) {
  figure_menu(ui, key, title, ui.flow.item(ui.control_size(), ui.control_size()),
              {.png = join("Save as PNG: ", title)});
}

void table(Ui& ui, std::string_view key, std::string_view title, const Table& data, std::size_t rows_per_page) {
  if (figure_menu(ui, key, title, title_row(ui, title), {.csv = join("Save as CSV: ", title)}).csv)
    download_csv(ui, title, data);
  table_rows(ui, key, title, data, rows_per_page);
}

}  // namespace hopfield::ui
