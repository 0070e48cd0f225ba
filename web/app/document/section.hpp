#pragma once

#include <string_view>

#include "hopfield/setting.hpp"

namespace hopfield::app {

/// A named group of a document's settings.
struct Section {
  std::string_view name;
  Settings settings;
  /// Links write its settings as `section.setting`; the main sections' names stand alone.
  bool prefixed = true;
};

}  // namespace hopfield::app
