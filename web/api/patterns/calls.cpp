#include "api/calls.hpp"

namespace hopfield::api {

std::span<const Call> pattern_calls() { return {}; }

}  // namespace hopfield::api
