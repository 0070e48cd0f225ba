#pragma once

#include "hopfield/formats/sheet.hpp"

// Guesses at what a sheet is. They choose where the preview starts, and never how a value is read.
namespace hopfield::app {

inline bool is_picture(const Sheet& sheet) { return sheet.kind == Sheet::Kind::picture; }
/// A picture with detail all over, which a small grid would lose; a drawn letter is mostly flat.
bool looks_like_photo(const Sheet& sheet);
bool looks_like_weights(const Sheet& sheet);

}  // namespace hopfield::app
