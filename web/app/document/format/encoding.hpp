#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hopfield/pattern.hpp"

// How documents and links write bytes and cells.
namespace hopfield::app {

/// The URL-safe alphabet, without padding.
std::string to_base64(std::string_view bytes);
/// Either alphabet, padded or not.
std::optional<std::string> from_base64(std::string_view text);
/// Eleven characters of base64 that tell texts apart. Saved work is filed under it, so it must never change.
std::string fingerprint(std::string_view text);

/// One bit a cell, rounded up.
std::size_t plane_bytes(Shape shape);
/// The ink plane, followed by the unknown plane if any cell is unknown.
std::string pattern_bytes(const Pattern& pattern);
/// Nothing unless `bytes` is one or two planes of `shape`.
std::optional<Pattern> pattern_from_bytes(std::string_view bytes, Shape shape);

}  // namespace hopfield::app
