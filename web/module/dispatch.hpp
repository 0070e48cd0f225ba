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
/// Each file of bindings ends with a function that gives its calls, and dispatch.cpp lists those functions.
using Calls = std::span<const Call>;

}  // namespace hopfield::js
