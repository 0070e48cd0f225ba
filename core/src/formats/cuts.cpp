#include "formats/cuts.hpp"

#include <algorithm>

namespace hopfield {
namespace {

using Blocks = std::vector<Sheet::Block>;

Starts starts_of(const Blocks& blocks, std::size_t offset = 0) {
  Starts starts{.count = blocks.size()};
  for (const auto& block : blocks) starts.listed.push_back(block.first + offset);
  return starts;
}

Starts evenly(std::size_t count, std::size_t pitch, std::size_t first = 0) {
  return {.count = count, .first = first, .pitch = pitch};
}

/// Along an axis whose blank lines may be paper as well as gaps. Art may lack the blank lines at its end.
std::optional<Starts> drawn_starts(const Blocks& inked, std::size_t total, std::size_t length, bool art) {
  if (common_length(inked) == length) return starts_of(inked);
  if (total <= length) return art || total == length ? std::optional(Starts{}) : std::nullopt;
  if (inked.empty()) return std::nullopt;
  for (const std::size_t first : {std::size_t{0}, inked.front().first}) {
    for (const std::size_t gap : {1, 0, 2, 3}) {
      const std::size_t pitch = length + gap;
      const std::size_t rest = (total - first) % pitch;
      const bool whole = rest == 0 || rest >= length || (art && gap > 0);
      if (whole && (gap == 0 || keep_pitch(inked, length, gap, first)))
        return evenly((total - first + pitch - 1) / pitch, pitch, first);
    }
  }
  return std::nullopt;
}

std::optional<Starts> headed_starts(const Sheet& sheet, std::size_t height) {
  const auto inked = rows_under_headings(sheet);
  if (!inked || inked->length > height) return std::nullopt;
  const std::size_t offset = std::max(inked->end(), height) - height;
  const auto has_room = [&](const auto& section) { return section.length >= offset + height; };
  if (!std::all_of(sheet.sections.begin(), sheet.sections.end() - 1, has_room)) return std::nullopt;
  return starts_of(sheet.sections, offset);
}

std::optional<Cut> drawn_cut(const Sheet& sheet, Shape shape) {
  const bool art = sheet.kind == Sheet::Kind::art;
  const std::size_t width = shape.width;
  const std::size_t height = shape.height;
  auto down = common_length(sheet.blocks) == height ? starts_of(sheet.blocks) : headed_starts(sheet, height);
  if (!down) down = drawn_starts(sheet.blocks, sheet.rows, height, art);
  // Headings part the patterns, so a cut that finds fewer has run across one.
  if (!down || down->count < sheet.sections.size()) return std::nullopt;
  const auto across = drawn_starts(sheet.bands, sheet.columns, width, art);
  // Art that is merely too wide must not pass for patterns side by side.
  if (!across || (art && across->count > 1 && (across->pitch == width || sheet.bands.size() < across->count)))
    return std::nullopt;
  return Cut{Cut::Kind::grids, *down, *across};
}

bool are_multiples(const Blocks& blocks, std::size_t length) {
  return std::ranges::all_of(blocks, [&](const auto& block) { return block.length % length == 0; });
}

/// A sheet's columns, with or without those that may be labels.
struct Columns {
  std::size_t first;
  std::size_t count;
  bool skips_labels;
};

std::vector<Columns> column_choices(const Sheet& sheet) {
  std::vector<Columns> choices{{0, sheet.columns, false}};
  if (const auto& labels = sheet.labels) {
    const Columns inner{labels->first ? 1U : 0U, sheet.columns - labels->first - labels->last, true};
    choices.insert(labels->certain ? choices.begin() : choices.end(), inner);
  }
  return choices;
}

std::optional<Cut> grid_cut(const Sheet& sheet, Shape shape, Columns columns) {
  const std::size_t width = shape.width;
  const std::size_t height = shape.height;
  if (columns.count % width != 0 || sheet.rows % height != 0) return std::nullopt;
  const bool parted = sheet.nested || (sheet.blocks.size() > 1 && !sheet.blocks[1].name.empty());
  if (parted && !are_multiples(sheet.blocks, height)) return std::nullopt;
  const bool side_by_side = columns.count > width;
  if (side_by_side && ((sheet.nested && sheet.rows > height) || !are_multiples(sheet.bands, width)))
    return std::nullopt;
  return Cut{Cut::Kind::grids, evenly(sheet.rows / height, height), evenly(columns.count / width, width, columns.first),
             columns.skips_labels};
}

}  // namespace

std::vector<Cut> find_cuts(const Sheet& sheet, Shape shape) {
  using enum Cut::Kind;
  if (sheet.kind == Sheet::Kind::picture) return {Cut{grids}};
  const std::size_t cells = shape.cells();
  const std::size_t width = shape.width;
  const std::size_t height = shape.height;
  const auto choices = column_choices(sheet);
  std::vector<Cut> cuts;
  if (sheet.kind != Sheet::Kind::art) {
    for (const Columns& choice : choices) {
      if (choice.count == cells)
        cuts.push_back({rows, evenly(sheet.rows, 1), evenly(1, 0, choice.first), choice.skips_labels});
    }
    const Columns& usual = choices.front();
    if (sheet.rows == cells && usual.count > 1)
      cuts.push_back({columns, {}, evenly(usual.count, 1, usual.first), usual.skips_labels});
  }
  // Gaps that frame patterns of just this size outweigh every other reading.
  const bool framed = height > 1 && ((common_length(sheet.blocks) == height && sheet.blocks.size() > 1) ||
                                     (common_length(sheet.bands) == width && sheet.bands.size() > 1));
  const auto add_grids = [&](const std::optional<Cut>& cut) {
    if (cut) cuts.insert(framed ? cuts.begin() : cuts.end(), *cut);
    return cut.has_value();
  };
  if (sheet.kind != Sheet::Kind::table) {
    add_grids(drawn_cut(sheet, shape));
    return cuts;
  }
  if (!add_grids(grid_cut(sheet, shape, choices.front()))) add_grids(grid_cut(sheet, shape, choices.back()));
  const bool one_stream =
      sheet.rows == 1 || sheet.columns == 1 || sheet.wrapped || common_length(sheet.blocks) * sheet.columns == cells;
  if (sheet.wrapped && sheet.bands.size() > 1 && common_length(sheet.bands) == cells) cuts.clear();
  if (one_stream && !choices.front().skips_labels && sheet.levels.size() % cells == 0) {
    const bool one_line = sheet.rows == 1 || sheet.columns == 1;
    if (cuts.empty() || (one_line && cuts.front().kind == grids))
      cuts.assign(1, {stream, {}, evenly(sheet.levels.size() / cells, cells)});
  }
  return cuts;
}

std::size_t cell_columns(const Sheet& sheet) { return column_choices(sheet).front().count; }

std::size_t common_length(const Blocks& blocks) {
  if (blocks.empty()) return 0;
  const std::size_t length = blocks.front().length;
  return std::ranges::all_of(blocks, [&](const auto& block) { return block.length == length; }) ? length : 0;
}

bool keep_pitch(const Blocks& blocks, std::size_t length, std::size_t gap, std::size_t first) {
  return std::ranges::all_of(
      blocks, [&](const auto& block) { return (block.first - first) % (length + gap) + block.length <= length; });
}

std::optional<Sheet::Block> rows_under_headings(const Sheet& sheet) {
  if (sheet.sections.size() < 2) return std::nullopt;
  std::size_t first = sheet.rows;
  std::size_t end = 0;
  auto section = sheet.sections.begin();
  for (const auto& block : sheet.blocks) {
    while (section + 1 != sheet.sections.end() && block.first >= section->end()) ++section;
    first = std::min(first, block.first - section->first);
    end = std::max(end, block.end() - section->first);
  }
  return Sheet::Block{.first = first, .length = end - first};
}

}  // namespace hopfield
