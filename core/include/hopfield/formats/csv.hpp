#pragma once

#include <string>

#include "hopfield/chart.hpp"

namespace hopfield {

/// RFC 4180 text. A field that a spreadsheet would run as a formula gets an apostrophe in front, and
/// text beyond ASCII a byte-order mark.
std::string write_csv(const Table& table);

}  // namespace hopfield
