#pragma once

#include "bridge/json.hpp"
#include "ui/toolkit/ui.hpp"

// The C++ side of the types in mirror/node.ts and viewport.ts.
namespace hopfield::platform {

Json nodes_json(const std::vector<ui::Node>& nodes);
/// The colours that the stylesheet needs.
Json palette_json(const ui::Palette& colours);
Json request_json(const app::HostRequest& request);

ui::Event read_event(const Json& event);
ui::Viewport read_viewport(const Json& viewport);

}  // namespace hopfield::platform
