#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Streams and std::format would add over 100 KB to the page, so text is put together here.
namespace hopfield {

/// At most `digits` significant digits, without trailing zeros.
std::string format_number(double value, int digits = 6);
/// Exactly `decimals` digits after the point.
std::string format_fixed(double value, int decimals);
/// The shortest text that parse_number turns back into `value`.
std::string format_exact(double value);
/// Thousands set off by commas: "1,048,576".
std::string format_count(std::uint64_t count);
/// "1 cell", "14 cells". The plural is `one` plus "s" unless given.
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = {});

/// The finite number that is the whole of `text`.
std::optional<double> parse_number(std::string_view text);
/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Users' text in quotation marks for a message, cut short if it is long.
std::string in_quotes(std::string_view text);
/// The longest start of `text` within `bytes` that does not cut a UTF-8 character.
std::string_view clipped(std::string_view text, std::size_t bytes);

namespace detail {
inline void append(std::string& out, std::string_view part) { out += part; }
inline void append(std::string& out, char part) { out += part; }
void append(std::string& out, double part);
void append(std::string& out, std::integral auto part) { out += std::to_string(part); }
}  // namespace detail

/// Text and numbers, end to end.
template <class... Parts>
std::string join(const Parts&... parts) {
  std::string out;
  (detail::append(out, parts), ...);
  return out;
}

}  // namespace hopfield
