#include "hopfield/formats/conversion.hpp"

#include <array>

#include "hopfield/formats/selection.hpp"

namespace hopfield {
namespace {

constexpr auto orders = std::to_array<Choice>({{"rows", "Row by row"}, {"columns", "Column by column"}});
constexpr auto arrangements = std::to_array<Choice>(
    {{"automatic", "Automatic"}, {"rows", "One a row"}, {"columns", "One a column"}, {"grids", "As grids"}});

std::string ask_for_size(const Sheet& sheet) {
  std::string question = join(shape_question(sheet), " Give its width and height");
  std::string_view before = ", such as ";
  for (const Shape shape : possible_shapes(sheet)) {
    question += join(before, shape.width, "x", shape.height);
    before = " or ";
  }
  return question + ".";
}

Result<> add_patterns(const Sheet& sheet, std::optional<Shape> given, const ImportOptions& options, PatternFile& file) {
  std::vector<Memory>& patterns = file.patterns;
  const bool picture = sheet.kind == Sheet::Kind::picture;
  if (sheet.shrunk && !given)
    return failure("It has more pixels than a grid has cells. Give a width and height to fit it to.");
  const auto own = given && !picture ? given : evident_shape(sheet);
  if (!own) return failure(sheet.tone.fault.empty() || sheet.labels ? ask_for_size(sheet) : sheet.tone.fault);
  auto layout = lay_out(sheet, *own, options.order, options.arrangement);
  HOPFIELD_TRY(layout);
  file.skipped.add(sheet, &*layout);
  if (!layout->warning.empty()) file.warning = layout->warning;
  const Shape shape = picture && given ? *given : upright_shape(*layout, options);
  if (const Shape first = patterns.empty() ? shape : patterns.front().pattern->shape(); first != shape) {
    return failure("Its patterns differ in size: ", shape.width, "x", shape.height, " follows ", first.width, "x",
                   first.height, ". Give the width and height of the ones to read.");
  }
  HOPFIELD_TRY(check_memory_count(shape, patterns.size() + layout->places.size()));
  for (std::size_t i = 0; i < layout->places.size(); ++i)
    patterns.push_back(
        {.name = std::move(layout->places[i].name), .pattern = share(cut_pattern(sheet, *layout, i, options, shape))});
  return {};
}

}  // namespace

Settings settings_of(ImportOptions& options) {
  return {{.name = "order",
           .label = "Order",
           .help = "How each pattern was written out as one line of values.",
           .field = choice_field(options.order),
           .choices = orders},
          {.name = "arrangement",
           .label = "Patterns lie",
           .help = "Whether a table holds one pattern a row, one a column, or grids as they are drawn.",
           .field = choice_field(options.arrangement),
           .choices = arrangements},
          {.name = "transpose",
           .label = "Transpose",
           .help = "Swaps each pattern's rows and columns.",
           .field = &options.transpose},
          {.name = "invert", .label = "Invert", .help = "Swaps ink and paper.", .field = &options.invert},
          {.name = "threshold",
           .label = "Threshold",
           .help = "How dark a value must be to count as ink.",
           .field = &options.threshold,
           .step = 0.01},
          {.name = "dither", .label = "Dither", .help = "Shows greys as scattered dots.", .field = &options.dither}};
}

Shape upright_shape(const Layout& layout, const ImportOptions& options) {
  return options.transpose ? Shape{.width = layout.shape.height, .height = layout.shape.width} : layout.shape;
}

Result<PatternFile> read_pattern_file(Bytes bytes, std::string_view file_name, std::optional<Shape> shape,
                                      const ImportOptions& options) {
  Reading reading(bytes, std::string(file_name));
  reading.finish();
  const auto& sheets = reading.result();
  if (!sheets) return failure(cannot_read(file_name, sheets.error()));
  const std::vector<bool> taken = usual_sheets(*sheets, shape);
  PatternFile file;
  for (std::size_t i = 0; i < taken.size(); ++i) {
    const Sheet& sheet = (*sheets)[i];
    if (!taken[i]) {
      file.skipped.add(sheet, nullptr);
    } else if (const auto added = add_patterns(sheet, shape, options, file); !added) {
      const bool one_of_several = taken.size() > 1 && sheet.is_variable();
      return failure(cannot_read(file_name, one_of_several ? join("In ", sheet_title(sheet), ": ") : ""),
                     added.error());
    }
  }
  return file;
}

Result<std::vector<Memory>> read_patterns(Bytes bytes, std::string_view file_name, std::optional<Shape> shape,
                                          const ImportOptions& options) {
  auto file = read_pattern_file(bytes, file_name, shape, options);
  HOPFIELD_TRY(file);
  return std::move(file->patterns);
}

}  // namespace hopfield
