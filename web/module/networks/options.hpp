#pragma once

#include "bridge/json.hpp"
#include "module/networks/handle.hpp"

// An option that does not apply is refused, unless its value is what the rule does anyway.
namespace hopfield::js {

Result<NetworkOptions> read_network_options(const Json& object, Shape shape);
Result<RecallOptions> read_recall_options(const Json& object, const NetworkOptions& network, Shape shape);

}  // namespace hopfield::js
