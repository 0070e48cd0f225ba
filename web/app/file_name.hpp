#pragma once

#include <string>
#include <string_view>

namespace hopfield::app {

/// "Energy over time" gives "energy-over-time". Letters of other scripts stay.
std::string file_stem(std::string_view title);

}  // namespace hopfield::app
