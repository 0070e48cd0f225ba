#pragma once

#include <expected>
#include <string>

#include "hopfield/text.hpp"

namespace hopfield {

/// A value, or a sentence for the user that names what was wrong.
template <class T = void>
using Result = std::expected<T, std::string>;

template <class... Parts>
std::unexpected<std::string> failure(const Parts&... parts) {
  return std::unexpected(join(parts...));
}

}  // namespace hopfield

/// Returns the error of a failed Result to the caller, and otherwise goes on.
#define HOPFIELD_TRY(result)                                                                               \
  do {                                                                                                     \
    if (auto&& hopfield_tried = (result); !hopfield_tried) return std::unexpected(hopfield_tried.error()); \
  } while (false)
