#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hopfield/formats/sheet.hpp"

namespace hopfield {

/// Which sheets of some files to take until the user chooses: all but those variables that are
/// weights, labels and the like, or that do not have the `size`. Each file keeps at least one.
std::vector<bool> usual_sheets(std::span<const Sheet> sheets, std::optional<Shape> size);
/// "the variable W", "the list on line 3", or the file's name in quotation marks.
std::string sheet_title(const Sheet& sheet);

}  // namespace hopfield
