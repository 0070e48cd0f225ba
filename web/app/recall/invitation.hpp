#pragma once

#include <string>

#include "app/document/workspace.hpp"

// The sentences that say what to do next. They name only what the lesson lets a student use.
namespace hopfield::app {

/// What to do before a recall.
std::string invitation(const Workspace& workspace);
/// What to do with a drawing that has just been memorized.
std::string invitation_to_test(const Presentation& presentation);
/// How to store a first memory, with a space before it; or empty where there is no way.
std::string invitation_to_store(const Presentation& presentation);

}  // namespace hopfield::app
