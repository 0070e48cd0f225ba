#include "app/document/format/in_place_json.hpp"

#include <algorithm>

namespace hopfield::app {
namespace {

constexpr std::size_t long_string_bytes = 256;
// Both leave room for the most memories and cues that a document may hold, with the longest names.
constexpr std::size_t most_parsed_bytes = std::size_t{16} << 20;
constexpr std::size_t most_values = 400'000;

/// How much of `text`, which starts with a quotation mark, is that string and its marks.
std::size_t string_length(std::string_view text) {
  for (std::size_t end = text.find('"', 1); end != std::string_view::npos; end = text.find('"', end + 1)) {
    const std::size_t backslashes = end - 1 - text.find_last_not_of('\\', end - 1);
    if (backslashes % 2 == 0) return end + 1;
    if (end > most_parsed_bytes) break;
  }
  return text.size();
}

bool starts_value(char c) { return c == ',' || c == '[' || c == '{'; }

}  // namespace

Result<InPlaceJson> InPlaceJson::parse(std::string_view text) {
  InPlaceJson parsed;
  std::string shortened;
  std::size_t values = 0;
  while (!text.empty()) {
    const bool is_string = text.front() == '"';
    const std::string_view piece = text.substr(0, is_string ? string_length(text) : text.find('"'));
    text.remove_prefix(piece.size());
    if (is_string && piece.size() > long_string_bytes && !piece.contains('\\')) {
      shortened += join(R"({"$string":)", parsed.long_strings_.size(), '}');
      parsed.long_strings_.push_back(piece.substr(1, piece.size() - 2));
      continue;
    }
    const bool fits = shortened.size() + piece.size() <= most_parsed_bytes;
    if (fits && !is_string) values += std::ranges::count_if(piece, starts_value);
    if (!fits || values > most_values) return failure("The file holds far more values than a document may.");
    shortened += piece;
  }
  auto root = parse_json(shortened);
  HOPFIELD_TRY(root);
  parsed.root_ = *std::move(root);
  return parsed;
}

std::optional<std::string_view> InPlaceJson::string_at(const Json& value) const {
  if (value.is_string()) return value.get_ref<const std::string&>();
  const Json& index = member(value, "$string");
  if (!index.is_number_unsigned() || index.get<std::uint64_t>() >= long_strings_.size()) return std::nullopt;
  return long_strings_[index.get<std::size_t>()];
}

}  // namespace hopfield::app
