#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hopfield/pattern.hpp"

// A list of named patterns as one value of a link.
namespace hopfield::app {

/// Nothing if the text would take more than `most` characters.
std::optional<std::string> pack_patterns(const std::vector<Memory>& patterns, std::size_t most);
Result<std::vector<Memory>> unpack_patterns(std::string_view text, Shape shape);

}  // namespace hopfield::app
