#include "app/document/presentation.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "app/document/document.hpp"

namespace hopfield::app {
namespace {

bool changes_settings(const Document& before, const Document& after) {
  RecallOptions recall = after.recall;
  // A seed that the recall has no use for is offered with the damage, which does use it.
  if (!find_setting(settings_of(recall, after.network), "seed")->applies) recall.seed = before.recall.seed;
  return recall != before.recall || !same_network(before.network, after.network) ||
         !same_settings(before.views, after.views);
}

/// What locking a control means beyond disabling it. Those without a row govern no part of the document alone: a
/// drawing changes without the tools, say.
struct Lock {
  Control control;
  /// Locking that one locks this too.
  std::optional<Control> along_with = {};
  std::string_view part = {};
  bool (*changes)(const Document& before, const Document& after) = nullptr;
};

constexpr auto lock_rows = std::to_array<Lock>({
    {.control = Control::memories,
     .part = "the memories or their grid",
     .changes = [](const Document& a, const Document& b) { return a.shape != b.shape || a.memories != b.memories; }},
    {.control = Control::memorize, .along_with = Control::memories},
    {.control = Control::settings, .part = "the settings", .changes = changes_settings},
    {.control = Control::preset,
     .along_with = Control::settings,
     .part = "the preset",
     .changes = [](const Document& a, const Document& b) { return a.preset != b.preset; }},
    {.control = Control::damage,
     .part = "the damage settings",
     .changes = [](const Document& a, const Document& b) { return a.damage != b.damage; }},
    {.control = Control::views,
     .part = "the view",
     .changes = [](const Document& a, const Document& b) { return a.view != b.view; }},
});

}  // namespace

bool Presentation::locks(Control control) const {
  const auto row = std::ranges::find(lock_rows, control, &Lock::control);
  return locked[std::to_underlying(control)] ||
         (row != lock_rows.end() && row->along_with && locked[std::to_underlying(*row->along_with)]);
}

Result<> Presentation::permits(const Document& before, const Document& after) const {
  for (const Lock& row : lock_rows) {
    if (row.changes != nullptr && locks(row.control) && row.changes(before, after))
      return failure("That would change ", row.part, ", which this lesson has locked.");
  }
  return {};
}

}  // namespace hopfield::app
