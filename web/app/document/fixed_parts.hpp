#pragma once

#include <string>

#include "app/document/document.hpp"
#include "app/document/presentation.hpp"

namespace hopfield::app {

/// Work that has been fitted to a lesson.
struct Fitted {
  Document document;
  /// The parts in which the lesson prevailed, such as "memories and settings", or nothing. The view does not count.
  std::string overruled;
};

/// `work`, with whatever the presentation locks, or hides beyond a student's reach, taken from `given`.
/// Refuses work on another grid than those parts need. Memories of the `lesson` may return where new ones may not.
Result<Fitted> with_fixed_parts(Document work, const Document& given, const Document& lesson,
                                const Presentation& presentation);

}  // namespace hopfield::app
