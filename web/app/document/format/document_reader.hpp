#pragma once

#include <string_view>

#include "app/document/document.hpp"

namespace hopfield::app {

/// The document in a JSON text. Refuses the whole of it if any part is wrong.
Result<Document> read_document(std::string_view text);

}  // namespace hopfield::app
