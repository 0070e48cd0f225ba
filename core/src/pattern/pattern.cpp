#include "hopfield/pattern.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "hopfield/limits.hpp"
#include "network/simd/bits.hpp"

namespace hopfield {
namespace {

std::size_t words_for(Shape shape) { return (shape.cells() + word_bits - 1) / word_bits; }

}  // namespace

Result<Shape> Shape::checked(double width, double height) {
  const bool whole = width >= 1 && height >= 1 && width == std::floor(width) && height == std::floor(height);
  if (!whole)
    return failure("A grid's width and height must be whole numbers from 1, not ", width, " and ", height, ".");
  if (width * height > static_cast<double>(limits::cells)) {
    return failure("A grid of ", width, "x", height, " is past the limit of ", format_count(limits::cells), " cells.");
  }
  return Shape{.width = static_cast<int>(width), .height = static_cast<int>(height)};
}

Pattern::Pattern(Shape shape) : shape_(shape), ink_(words_for(shape)) {}

Result<Pattern> Pattern::from_cells(Shape shape, std::span<const Cell> cells) {
  Pattern pattern(shape);
  HOPFIELD_TRY(pattern.assign(cells));
  return pattern;
}

Result<> Pattern::assign(std::span<const Cell> cells) {
  if (cells.size() != size()) {
    return failure("A ", shape_.width, "x", shape_.height, " grid takes ", size(), " cells, not ", cells.size(), ".");
  }
  if (simd::pack(cells, 1, overwrite().data()) == simd::Packed::only_signs) return {};
  unknown_.resize(ink_.size());
  if (simd::pack(cells, 0, unknown_.data()) != simd::Packed::out_of_range) return {};
  const auto wrong = std::ranges::find_if(cells, [](Cell cell) { return cell < -1 || cell > 1; });
  return failure("Cell ", wrong - cells.begin(), " is ", int{*wrong}, "; cells are +1, -1 or 0.");
}

Pattern Pattern::from_planes(Shape shape, std::vector<Word> ink, std::vector<Word> unknown) {
  Pattern pattern(Shape{.width = 0, .height = 0});
  const Word last_mask = ~Word{0} >> (words_for(shape) * word_bits - shape.cells());
  ink.resize(words_for(shape));
  ink.back() &= last_mask;
  if (!unknown.empty()) {
    unknown.resize(ink.size());
    unknown.back() &= last_mask;
    for (std::size_t word = 0; word < ink.size(); ++word) ink[word] &= ~unknown[word];
  }
  pattern.shape_ = shape;
  pattern.ink_ = std::move(ink);
  pattern.unknown_ = std::move(unknown);
  return pattern;
}

void Pattern::set(std::size_t i, Cell value) {
  assert(i < size() && value >= -1 && value <= 1);
  const std::size_t word = i / word_bits;
  const Word mask = Word{1} << (i % word_bits);
  ink_[word] = (ink_[word] & ~mask) | (value > 0 ? mask : 0);
  if (value == 0) unknown_.resize(ink_.size());
  if (!unknown_.empty()) unknown_[word] = (unknown_[word] & ~mask) | (value == 0 ? mask : 0);
}

std::vector<Cell> Pattern::cells() const {
  std::vector<Cell> cells(size());
  copy_cells(cells);
  return cells;
}

void Pattern::copy_cells(std::span<Cell> cells) const {
  assert(cells.size() >= size());
  simd::unpack(*this, cells.data());
}

std::size_t Pattern::ink_count() const { return simd::count_bits(ink_); }
std::size_t Pattern::unknown_count() const { return simd::count_bits(unknown_); }

bool Pattern::operator==(const Pattern& other) const {
  if (shape_ != other.shape_ || !simd::same_words(ink_, other.ink_.data())) return false;
  if (unknown_.empty() || other.unknown_.empty()) return unknown_count() + other.unknown_count() == 0;
  return simd::same_words(unknown_, other.unknown_.data());
}

int overlap(const Pattern& a, const Pattern& b) {
  assert(a.shape() == b.shape());
  if (!a.unknown().empty() && !b.unknown().empty()) return simd::overlap_of_partial(a, b);
  const bool a_is_whole = a.unknown().empty();
  const Word* whole = (a_is_whole ? a : b).ink().data();
  int sum = 0;
  simd::overlaps({&whole, 1}, a_is_whole ? b : a, &sum);
  return sum;
}

std::size_t distance(const Pattern& a, const Pattern& b) {
  assert(a.shape() == b.shape());
  return simd::distance(a, b);
}

Pattern inverted(const Pattern& pattern) {
  std::vector<Word> ink(pattern.ink().begin(), pattern.ink().end());
  for (Word& word : ink) word = ~word;
  return Pattern::from_planes(pattern.shape(), std::move(ink), {pattern.unknown().begin(), pattern.unknown().end()});
}

Result<> check_memory_count(Shape shape, std::size_t count) {
  if (count > limits::memories) {
    return failure(format_count(count), " memories are past the limit of ", format_count(limits::memories), ".");
  }
  if (count > limits::stored_cells / shape.cells()) {
    return failure("A ", shape.width, "x", shape.height, " grid holds at most ",
                   format_count(limits::stored_cells / shape.cells()), " memories, not ", format_count(count), ".");
  }
  return {};
}

}  // namespace hopfield
