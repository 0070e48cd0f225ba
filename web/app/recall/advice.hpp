#pragma once

#include <optional>
#include <string>

#include "app/document/document.hpp"

namespace hopfield::app {

struct Advice {
  /// How many memories are unstable, and why.
  std::string cause;
  /// Options under which they would be stable, unless these are the best there are.
  std::optional<NetworkOptions> better;
};

Advice advise(const Document& document, std::size_t unstable);

}  // namespace hopfield::app
