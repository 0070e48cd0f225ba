#include "formats/fields.hpp"

#include <algorithm>

namespace hopfield {
namespace {

/// Looks past apostrophes, so that text which starts with its own comes back whole.
bool looks_like_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of("' ");
  return first != std::string_view::npos && std::string_view("=+-@\t\r\n").contains(text[first]);
}

/// The bytes of the well-formed UTF-8 character that `text` starts with, or 0.
std::size_t character_bytes(std::string_view text) {
  const auto byte = [&](std::size_t i) { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U; };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  // The second byte's range rules out overlong forms, surrogates and code points past the last.
  const unsigned least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  const unsigned most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  if (lead < 0xC2 || lead > 0xF4 || byte(1) < least || byte(1) > most) return 0;
  const std::size_t bytes = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  for (std::size_t i = 2; i < bytes; ++i) {
    if ((byte(i) & 0xC0U) != 0x80) return 0;
  }
  return bytes;
}

}  // namespace

std::string as_utf8(std::string_view text) {
  std::string mended;
  while (!text.empty()) {
    const std::size_t bytes = character_bytes(text);
    mended += bytes == 0 ? "\uFFFD" : text.substr(0, bytes);
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return mended;
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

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
