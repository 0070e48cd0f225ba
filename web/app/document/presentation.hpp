#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace hopfield::app {

/// The parts of the page that a lesson can hide or lock.
enum class Control : std::uint8_t {
  views,
  open,
  save,
  share,
  preset,
  tools,
  damage,
  memorize,
  memories,
  settings,
  timeline,
  plots,
  weights
};
inline constexpr auto control_names =
    std::to_array<std::string_view>({"views", "open", "save", "share", "preset", "tools", "damage", "memorize",
                                     "memories", "settings", "timeline", "plots", "weights"});

enum class Theme : std::uint8_t { system, light, dark };

/// How a lesson is shown. It belongs to the link rather than the document, so undo leaves it be.
struct Presentation {
  Theme theme = Theme::system;
  std::bitset<control_names.size()> hidden;
  /// Shown, but not to be changed.
  std::bitset<control_names.size()> locked;

  [[nodiscard]] bool shows(Control control) const { return !hidden[static_cast<std::size_t>(control)]; }
  [[nodiscard]] bool locks(Control control) const { return locked[static_cast<std::size_t>(control)]; }
  [[nodiscard]] bool allows(Control control) const { return shows(control) && !locks(control); }
  bool operator==(const Presentation&) const = default;
};

}  // namespace hopfield::app
