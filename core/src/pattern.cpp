#include "hopfield/pattern.hpp"

#include <bit>
#include <cmath>

#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

std::size_t words_for(Shape shape) { return (shape.cells() + word_bits - 1) / word_bits; }

Word unknown_word(const Pattern& pattern, std::size_t word) {
  return pattern.unknown().empty() ? 0 : pattern.unknown()[word];
}

std::size_t count_bits(std::span<const Word> plane) {
  std::size_t count = 0;
  for (const Word word : plane) count += std::popcount(word);
  return count;
}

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
  if (cells.size() != shape.cells()) {
    return failure("A ", shape.width, "x", shape.height, " grid takes ", shape.cells(), " cells, not ", cells.size(),
                   ".");
  }
  Pattern pattern(shape);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] < -1 || cells[i] > 1) return failure("Cell ", i, " is ", int{cells[i]}, "; cells are +1, -1 or 0.");
    pattern.set(i, cells[i]);
  }
  return pattern;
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
  const std::size_t word = i / word_bits;
  const Word mask = Word{1} << (i % word_bits);
  ink_[word] = (ink_[word] & ~mask) | (value > 0 ? mask : 0);
  if (value == 0) unknown_.resize(ink_.size());
  if (!unknown_.empty()) unknown_[word] = (unknown_[word] & ~mask) | (value == 0 ? mask : 0);
}

std::vector<Cell> Pattern::cells() const {
  std::vector<Cell> cells(size());
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = (*this)[i];
  return cells;
}

std::size_t Pattern::ink_count() const { return count_bits(ink_); }
std::size_t Pattern::unknown_count() const { return count_bits(unknown_); }

bool Pattern::operator==(const Pattern& other) const { return shape_ == other.shape_ && distance(*this, other) == 0; }

int overlap(const Pattern& a, const Pattern& b) {
  int sum = static_cast<int>(a.size());
  for (std::size_t word = 0; word < a.ink().size(); ++word) {
    const Word unknown = unknown_word(a, word) | unknown_word(b, word);
    sum -= std::popcount(unknown) + 2 * std::popcount((a.ink()[word] ^ b.ink()[word]) & ~unknown);
  }
  return sum;
}

std::size_t distance(const Pattern& a, const Pattern& b) {
  std::size_t count = 0;
  for (std::size_t word = 0; word < a.ink().size(); ++word) {
    count += std::popcount((a.ink()[word] ^ b.ink()[word]) | (unknown_word(a, word) ^ unknown_word(b, word)));
  }
  return count;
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
