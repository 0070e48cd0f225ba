#include "ui/widgets/inputs.hpp"

namespace hopfield::ui {
namespace {

/// Returns the value that the user gave, if any.
std::optional<double> edited_value(Ui& ui, const Setting& setting) {
  double value = setting.value();
  if (setting.is_switch()) {
    bool on = value != 0;
    if (toggle(ui, setting.label, on, setting.help)) return on ? 1 : 0;
  } else if (setting.is_choice()) {
    std::vector<std::string_view> labels;
    labels.reserve(setting.choices.size());
    for (const Choice& option : setting.choices) labels.push_back(option.label);
    auto selected = static_cast<std::size_t>(value);
    if (choice(ui, setting.label, labels, selected, setting.help)) return static_cast<double>(selected);
  } else if (setting.step > 0) {
    if (slider(ui, setting.label, value, {setting.min, setting.max, setting.step}, setting.help)) return value;
  } else if (number_box(ui, setting.label, value, {setting.min, setting.max, setting.is_whole() ? 1.0 : 0.0},
                        setting.help)) {
    return value;
  }
  return std::nullopt;
}

}  // namespace

bool setting_control(Ui& ui, const Setting& setting) {
  const auto value = setting.applies ? edited_value(ui, setting) : std::nullopt;
  return value && ui.workspace.succeeded(setting.set(*value));
}

bool setting_controls(Ui& ui, const Settings& settings) {
  bool changed = false;
  for (const Setting& setting : settings) changed = setting_control(ui, setting) || changed;
  return changed;
}

}  // namespace hopfield::ui
