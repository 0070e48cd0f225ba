#include "hopfield/formats/skipped.hpp"

#include <algorithm>

#include "formats/fields.hpp"
#include "hopfield/formats/layout.hpp"
#include "hopfield/formats/selection.hpp"

namespace hopfield {
namespace {

constexpr std::size_t most_items = 20;

}  // namespace

void Skipped::add(std::string_view phrase) {
  if (items_.size() > most_items || std::ranges::find(items_, phrase) != items_.end()) return;
  items_.push_back(items_.size() == most_items ? "and more" : as_utf8(without_controls(phrase)));
}

void Skipped::add(const Skipped& other) {
  for (const std::string& item : other.items_) add(item);
}

void Skipped::add(const Sheet& sheet, const Layout* layout) {
  add(sheet.skipped);
  layout == nullptr ? add(sheet_title(sheet)) : add(layout->skipped);
}

void Skipped::add_text(std::string_view text) {
  if (!text.empty() && items_.size() <= most_items) add(join("the text ", as_utf8(in_quotes(text))));
}

std::string Skipped::sentence() const {
  std::string text;
  for (const std::string& item : items_) text += join(text.empty() ? "Skipped: " : ", ", item);
  return text.empty() ? text : text + ".";
}

}  // namespace hopfield
