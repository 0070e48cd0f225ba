#include <algorithm>
#include <cmath>

#include "ui/panels/views/panel.hpp"

namespace hopfield::ui {
namespace {

constexpr std::size_t per_page = 18;
constexpr std::size_t most_saved = 10'000;
constexpr std::size_t most_drawn_states = 2;

/// Small enough to sit in a row of the list. Returns its place.
Rect state_picture(Ui& ui, const Pattern& state) {
  constexpr float margin = 3;
  const auto across = static_cast<float>(state.shape().width);
  const auto down = static_cast<float>(state.shape().height);
  const float cell =
      std::floor(std::min({16.0F, (std::min(ui.flow.width(), 166.0F) - 2 * margin) / across, 64 / down}));
  const Rect room = ui.flow.item(cell * across + 2 * margin, cell * down + 2 * margin);
  draw_grid(ui, room.inset(margin), state, {.matted = true});
  return room;
}

/// Its states, its name, and a bar for its basin.
void attractor_tile(Ui& ui, const AttractorSearch& search, std::size_t index, const std::vector<std::string>& cells,
                    double largest) {
  const AttractorSearch::Attractor& attractor = search.attractors()[index];
  const float top = ui.flow.next_top();
  AttractorSearch::State state = attractor.first;
  for (std::size_t k = 0; k < attractor.period && k < most_drawn_states; ++k, state = search.successor(state)) {
    state_picture(ui, search.pattern(state));
  }
  ui.flow.space(-4);
  const float width = std::min(ui.flow.width(), 128.0F);
  Rect line = ui.flow.block(44);
  caption(ui, {line.x, line.y, line.w, 18}, cells[1], Font::strong, ui.colours.text);
  caption(ui, {line.x, line.y + 18, line.w, 16}, "Basin of " + format_count(attractor.basin), Font::small,
          ui.colours.muted);
  meter(ui, {line.x, line.y + 36, width, 4}, attractor.basin / largest);
  line.h = line.bottom() - top;
  line.y = top;
  ui.add("attractor",
         {.role = Role::image, .label = join(cells[1], ": ", cells[0], ", basin of ", attractor.basin), .rect = line});
}

void attractor_list(Ui& ui, const AttractorSearch& search, const app::Document& document) {
  const std::span memories = app::attractor_memories(document);
  const auto& attractors = search.attractors();
  const float top = ui.flow.next_top();
  const FigureActions actions = figure_header(ui, "attractors", "Attractors", true);
  paragraph(ui, app::attractor_note(document), app::lists_own_attractors(document) ? Tone::muted : Tone::warning,
            Font::small);
  const Span page = pager(ui, "list", "attractors", attractors.size(), per_page);
  const Table rows = app::attractor_table(search, page.first, page.end, memories);
  if (actions.table && ui.exported == nullptr) {
    table_rows(ui, "attractors", "Attractors", rows, per_page);
  } else {
    // Fixed points and cycles are each sorted by basin.
    const double largest =
        std::max(attractors.front().basin, attractors[search.fixed_points() % attractors.size()].basin);
    ui.flow.space(4);
    columns(ui, 128, per_page, [&](std::size_t i) {
      if (i < rows.rows.size()) attractor_tile(ui, search, page.first + i, rows.rows[i], largest);
    });
  }
  ui.end_figure("attractors", top);
  if (attractors.size() > most_saved)
    hint(ui, join("The CSV holds ", format_count(most_saved), " attractors, from this page on."));
  if (!actions.csv) return;
  const std::size_t first = attractors.size() > most_saved ? page.first : 0;
  download_csv(ui, "Attractors",
               app::attractor_table(search, first, std::min(attractors.size(), first + most_saved), memories));
}

void attractors_controls(PanelOf<app::StateSpaceView>& panel) {
  Ui& ui = panel.ui;
  const bool own = app::lists_own_attractors(panel.document);
  const std::span memories = app::attractor_memories(panel.document);
  heading(ui, own ? memories.empty() ? "Your weights" : "Your memories" : "Example memories");
  for (const Memory& memory : memories.first(std::min<std::size_t>(memories.size(), 6))) {
    const Rect picture = state_picture(ui, *memory.pattern);
    caption(ui, ui.flow.item(ui.flow.room(), std::max(picture.h, 21.0F)), memory.name, Font::body, ui.colours.text);
    ui.flow.end_line();
  }
  if (memories.size() > 6) hint(ui, join("And ", format_count(memories.size() - 6), " more."));
  if (app::has_small_network(panel.document)) {
    panel.rows(panel.edited.settings(), {"ownMemories"});
  } else if (panel.can_store_memories()) {
    hint(ui, "To list your own, store memories of 20 cells or fewer under Recall.");
  }
  const Settings rows = app::attractor_settings(own ? panel.network : panel.edited.example_network);
  panel.rows(rows, {"rule", "diagonal"});
  panel.rows(own ? settings_of(panel.recall, panel.network) : settings_of(panel.edited.attractors), {"update"});
  disclosure(ui, "more settings", "More settings", [&] { panel.other_rows(rows, {"rule", "diagonal"}); });
}

}  // namespace

void attractors_panel(PanelOf<app::StateSpaceView>& panel) {
  Ui& ui = panel.ui;
  panel.lay_out(
      "Every state of a small network is followed to where it ends. Storing a few memories can also make their "
      "inverses, "
      "spurious states and cycles.",
      [&] {
        card(ui, [&] {
          panel.show_status();
          const auto* search = panel.tasks.attractors.result();
          if (search == nullptr) return panel.pending(panel.tasks.attractors, "Following every state");
          attractor_list(ui, *search, panel.document);
        });
      },
      [&] { attractors_controls(panel); });
}

}  // namespace hopfield::ui
