#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "hopfield/pattern.hpp"

// The built-in patterns, made from the files in assets/.
namespace hopfield {

inline constexpr std::string_view glyph_names = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// A thin 10x10 letter or digit of glyph_names, resized to `shape`.
std::optional<Pattern> glyph(char name, Shape shape = {});
/// The letter or digit that a drawing is, where no other comes close.
std::optional<char> glyph_name(const Pattern& drawing);

/// Five named 16x16 icons, which Hebb's rule holds together.
std::vector<Memory> icons();

/// Faces are line drawings meant for 100x100; scenes are detailed, meant for 1024x1024.
std::span<const std::string_view> face_names();
std::span<const std::string_view> scene_names();
/// A face or scene, drawn at any size.
std::optional<Pattern> picture(std::string_view name, Shape shape);

}  // namespace hopfield
