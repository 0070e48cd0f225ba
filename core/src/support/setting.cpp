#include "hopfield/setting.hpp"

#include <algorithm>
#include <cmath>

namespace hopfield {

double Setting::value() const {
  return std::visit([](const auto* target) { return static_cast<double>(*target); }, field);
}

std::string Setting::text() const {
  if (is_switch()) return value() != 0 ? "true" : "false";
  if (is_choice()) return std::string(choices[static_cast<std::size_t>(value())].name);
  return format_exact(value());
}

std::string Setting::range() const {
  if (is_switch()) return "true or false";
  if (!is_choice()) return join(is_whole() ? "a whole number" : "a number", " from ", min, " to ", max);
  std::string names;
  for (const Choice& choice : choices) {
    if (!names.empty()) names += &choice == &choices.back() ? " or " : ", ";
    names += choice.name;
  }
  return names;
}

Result<> Setting::set(double value) const {
  const double top = is_choice() ? static_cast<double>(choices.size() - 1) : max;
  const bool within = value >= min && value <= top;
  if (!within || (is_whole() && value != std::floor(value))) {
    return failure(name, " must be ", range(), ", not ", value, ".");
  }
  std::visit([value]<class T>(T* target) { *target = static_cast<T>(value); }, field);
  return {};
}

Result<> Setting::parse(std::string_view text) const {
  if (is_choice()) {
    const auto found = std::ranges::find(choices, text, &Choice::name);
    if (found != choices.end()) return set(static_cast<double>(found - choices.begin()));
  } else if (is_switch()) {
    if (text == "true" || text == "1") return set(1);
    if (text == "false" || text == "0") return set(0);
  } else if (const auto number = parse_number(text)) {
    return set(*number);
  }
  return failure(name, " must be ", range(), ", not ", in_quotes(text), ".");
}

const Setting* find_setting(const Settings& settings, std::string_view name) {
  const auto found = std::ranges::find(settings, name, &Setting::name);
  return found == settings.end() ? nullptr : &*found;
}

}  // namespace hopfield
