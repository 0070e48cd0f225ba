#pragma once

#include <string>

#include "app/import/importer.hpp"

namespace hopfield::app {

/// "3×5".
std::string size_text(Shape shape);
/// What Add would do, to the new patterns and to the work that is there.
std::string import_summary(const Importer& importer, const Document& document);

}  // namespace hopfield::app
