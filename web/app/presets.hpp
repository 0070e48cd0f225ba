#pragma once

#include <span>
#include <string_view>

#include "app/document.hpp"

namespace hopfield::app {

std::span<const Choice> preset_choices();
/// One sentence on what a preset is for.
std::string_view preset_summary(Preset preset);
/// The document under another preset. The user's own memories and drawing stay, unless the preset
/// exists to show patterns of its own.
Document with_preset(const Document& document, Preset preset);

}  // namespace hopfield::app
