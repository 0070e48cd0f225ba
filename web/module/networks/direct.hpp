#pragma once

#include <span>
#include <string>

#include "bridge/json.hpp"

// What the direct calls share with those that go through JSON.
namespace hopfield::js {

/// Where JavaScript writes cells and reads them back; it has room for two of the largest grid.
std::span<Cell> shared_cells(Shape shape, std::size_t which = 0);
/// Why the last direct call failed.
std::string& last_error();
/// Where the shared cells and the report's fields lie, and the names of the enums' values. It is `Layout` in direct.ts.
Json direct_layout();

}  // namespace hopfield::js
