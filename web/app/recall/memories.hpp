#pragma once

#include <string_view>

#include "app/document/workspace.hpp"

// The edits that change the memories. Each says what it did, or why it did nothing.
namespace hopfield::app {

/// Stores the drawing, named after the cue or the built-in letter that it is, if any.
void memorize(Workspace& workspace);
/// Stores built-in letters and digits, leaving out those already stored.
void store_glyphs(Workspace& workspace, std::string_view names);
void rename_memory(Workspace& workspace, std::size_t index, std::string_view name);
void forget(Workspace& workspace, std::size_t index);
void forget_all(Workspace& workspace);
void rename_cue(Workspace& workspace, std::size_t index, std::string_view name);
void remove_cue(Workspace& workspace, std::size_t index);
void clear_cues(Workspace& workspace);

/// Tells a page that embeds the playground of each memory from `first` on.
void send_memorized_events(Workspace& workspace, std::size_t first);

}  // namespace hopfield::app
