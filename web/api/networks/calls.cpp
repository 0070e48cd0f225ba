#include "api/calls.hpp"

namespace hopfield::api {

std::span<const Call> network_calls() { return {}; }

}  // namespace hopfield::api
