#include "api/calls.hpp"

#include "bridge/wire.hpp"

namespace hopfield {

Result<Json> answer_call(std::string_view method, const Json& args) {
  for (const auto calls : {api::network_calls(), api::pattern_calls(), api::view_calls()}) {
    for (const api::Call& call : calls) {
      if (call.name == method) return call.answer(args);
    }
  }
  return failure("There is no method ", in_quotes(method), ".");
}

}  // namespace hopfield
