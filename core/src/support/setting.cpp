#include "hopfield/setting.hpp"

#include <algorithm>
#include <cmath>

#include "support/typed_list.hpp"

namespace hopfield {

double Setting::value() const {
  return std::visit(
      []<class T>(const T* target) -> double {
        if constexpr (std::is_same_v<T, NeuronValues>) {
          return *target ? static_cast<double>((*target)->size()) : 0;
        } else if constexpr (std::is_same_v<T, NeuronList>) {
          return static_cast<double>(target->size());
        } else {
          return *target;
        }
      },
      field);
}

std::string Setting::text() const {
  if (is_switch()) return value() != 0 ? "true" : "false";
  if (is_choice()) return std::string(choices[static_cast<std::size_t>(value())].name);
  if (!is_list()) return format_exact(value());
  std::string listed;
  for (const double number : numbers()) {
    if (!listed.empty()) listed += ',';
    listed += format_exact(is_whole() ? number + 1 : number);
  }
  return listed;
}

std::string Setting::range() const {
  if (is_switch()) return "true or false";
  if (is_list()) return is_whole() ? "a list of neurons" : join("a list of numbers from ", min, " to ", max);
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
  if (is_list() || !within || (is_whole() && value != std::floor(value))) {
    return failure(name, " must be ", range(), ", not ", value, ".");
  }
  std::visit(
      [value]<class T>(T* target) {
        if constexpr (std::is_arithmetic_v<T>) *target = static_cast<T>(value);
      },
      field);
  return {};
}

std::vector<double> Setting::numbers() const {
  if (const auto* neurons = std::get_if<NeuronList*>(&field)) return {(*neurons)->begin(), (*neurons)->end()};
  const NeuronValues& values = *std::get<NeuronValues*>(field);
  return values ? *values : std::vector<double>();
}

Result<> Setting::set_numbers(std::vector<double> numbers) const {
  const bool whole = is_whole();
  for (const double number : numbers) {
    if (number >= min && number <= max && (!whole || number == std::floor(number))) continue;
    return failure(name, " must be ", range(), ", and cannot hold ", number, ".");
  }
  if (const auto* neurons = std::get_if<NeuronList*>(&field)) {
    (*neurons)->assign(numbers.begin(), numbers.end());
  } else {
    *std::get<NeuronValues*>(field) =
        numbers.empty() ? nullptr : std::make_shared<const std::vector<double>>(std::move(numbers));
  }
  return {};
}

Result<> Setting::check_fit(std::size_t neurons, int first) const {
  if (!is_list() || value() == 0) return {};
  if (const auto* listed = std::get_if<NeuronList*>(&field)) {
    const std::size_t last = std::ranges::max(**listed);
    if (last < neurons) return {};
    return failure(name, " names neuron ", last + first, ", but this grid's neurons are ", first, " to ",
                   neurons - 1 + first, ".");
  }
  if (value() == static_cast<double>(neurons)) return {};
  return failure(name, " takes one number for each neuron: ", format_count(neurons), " on this grid, not ", value(),
                 ".");
}

Result<> Setting::parse(std::string_view text) const {
  if (is_list()) {
    auto listed = is_whole() ? typed_neurons(text) : typed_numbers(text);
    if (!listed) return failure(name, " must be ", range(), ": ", listed.error());
    return set_numbers(*std::move(listed));
  }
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
