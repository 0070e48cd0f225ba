#pragma once

#include "app/app.hpp"

namespace hopfield::app {

/// Frees what it must before a document's text of that size is brought into the heap: the undo history, and then the
/// open work, which autosave keeps.
Result<> make_room(App& app, double text_bytes);

}  // namespace hopfield::app
