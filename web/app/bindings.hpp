#pragma once

#include <string_view>

#include "app/app.hpp"
#include "bridge/json.hpp"

namespace hopfield::app {

/// Everything that the page's TypeScript can ask of the application.
Result<Json> answer_page_call(App& app, std::string_view method, const Json& args);

}  // namespace hopfield::app
