#pragma once

#include "hopfield/pattern.hpp"

namespace hopfield {

/// The same picture stretched to another shape. Thin strokes survive shrinking.
Pattern resized(const Pattern& pattern, Shape shape);

}  // namespace hopfield
