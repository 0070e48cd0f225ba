#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace hopfield {

/// `bytes` as a zlib stream, or nothing if that takes more than `most` bytes.
std::optional<std::string> deflated(std::string_view bytes, std::size_t most);
/// What a zlib stream holds, or nothing if it is damaged or holds more than `most` bytes.
std::optional<std::string> inflated(std::string_view stream, std::size_t most);

}  // namespace hopfield
