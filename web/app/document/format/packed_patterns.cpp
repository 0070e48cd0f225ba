// The names as a JSON array, a line feed, then each pattern's planes; all deflated, then base64.
#include <algorithm>

#include "app/document/format/common.hpp"
#include "app/document/format/encoding.hpp"
#include "app/document/format/link.hpp"
#include "hopfield/compression.hpp"

namespace hopfield::app {
namespace {

/// Bounds both what a small link can expand to and the time that writing one takes.
constexpr std::size_t most_unpacked_bytes = std::size_t{1} << 20;

}  // namespace

std::optional<std::string> pack_patterns(const std::vector<Memory>& patterns) {
  if (patterns.empty()) return "";
  const bool any_unknown =
      std::ranges::any_of(patterns, [](const Memory& memory) { return memory.pattern->unknown_count() > 0; });
  const std::size_t stride = plane_bytes(patterns.front().pattern->shape()) * (any_unknown ? 2 : 1);
  Json names;
  for (const Memory& memory : patterns) names.emplace_back(memory.name);
  std::string bytes = join(json_text(names), '\n');
  if (bytes.size() + patterns.size() * stride > most_unpacked_bytes) return std::nullopt;
  for (const Memory& memory : patterns) {
    const std::string planes = pattern_bytes(*memory.pattern);
    bytes.append(planes).append(stride - planes.size(), '\0');
  }
  const auto stream = deflated(bytes, most_link_characters * 3 / 4);
  if (!stream) return std::nullopt;
  return to_base64(*stream);
}

Result<std::vector<Memory>> unpack_patterns(std::string_view text, Shape shape) {
  std::vector<Memory> patterns;
  if (text.empty()) return patterns;
  const auto bytes = inflated(from_base64(text).value_or(""), most_unpacked_bytes);
  if (!bytes) return failure("It is cut short, damaged, or holds more than 1 MB.");
  const std::size_t names_end = bytes->find('\n');
  const auto names = parse_json(std::string_view(*bytes).substr(0, names_end));
  if (!names || !names->is_array() || names->empty()) return failure("It is damaged.");
  HOPFIELD_TRY(check_memory_count(shape, names->size()));

  const std::string_view planes = std::string_view(*bytes).substr(names_end + 1);
  const std::size_t stride = planes.size() / names->size();
  for (const Json& item : *names) {
    const auto name = read_name(item);
    HOPFIELD_TRY(name);
    auto pattern = pattern_from_bytes(planes.substr(patterns.size() * stride, stride), shape);
    if (!pattern) return failure("It does not fit a grid of ", shape.width, "x", shape.height, ".");
    patterns.push_back({.name = *name, .pattern = share(*std::move(pattern))});
  }
  return patterns;
}

}  // namespace hopfield::app
