#include "formats/fields.hpp"

namespace hopfield {
namespace {

/// Looks past apostrophes, so that text which starts with its own comes back whole.
bool looks_like_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of("' ");
  return first != std::string_view::npos && std::string_view("=+-@\t\r\n").contains(text[first]);
}

}  // namespace

std::string without_controls(std::string_view text) {
  std::string kept;
  for (const char character : text) {
    if (static_cast<unsigned char>(character) >= ' ' || std::string_view("\t\r\n").contains(character))
      kept += character;
  }
  return kept;
}

std::string text_field(std::string_view raw) {
  const std::string text = without_controls(raw);
  std::string field = looks_like_formula(text) ? "'" : "";
  for (const char character : text) field.append(character == '"' ? 2 : 1, character);
  const bool plain =
      text.find_first_of("\",;\t\r\n") == std::string::npos && !text.starts_with(' ') && !text.ends_with(' ');
  return plain ? field : join('"', field, '"');
}

std::string field_text(std::string_view field) {
  const bool quoted = field.size() >= 2 && field.starts_with('"') && field.ends_with('"');
  if (quoted) field = field.substr(1, field.size() - 2);
  if (field.starts_with('\'') && looks_like_formula(field)) field.remove_prefix(1);
  std::string text;
  for (std::size_t i = 0; i < field.size(); ++i) {
    text += field[i];
    if (quoted && field.substr(i).starts_with("\"\"")) ++i;
  }
  return text;
}

}  // namespace hopfield
