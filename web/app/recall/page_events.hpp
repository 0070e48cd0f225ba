#pragma once

#include "app/document/workspace.hpp"
#include "hopfield/recall.hpp"

// What a page that embeds the playground is told.
namespace hopfield::app {

HostRequest memorized_event(const Document& document, std::size_t index);
HostRequest recalled_event(const Outcome& outcome, const Document& document);

}  // namespace hopfield::app
