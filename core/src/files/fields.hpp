#pragma once

#include <string>
#include <string_view>

#include "hopfield/text.hpp"

// Text in the fields of a table, written and read back.
namespace hopfield {

/// A CSV field that every spreadsheet shows as text.
std::string text_field(std::string_view text);
/// The text that `text_field` was given.
std::string field_text(std::string_view field);

}  // namespace hopfield
