// From a size to the place and the name of each pattern.
#include "hopfield/formats/layout.hpp"

#include <algorithm>

#include "formats/cuts.hpp"
#include "formats/fields.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

using Names = std::vector<std::string>;

std::string file_stem(std::string_view name) {
  name = name.substr(name.find_last_of("/\\") + 1);
  if (name.ends_with(".gz")) name.remove_suffix(3);
  name = name.substr(0, name.rfind('.'));
  return std::string(clipped(name.empty() ? "Pattern" : name, limits::name_bytes - 16));
}

Placement arrangement_of(const Cut& cut) {
  if (cut.kind == Cut::Kind::grids) return Placement::grids;
  return cut.kind == Cut::Kind::columns ? Placement::columns : Placement::rows;
}

const Cut* cut_for(const std::vector<Cut>& cuts, Placement arrangement) {
  const auto found = std::ranges::find(cuts, arrangement, arrangement_of);
  return found == cuts.end() ? nullptr : &*found;
}

Layout placed(const Sheet& sheet, const Cut& cut, Shape shape, Order order) {
  Layout layout;
  layout.shape = shape;
  layout.tone = cut.skips_labels ? sheet.labels->tone : sheet.tone;
  layout.down = sheet.columns;
  if (cut.kind != Cut::Kind::grids) {
    const std::size_t step = cut.kind == Cut::Kind::columns ? sheet.columns : 1;
    layout.across = step * (order == Order::rows ? 1 : shape.height);
    layout.down = step * (order == Order::rows ? shape.width : 1);
    layout.order_matters = shape.width > 1 && shape.height > 1;
  }
  for (std::size_t i = 0; i < cut.count(); ++i) {
    const std::size_t column = cut.across[i % cut.across.count];
    const std::size_t room = cut.kind == Cut::Kind::grids ? sheet.columns - column : shape.width;
    layout.places.push_back({.start = cut.down[i / cut.across.count] * sheet.columns + column,
                             .columns = std::min<std::size_t>(room, shape.width)});
  }
  return layout;
}

bool give_same_cells(const Sheet& sheet, const Layout& a, const Layout& b) {
  constexpr std::size_t most_compared = 65536;
  if (a.places.size() != b.places.size() || sheet.levels.size() > most_compared) return false;
  for (std::size_t i = 0; i < a.places.size() * a.shape.cells(); ++i) {
    const auto level = [&](const Layout& layout) {
      const std::size_t cell = i % a.shape.cells();
      const std::size_t at = layout.places[i / a.shape.cells()].start + cell / a.shape.width * layout.down +
                             cell % a.shape.width * layout.across;
      return at < sheet.levels.size() ? sheet.levels[at] : 0;
    };
    if (level(a) != level(b)) return false;
  }
  return true;
}

/// A cut that is as likely as the grids which also fit, or null. As many patterns as each is wide fill the same
/// table stacked as they do one a column, and groups of bits may be side by side or a pattern a line.
const Cut* rival_of_grids(const Sheet& sheet, const std::vector<Cut>& cuts, Shape shape) {
  const Cut* grids = cut_for(cuts, Placement::grids);
  if (grids == nullptr || sheet.nested) return nullptr;
  if (sheet.column_names.size() == grids->count() && !parse_number(sheet.column_names.front())) return nullptr;
  const bool in_columns = cuts.front().kind == Cut::Kind::columns && grids->across.count == 1;
  const Cut* rival = in_columns ? &cuts.front() : sheet.wrapped ? cut_for(cuts, Placement::rows) : nullptr;
  if (rival == nullptr || rival->count() > limits::memories || grids->count() > limits::memories) return nullptr;
  const Layout other = placed(sheet, *rival, shape, Order::rows);
  return give_same_cells(sheet, other, placed(sheet, *grids, shape, Order::rows)) ? nullptr : rival;
}

Names names_of(const std::vector<Sheet::Block>& blocks) {
  Names names;
  for (const auto& block : blocks) names.push_back(block.name);
  return names;
}

/// A name for each grid, where it stands beside its first row or beside all of them.
Names names_beside(const Names& row_names, const Cut& cut, Shape shape) {
  Names names;
  for (std::size_t i = 0; i < cut.down.count && cut.down[i] < row_names.size(); ++i) {
    names.push_back(row_names[cut.down[i]]);
    for (std::size_t row = cut.down[i]; row < std::min(cut.down[i] + shape.height, row_names.size()); ++row) {
      if (!row_names[row].empty() && row_names[row] != names.back()) return {};
    }
  }
  return cut.across.count == 1 ? names : Names{};
}

