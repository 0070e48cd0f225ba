#include <algorithm>
#include <utility>

#include "ui/widgets/inputs.hpp"
#include "ui/widgets/text.hpp"

namespace hopfield::ui {
namespace {

/// Returns the value that the user gave, if any.
std::optional<double> edited_value(Ui& ui, const Setting& setting, double travel) {
  double value = setting.value();
  if (setting.is_switch()) {
    bool on = value != 0;
    if (toggle(ui, setting.name, setting.label, on, setting.help)) return on ? 1 : 0;
  } else if (setting.is_choice()) {
    std::vector<std::string_view> labels;
    labels.reserve(setting.choices.size());
    for (const Choice& option : setting.choices) labels.push_back(option.label);
    auto selected = static_cast<std::size_t>(value);
    if (choice(ui, setting.name, setting.label, labels, selected, setting.help)) return static_cast<double>(selected);
  } else if (setting.step > 0 || travel > 0) {
    const Range range{setting.min, setting.max, setting.step, travel};
    if (slider(ui, setting.name, setting.label, value, range, setting.help)) return value;
  } else if (number_box(ui, setting.name, setting.label, value,
                        {setting.min, setting.max, setting.is_whole() ? 1.0 : 0.0}, setting.help)) {
    return value;
  }
  return std::nullopt;
}

/// A refused list stays in its box, so that one slip does not cost all the typing.
bool list_control(Ui& ui, const Setting& setting) {
  std::string text;
  for (const char c : setting.text()) text += c == ',' ? ", " : std::string(1, c);
  const Shape shape = ui.workspace.document().shape;
  std::string& refused = ui.retained_text(join(setting.name, " refused"));
  std::string& refused_for = ui.retained_text(join(setting.name, " refused for"));
  if (const std::string now = join(shape.cells(), ' ', text); std::exchange(refused_for, now) != now) refused.clear();
  if (!refused.empty()) text = refused;

  bool changed = false;
  if (text_box(ui, setting.name, setting.label, text, setting.help)) {
    const std::string name = in_quotes(setting.label);
    Setting labelled = setting;
    labelled.name = name;
    changed = ui.workspace.succeeded(app::parse_list(labelled, text, shape));
    refused = changed ? "" : text;
    if (changed) ui.workspace.report({});
  }
  if (!refused.empty()) paragraph(ui, "This list is not in use.", Tone::warning, Font::small);
  return changed;
}

bool says_why(const Setting& row) { return !row.applies && !row.reason.empty(); }

/// "Degree, Margin: for other rules."
void reason_line(Ui& ui, std::span<const Setting> rows, std::string_view reason) {
  std::string labels;
  for (const Setting& row : rows) {
    if (says_why(row) && row.reason == reason) labels += join(labels.empty() ? "" : ", ", row.label);
  }
  hint(ui, join(labels, ": ", reason.substr(reason.starts_with("is ") ? 3 : 0), "."));
}

}  // namespace

bool setting_control(Ui& ui, const Setting& setting, double travel) {
  if (!setting.applies) {
    if (says_why(setting) && !setting.minor) reason_line(ui, {&setting, 1}, setting.reason);
    return false;
  }
  bool changed = false;
  if (setting.is_list()) {
    changed = list_control(ui, setting);
  } else if (const auto value = edited_value(ui, setting, travel)) {
    changed = ui.workspace.succeeded(setting.set(*value));
  }
  if (Retained<bool>("explained")) {
    ui.flow.space(-4);
    hint(ui, setting.help);
  }
  return changed;
}

void explain_toggle(Ui& ui) {
  Retained<bool> explained("explained");
  ui.keep_usable([&] {
    if (bool on = explained; toggle(ui, "explained", "Explain each setting", on)) explained = on;
  });
}

bool setting_controls(Ui& ui, const Settings& settings, const std::function<double(const Setting&)>& travel) {
  bool changed = false;
  std::vector<std::string_view> given;
  const auto explain = [&](const Setting& row) {
    if (std::ranges::count(given, row.reason) == 0) reason_line(ui, settings, given.emplace_back(row.reason));
  };
  for (const Setting& row : settings) {
    if (row.applies) {
      changed = setting_control(ui, row, travel ? travel(row) : 0) || changed;
    } else if (says_why(row) && !row.minor) {
      explain(row);
    }
  }
  for (const Setting& row : settings) {
    if (says_why(row)) explain(row);
  }
  return changed;
}

}  // namespace hopfield::ui
