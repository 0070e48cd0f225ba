#pragma once

#include <span>
#include <string_view>

#include "bridge/json.hpp"

namespace hopfield::js {

/// One function of the JavaScript module.
struct Call {
  std::string_view name;
  Result<Json> (*answer)(const Json& args);
};

std::span<const Call> network_calls();
std::span<const Call> pattern_calls();
std::span<const Call> study_calls();

}  // namespace hopfield::js
