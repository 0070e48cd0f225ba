#include "api/calls.hpp"

namespace hopfield::api {

std::span<const Call> view_calls() { return {}; }

}  // namespace hopfield::api
