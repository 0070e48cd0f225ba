#pragma once

#include <string_view>

#include "app/document/document.hpp"

namespace hopfield::app {

/// For a setting whose limits lie far beyond its telling values, where its slider ends. 0 for any other.
double slider_travel(const Document& document, std::string_view setting);

}  // namespace hopfield::app
