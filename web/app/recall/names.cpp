#include "app/recall/names.hpp"

#include <unordered_map>

#include "hopfield/limits.hpp"
#include "hopfield/text.hpp"

namespace hopfield::app {
namespace {

std::string numbered(std::string_view name, int number) {
  const bool after_digit = !name.empty() && name.back() >= '0' && name.back() <= '9';
  const std::string suffix = after_digit ? join(" (", number, ")") : join(" ", number);
  return join(clipped(name, limits::name_bytes - suffix.size()), suffix);
}

}  // namespace

void make_names_distinct(std::vector<Memory>& list, std::size_t first) {
  // For each name that is taken, the last number tried after it; 0 until its first holder is reached.
  std::unordered_map<std::string, int> taken;
  for (const Memory& memory : list) taken[memory.name] = 0;
  for (std::size_t index = 0; index < list.size(); ++index) {
    int& number = taken[list[index].name];
    if (number == 0) {
      number = 1;
    } else if (index >= first) {
      std::string name = numbered(list[index].name, ++number);
      while (!taken.emplace(name, 1).second) name = numbered(list[index].name, ++number);
      list[index].name = std::move(name);
    }
  }
}

}  // namespace hopfield::app
