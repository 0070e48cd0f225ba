#pragma once

#include <optional>
#include <vector>

#include "hopfield/formats/layout.hpp"
#include "hopfield/formats/reading.hpp"
#include "hopfield/setting.hpp"

namespace hopfield {

struct ImportOptions {
  Order order = Order::rows;
  Placement arrangement = Placement::automatic;
  bool transpose = false;
  bool invert = false;
  /// How dark a value must be to count as ink, from 0 (paper) to 1.
  double threshold = 0.5;
  bool dither = false;

  bool operator==(const ImportOptions&) const = default;
};

Settings settings_of(ImportOptions& options);

/// The shape that a layout's patterns have once they are transposed, if they are.
Shape upright_shape(const Layout& layout, const ImportOptions& options);
/// One pattern of a layout, centred on a grid of `shape` and scaled to fit it.
Pattern cut_pattern(const Sheet& sheet, const Layout& layout, std::size_t index, const ImportOptions& options,
                    Shape shape);

struct PatternFile {
  /// All of one shape.
  std::vector<Memory> patterns;
  Skipped skipped;
  /// As Layout's.
  std::string warning;
};

/// A whole file. For a picture `shape` is the grid to fit it to.
Result<PatternFile> read_pattern_file(Bytes bytes, std::string_view file_name = {}, std::optional<Shape> shape = {},
                                      const ImportOptions& options = {});
/// Its patterns alone.
Result<std::vector<Memory>> read_patterns(Bytes bytes, std::string_view file_name = {}, std::optional<Shape> shape = {},
                                          const ImportOptions& options = {});

}  // namespace hopfield