/// Takes the names from the first place that has them for this cut, and lists the others as skipped.
Names take_names(const Sheet& sheet, const Cut& cut, Layout& layout) {
  Names taken;
  const auto take = [&](Names names, bool fit) {
    if (!fit || !taken.empty() || std::ranges::all_of(names, &std::string::empty)) return false;
    taken = std::move(names);
    return true;
  };
  const auto take_beside = [&](const Names& names) {
    if (cut.kind == Cut::Kind::grids) return take(names_beside(names, cut, layout.shape), true);
    return take(names, cut.kind == Cut::Kind::rows);
  };
  if (!sheet.row_names.empty() && !take_beside(sheet.row_names)) layout.skipped.add("the rows' labels");
  if (cut.skips_labels && (!take_beside(sheet.labels->names) || (sheet.labels->first && sheet.labels->last)))
    layout.skipped.add("a column of numbers that label the rows");
  const bool in_a_line = cut.kind != Cut::Kind::stream && cut.down.count == 1 && cut.count() > 1;
  if (!sheet.column_names.empty() && !take(sheet.column_names, in_a_line && sheet.column_names.size() == cut.count()))
    layout.skipped.add("a header");
  const Names headings = names_of(sheet.sections.size() == cut.count() ? sheet.sections : sheet.blocks);
  if (!take(headings, cut.count() > 1 && headings.size() == cut.count())) {
    for (const std::string& heading : headings) layout.skipped.add_text(heading);
  }
  return taken;
}

void name_places(const Sheet& sheet, const Cut& cut, Layout& layout) {
  const Names names = take_names(sheet, cut, layout);
  std::string stem = without_controls(sheet.variable);
  if (stem.empty()) stem = file_stem(without_controls(sheet.file_name));
  if (sheet.number > 0) stem += join(" ", sheet.number);
  bool all_utf8 = true;
  for (std::size_t i = 0; i < cut.count(); ++i) {
    std::string name = i < names.size() ? without_controls(names[i]) : "";
    if (name.empty()) name = cut.count() == 1 ? stem : join(stem, sheet.number > 0 ? "." : " ", i + 1);
    const std::string mended = as_utf8(name);
    all_utf8 &= mended == name;
    layout.places[i].name = clipped(mended, limits::name_bytes);
  }
  if (all_utf8) return;
  layout.warning += join(layout.warning.empty() ? "" : " ",
                         "Some names are not UTF-8 text, so letters are missing from them. "
                         "Save the file as UTF-8 (in Excel, \"CSV UTF-8\") and open it again.");
}

auto misfit(const Sheet& sheet, Shape shape) {
  const bool one_over = sheet.kind == Sheet::Kind::table && sheet.line == 0 && sheet.columns == shape.cells() + 1;
  return failure("Its ", counted(sheet.rows, "row"), " of ", counted(sheet.columns, "value"),
                 " cannot be cut into patterns of ", shape.width, "x", shape.height, ".",
                 one_over ? " If one column holds classes, add a header that calls it \"label\"." : "");
}

}  // namespace

bool holds_patterns_of(const Sheet& sheet, Shape shape) { return !find_cuts(sheet, shape).empty(); }

bool arrangement_matters(const Sheet& sheet, Shape shape) {
  const auto cuts = find_cuts(sheet, shape);
  // A line of cells is the same as a row and as a grid.
  const auto differs = [&](const Cut& cut) {
    return cut.kind != cuts.front().kind && (cut.kind == Cut::Kind::columns || (shape.width > 1 && shape.height > 1));
  };
  return std::ranges::any_of(cuts, differs);
}

Result<Layout> lay_out(const Sheet& sheet, Shape shape, Order order, Placement arrangement) {
  const auto cuts = find_cuts(sheet, shape);
  if (cuts.empty()) {
    const std::string& fault = (sheet.labels ? sheet.labels->tone : sheet.tone).fault;
    return fault.empty() ? misfit(sheet, shape) : failure(fault);
  }
  const Cut* cut = cut_for(cuts, arrangement);
  const bool chosen = cut != nullptr;
  if (!chosen) cut = &cuts.front();
  // In a square table, Order chooses between a pattern a row and a pattern a column.
  const bool square = !chosen && cut->kind == Cut::Kind::rows && cut_for(cuts, Placement::columns) != nullptr;
  if (square && order == Order::columns) cut = cut_for(cuts, Placement::columns);
  HOPFIELD_TRY(check_memory_count(shape, cut->count()));

  Layout layout = placed(sheet, *cut, shape, square ? Order::rows : order);
  if (!layout.tone.fault.empty()) return failure(layout.tone.fault);
  if (const Cut* rival = chosen || order == Order::columns ? nullptr : rival_of_grids(sheet, cuts, shape)) {
    const std::string_view line = rival->kind == Cut::Kind::columns ? "column" : "row";
    return failure("Its ", counted(sheet.rows, "row"), " may hold one pattern a ", line,
                   ", or grids as they are drawn. Which is it? Choose the arrangement: ", line, "s or grids.");
  }
  layout.order_matters |= square;
  layout.warning = layout.tone.doubt;
  if (sheet.kind == Sheet::Kind::sparse && cut->kind == Cut::Kind::grids && cut->down[0] + cut->across[0] > 0)
    layout.skipped.add("an empty margin");
  name_places(sheet, *cut, layout);
  return layout;
}

}  // namespace hopfield
