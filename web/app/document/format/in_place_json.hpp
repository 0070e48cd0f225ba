#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "bridge/json.hpp"

namespace hopfield::app {

/// Parsed JSON whose long strings stay where they are in the text, which must outlive it. Nearly
/// all of a large document is such strings, so it opens quickly and is never held twice.
class InPlaceJson {
 public:
  /// Refuses malformed text, and text whose tree would not fit in the heap.
  static Result<InPlaceJson> parse(std::string_view text);

  [[nodiscard]] const Json& root() const { return root_; }
  /// The string that a value of the tree stands for, if it is one.
  [[nodiscard]] std::optional<std::string_view> string_at(const Json& value) const;

 private:
  Json root_;
  std::vector<std::string_view> long_strings_;
};

}  // namespace hopfield::app
