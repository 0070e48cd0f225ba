#include "support/typed_list.hpp"

#include <cmath>
#include <initializer_list>
#include <optional>
#include <string>

#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

std::string with_replaced(std::string_view text, std::initializer_list<std::string_view> marks, char replacement) {
  std::string plain;
  while (!text.empty()) {
    std::size_t length = 0;
    for (const std::string_view mark : marks) {
      if (text.starts_with(mark)) length = mark.size();
    }
    plain += length > 0 ? replacement : text.front();
    text.remove_prefix(length > 0 ? length : 1);
  }
  return plain;
}

/// The items between single spaces, some of them empty, with a book's minus signs and dashes made plain.
std::string spaced_items(std::string_view text) {
  const std::string spaced = with_replaced(
      text, {"np.array", "array", ",", ";", "[", "]", "(", ")", "{", "}", "\t", "\n", "\r", "\u00A0", "->", "\u2192"},
      ' ');
  return with_replaced(spaced, {"\u2212", "\u2013"}, '-');
}

auto too_long_a_list() { return failure("it takes at most ", format_count(limits::listed_numbers), "."); }

std::optional<double> number_or_fraction(std::string_view item) {
  const auto parts = split(item, '/');
  const auto above = parse_number(parts.front());
  if (parts.size() == 1) return above;
  const auto below = parse_number(parts.back());
  if (parts.size() > 2 || !above || !below || *below == 0) return std::nullopt;
  return *above / *below;
}

}  // namespace

Result<std::vector<double>> typed_numbers(std::string_view text) {
  const std::string items = spaced_items(text);
  std::vector<double> numbers;
  for (const std::string_view item : split(items, ' ')) {
    if (item.empty()) continue;
    const auto number = number_or_fraction(item);
    if (!number) return failure(in_quotes(item), " is not a number.");
    if (numbers.size() == limits::listed_numbers) return too_long_a_list();
    numbers.push_back(*number);
  }
  return numbers;
}

Result<std::vector<double>> typed_neurons(std::string_view text) {
  const std::string items = spaced_items(text);
  std::vector<double> neurons;
  for (const std::string_view item : split(items, ' ')) {
    if (item.empty()) continue;
    const std::string dashed = with_replaced(item, {"..", "...", ":"}, '-');
    const auto parts = split(dashed, '-');
    for (std::size_t k = 0; k < parts.size(); ++k) {
      const auto number = parse_number(parts[k]);
      if (!number || *number < 1 || *number > limits::cells || *number != std::floor(*number))
        return failure(in_quotes(item), " is not one. They are counted from 1, row by row.");
      const double index = *number - 1;
      const bool ends_range = k == 1 && parts.size() == 2;
      if (!ends_range) neurons.push_back(index);
      while (neurons.back() != index && neurons.size() <= limits::listed_numbers)
        neurons.push_back(neurons.back() + (index > neurons.back() ? 1 : -1));
      if (neurons.size() > limits::listed_numbers) return too_long_a_list();
    }
  }
  return neurons;
}

}  // namespace hopfield
