

#include "ui/widgets/inputs.hpp"
#include "ui/widgets/text.hpp"

namespace hopfield::ui {
namespace {

/// Returns the value that the user gave, if any.
std::optional<double> edited_value(Ui& ui, const Setting& setting) {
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
  } else if (setting.step > 0) {
    if (slider(ui, setting.name, setting.label, value, {setting.min, setting.max, setting.step}, setting.help))
      return value;
  } else if (number_box(ui, setting.name, setting.label, value,
                        {setting.min, setting.max, setting.is_whole() ? 1.0 : 0.0}, setting.help)) {
    return value;
  }
  return std::nullopt;
}

}  // namespace

bool setting_control(Ui& ui, const Setting& setting) {
  if (!setting.applies) return false;
  const auto value = edited_value(ui, setting);
  if (Retained<bool>("explained")) {
    ui.flow.space(-4);
    hint(ui, setting.help);
  }
  return value && ui.workspace.succeeded(setting.set(*value));
}

void explain_toggle(Ui& ui) {
  Retained<bool> explained("explained");
  ui.keep_usable([&] {
    if (bool on = explained; toggle(ui, "explained", "Explain each setting", on)) explained = on;
  });
}

bool setting_controls(Ui& ui, const Settings& settings) {
  bool changed = false;
  for (const Setting& setting : settings) changed = setting_control(ui, setting) || changed;
  return changed;
}

}  // namespace hopfield::ui
