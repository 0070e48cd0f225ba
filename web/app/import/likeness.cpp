#include "app/import/likeness.hpp"

#include <algorithm>
#include <set>

namespace hopfield::app {
namespace {

/// Large sheets are judged by this many rows and columns.
constexpr std::size_t sampled_side = 128;

}  // namespace

bool looks_like_photo(const Sheet& sheet) {
  constexpr std::size_t least_side = 48;
  if (!is_picture(sheet) || std::min(sheet.rows, sheet.columns) < least_side) return false;
  const auto level = [&](std::size_t x, std::size_t y) {
    return sheet.levels[y * sheet.rows / sampled_side * sheet.columns + x * sheet.columns / sampled_side];
  };
  std::size_t changes = 0;
  for (std::size_t y = 1; y < sampled_side; ++y) {
    for (std::size_t x = 1; x < sampled_side; ++x) changes += level(x, y) != level(x - 1, y - 1) ? 1 : 0;
  }
  return 5 * changes > sampled_side * sampled_side;
}

bool looks_like_weights(const Sheet& sheet) {
  if (!sheet.weights) return false;
  if (sheet.file_name.starts_with("weights")) return !sheet.is_variable();
  const auto weight = [&](std::size_t into, std::size_t from) { return (*sheet.weights)[into * sheet.rows + from]; };
  bool symmetric = true;
  bool hollow = true;
  std::set<double> values;
  for (std::size_t into = 0; into < std::min(sheet.rows, sampled_side); ++into) {
    hollow = hollow && weight(into, into) == 0;
    for (std::size_t from = 0; from <= into; ++from) {
      symmetric = symmetric && weight(into, from) == weight(from, into);
      values.insert(weight(into, from));
    }
  }
  // A symmetric letter has two values, and a grey picture none below zero.
  return (symmetric || hollow) && values.size() > 2 && *values.begin() < 0;
}

}  // namespace hopfield::app
