#pragma once

#include <span>
#include <string_view>

#include "app/document/workspace.hpp"

namespace hopfield::app {

std::span<const Choice> preset_choices();
/// Names the active rule, and says what the preset is for while its settings still hold.
std::string rule_sentence(const Document& document);
/// The document under another preset. The user's own memories and drawing stay, unless the preset
/// exists to show patterns of its own.
Document with_preset(const Document& document, Preset preset);
/// Makes that edit, and says so if it replaces the memories.
void choose_preset(Workspace& workspace, Preset preset);

}  // namespace hopfield::app
