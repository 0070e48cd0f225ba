#pragma once

#include <string>
#include <vector>

#include "app/document/document.hpp"
#include "hopfield/formats/sheet.hpp"

// Each puts what was read into `next`, whose grid it has, and returns the sentence that says so.
namespace hopfield::app {

Result<std::string> add_memories(std::vector<Memory> patterns, Document& next);
Result<std::string> add_cues(std::vector<Memory> patterns, Document& next);
Result<std::string> add_weights(const Sheet& sheet, Document& next);
Result<std::string> add_signal(const Memory& picture, Document& next);

}  // namespace hopfield::app
