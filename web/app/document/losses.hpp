#pragma once

#include <cstdint>

#include "app/document/document.hpp"

namespace hopfield::app {

/// What a change gives up that exists nowhere else.
enum class Loss : std::uint8_t { none, drawing, work };

/// Judges each change from the documents before and after it. It remembers what has been made since the last copy
/// was kept, so that removing ten memories in turn calls for one copy, and clearing random noise for none.
class LossJudge {
 public:
  /// `by_hand`: the change is part of a stroke or a drag, which alters a picture without replacing it.
  /// The caller must keep a copy of `before` unless the answer is `none`.
  Loss edit(const Document& before, const Document& after, bool by_hand);
  /// For Undo and Redo. What they bring back was copied when it went.
  Loss step(const Document& before, const Document& after);

 private:
  /// Each says whether that part holds work of which there is no copy. Of a new document that must be assumed.
  bool stored_ = true;
  bool views_ = true;
  bool lists_ = true;
  bool drawing_ = true;
};

}  // namespace hopfield::app
