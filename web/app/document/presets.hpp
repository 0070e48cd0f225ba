#pragma once

#include <span>
#include <string_view>

#include "app/document/workspace.hpp"

namespace hopfield::app {

std::span<const Choice> preset_choices();
/// Names the active rule, and says what the preset is for while its settings still hold.
std::string rule_sentence(const Document& document);
/// Whether the network and the recall are set as the document's preset sets them.
bool has_preset_settings(const Document& document);
/// Whether the preset exists to show patterns of its own. Modern's letters are only a start.
bool brings_patterns(Preset preset);
/// The document under another preset. The seed stays, and so do the patterns and their damage unless the preset
/// brings its own.
Document with_preset(const Document& document, Preset preset);
/// Makes that edit, and says so if it replaces the memories.
void choose_preset(Workspace& workspace, Preset preset);

}  // namespace hopfield::app
