#pragma once

#include <string_view>

#include "formats/code/outlook.hpp"
#include "formats/collector.hpp"

namespace hopfield {

/// Adds the rows that a string in source code holds: art, bits, or numbers as numpy.matrix takes them.
/// `table.line` is the line on which the string starts.
Result<> add_drawn_string(std::string_view text, Outlook& outlook, Collector& table);

}  // namespace hopfield
