#pragma once

#include <vector>

#include "app/section.hpp"
#include "hopfield/pattern.hpp"

namespace hopfield::app {

/// What the user has chosen in the five other views. Beside the settings there are three pieces
/// of data, each empty until the user changes the view's prepared example.
struct ViewSetups {
  /// Tour: x and y of each city, from 0 to 1.
  std::vector<double> cities;
  /// State space: x and y of each start, from -1 to 1.
  std::vector<double> starts;
  /// Resonance: the picture to send, of any shape.
  SharedPattern signal;

  bool operator==(const ViewSetups&) const = default;
};

std::vector<Section> sections_of(ViewSetups& setups);
/// Refuses data that no view could have made, for documents and links from outside.
Result<> check(const ViewSetups& setups);

}  // namespace hopfield::app
