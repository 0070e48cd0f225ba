#include "hopfield/formats/conversion.hpp"

#include <array>

namespace hopfield {
namespace {

constexpr auto orders = std::to_array<Choice>({{"rows", "Row by row"}, {"columns", "Column by column"}});

std::string ask_for_size(const Sheet& sheet) {
  std::string question = join(shape_question(sheet), " Give its width and height");
  std::string_view before = ", such as ";
  for (const Shape shape : possible_shapes(sheet)) {
    question += join(before, shape.width, "x", shape.height);
    before = " or ";
  }
  return question + ".";
}

Result<> add_patterns(const Sheet& sheet, std::optional<Shape> given, const ImportOptions& options,
                      std::vector<Memory>& patterns) {
  const bool picture = sheet.kind == Sheet::Kind::picture;
  if (sheet.shrunk && !given)
    return failure("It has more pixels than a grid has cells. Give a width and height to fit it to.");
  const auto own = given && !picture ? given : evident_shape(sheet);
  if (!own) return failure(ask_for_size(sheet));
  auto layout = lay_out(sheet, *own, options.order);
  HOPFIELD_TRY(layout);
  const Shape shape = picture && given ? *given : upright_shape(*layout, options);
  if (!patterns.empty() && patterns.front().pattern->shape() != shape)
    return failure("Its variables differ in size. Give the width and height of the ones to read.");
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

Result<std::vector<Memory>> read_patterns(Bytes bytes, std::string_view file_name, std::optional<Shape> shape,
                                          const ImportOptions& options) {
  const auto refusal = [&](const std::string& cause) { return failure(cannot_read(file_name, cause)); };
  Reading reading(bytes, std::string(file_name));
  reading.finish();
  const auto& sheets = reading.result();
  if (!sheets) return refusal(sheets.error());
  std::vector<Memory> patterns;
  for (const Sheet& sheet : *sheets) {
    // A size picks out those of a MATLAB file's variables that have it.
    if (shape && sheets->size() > 1 && !holds_patterns_of(sheet, *shape)) continue;
    if (const auto added = add_patterns(sheet, shape, options, patterns); !added) return refusal(added.error());
  }
  if (patterns.empty()) return refusal("None of its variables holds patterns of that size.");
  return patterns;
}

}  // namespace hopfield
