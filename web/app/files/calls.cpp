#include "app/page_calls.hpp"

namespace hopfield::app {

std::span<const PageCall> file_page_calls() { return {}; }

}  // namespace hopfield::app
