#pragma once

#include <span>
#include <string_view>

#include "app/app.hpp"
#include "bridge/json.hpp"

namespace hopfield::app {

/// One thing that the page's TypeScript can ask of the application.
struct PageCall {
  std::string_view name;
  Result<Json> (*answer)(App& app, const Json& args);
};

std::span<const PageCall> recall_bindings();
std::span<const PageCall> sharing_bindings();
std::span<const PageCall> import_bindings();

Result<Json> answer_page_call(App& app, std::string_view method, const Json& args);

}  // namespace hopfield::app
