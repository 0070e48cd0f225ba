#include "app/bindings.hpp"

namespace hopfield::app {

Result<Json> answer_page_call(App& app, std::string_view method, const Json& args) {
  app.follow();
  for (const auto calls : {recall_bindings(), sharing_bindings(), import_bindings()}) {
    for (const PageCall& call : calls) {
      if (call.name == method) return call.answer(app, args);
    }
  }
  return failure("There is no method ", in_quotes(method), ".");
}

}  // namespace hopfield::app
