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

inline Settings joined(Settings first, const Settings& second) {
  for (const Setting& row : second) first.push_back(row);
  return first;
}

}  // namespace hopfield::app
