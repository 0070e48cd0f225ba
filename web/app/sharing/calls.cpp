#include "app/page_calls.hpp"

namespace hopfield::app {

std::span<const PageCall> sharing_page_calls() { return {}; }

}  // namespace hopfield::app
