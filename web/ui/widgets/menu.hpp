#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ui/toolkit/ui.hpp"

namespace hopfield::ui {

/// The list of the `opener` just added under the same key. It floats over the page, so it moves nothing. Escape, a
/// press elsewhere or leaving it closes it. Returns the entry that was chosen.
std::optional<std::size_t> menu_list(Ui& ui, std::string_view key, std::vector<MenuEntry> entries);

}  // namespace hopfield::ui
