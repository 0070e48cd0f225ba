#pragma once

#include <string_view>

#include "bridge/json.hpp"

/// Makes a C function callable from JavaScript.
#ifdef __EMSCRIPTEN__
#define HOPFIELD_EXPORT(name) extern "C" __attribute__((used, visibility("default"), export_name(name)))
#else
#define HOPFIELD_EXPORT(name) extern "C"
#endif

namespace hopfield {

/// Answers one call from wire.ts. The module and the page each define it.
Result<Json> answer_call(std::string_view method, const Json& args);

}  // namespace hopfield
