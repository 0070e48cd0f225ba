#include "module/dispatch.hpp"

#include "bridge/wire.hpp"

namespace hopfield {

Result<Json> answer_call(std::string_view method, const Json& args) {
  for (const auto calls : {js::network_calls(), js::pattern_calls(), js::study_calls()}) {
    for (const js::Call& call : calls) {
      if (call.name == method) return call.answer(args);
    }
  }
  return failure("There is no method ", in_quotes(method), ".");
}

}  // namespace hopfield
