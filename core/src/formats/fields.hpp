#pragma once

#include <string>
#include <string_view>

#include "hopfield/text.hpp"

// Text in the fields of a table, written and read back.
namespace hopfield {

/// A CSV field that every spreadsheet shows as text.
std::string text_field(std::string_view raw);
/// The text that `text_field` was given.
std::string field_text(std::string_view field);

/// Drops control characters other than tabs and line ends, with which a table would no longer pass for text.
std::string without_controls(std::string_view text);
/// `text` with U+FFFD in place of each byte that is not UTF-8.
std::string as_utf8(std::string_view text);

/// Excel reads a file as UTF-8 only after this mark. Plain ASCII goes without, since numpy.loadtxt trips on it.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
bool is_ascii(std::string_view text);

}  // namespace hopfield
