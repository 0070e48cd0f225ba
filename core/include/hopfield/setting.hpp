#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "hopfield/result.hpp"

namespace hopfield {

struct Choice {
  std::string_view name;   ///< in links, documents and the API
  std::string_view label;  ///< on the page
};

/// A real number for each neuron, or null for none.
using NeuronValues = std::shared_ptr<const std::vector<double>>;
/// Neurons by their index, from 0. Text counts them from 1, as the page does.
using NeuronList = std::vector<std::uint32_t>;

/// One row of the settings table, bound to a field of one options object. Each options type lists
/// its rows in a `settings_of` overload; a default-constructed object gives the defaults. The rows
/// drive the controls, links, documents, the API and the reference page.
struct Setting {
  /// A switch, a whole number, a seed, a real number, an enum (see `choice_field`), or a list.
  using Field = std::variant<bool*, int*, std::uint32_t*, double*, std::uint8_t*, NeuronValues*, NeuronList*>;

  std::string_view name;  ///< camelCase
  std::string_view label;
  std::string_view help;
  Field field;
  double min = 0;
  double max = 1;
  /// The step of the page's slider. 0 asks for a box to type in instead.
  double step = 0;
  /// For an enum, in the order of its values.
  std::span<const Choice> choices = {};
  /// False when the other options leave this one without effect.
  bool applies = true;
  /// Why it does not apply, to follow its label: "needs a rule with weights". Without one the page leaves the row out.
  std::string_view reason = {};
  /// Whether its reason may wait until the end of the rows, where others share the line.
  bool minor = false;

  [[nodiscard]] bool is_switch() const { return std::holds_alternative<bool*>(field); }
  [[nodiscard]] bool is_choice() const { return std::holds_alternative<std::uint8_t*>(field); }
  [[nodiscard]] bool is_whole() const {
    return !std::holds_alternative<double*>(field) && !std::holds_alternative<NeuronValues*>(field);
  }
  [[nodiscard]] bool is_list() const {
    return std::holds_alternative<NeuronValues*>(field) || std::holds_alternative<NeuronList*>(field);
  }

  /// 0 or 1 for a switch, the index for a choice, the length of a list.
  [[nodiscard]] double value() const;
  /// The choice's name, "true", "false", the exact number, or a list's numbers between commas.
  [[nodiscard]] std::string text() const;
  /// Both refuse a value outside the range, naming the setting and what it takes.
  [[nodiscard]] Result<> set(double value) const;
  [[nodiscard]] Result<> parse(std::string_view text) const;
  /// What it takes, in words: "a whole number from 2 to 50".
  [[nodiscard]] std::string range() const;

  // For a list. `min` and `max` bound each number, and an empty list means none.
  [[nodiscard]] std::vector<double> numbers() const;
  [[nodiscard]] Result<> set_numbers(std::vector<double> numbers) const;
  /// Refuses a list that is not for a grid of so many neurons, which the message counts from `first`.
  [[nodiscard]] Result<> check_fit(std::size_t neurons, int first = 1) const;
};

using Settings = std::vector<Setting>;

template <class Enum>
  requires std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>
std::uint8_t* choice_field(Enum& value) {
  return reinterpret_cast<std::uint8_t*>(&value);
}

const Setting* find_setting(const Settings& settings, std::string_view name);

}  // namespace hopfield
