#include "formats/binary/array.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "formats/collector.hpp"

namespace hopfield {
namespace {

struct Dimension {
  std::size_t length = 1;
  /// In bytes.
  std::size_t stride = 0;
};

double half_float(std::uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10U & 31U);
  const int digits = static_cast<int>(bits & 1023U) + (exponent == 0 ? 0 : 1024);
  const double size = exponent == 31 ? HUGE_VAL : std::ldexp(digits, std::max(exponent, 1) - 25);
  return bits >> 15U != 0 ? -size : size;
}

class ArrayParser final : public TableParser {
 public:
  ArrayParser(Array array, Dimension blocks, Dimension rows, Dimension columns, bool with_weights)
      : TableParser(with_weights), array_(std::move(array)), blocks_(blocks), rows_(rows), columns_(columns) {
    table.sheet.variable = array_.name;
    table.sheet.nested = true;
  }

  [[nodiscard]] double progress() const override {
    return static_cast<double>(row_) / static_cast<double>(blocks_.length * rows_.length);
  }

 private:
  void rewind() override { row_ = 0; }

  /// A workspace may well hold such an array beside its patterns.
  Result<bool> give_up(const std::string& fault) {
    if (array_.name.empty()) return failure(fault);
    table.give_up(fault, blocks_.length * rows_.length * columns_.length - table.sheet.levels.size(),
                  table.greys() > 0);
    return true;
  }

  Result<bool> scan() override {
    HOPFIELD_TRY(table.reserve(blocks_.length * rows_.length * columns_.length));
    for (std::size_t left = 32768; row_ < blocks_.length * rows_.length;) {
      const std::size_t start = row_ / rows_.length * blocks_.stride + row_ % rows_.length * rows_.stride;
      for (std::size_t column = table.row_length(); column < columns_.length; ++column) {
        if (left-- == 0) return false;
        const double value = array_.value_at(start + column * columns_.stride);
        if (!std::isfinite(value))
          return give_up(join("Row ", row_ + 1, " holds NaN or infinity in column ", column + 1, "."));
        table.add(value);
      }
      HOPFIELD_TRY(table.end_row());
      if (++row_ % rows_.length == 0) table.end_block();
    }
    return true;
  }

  Array array_;
  Dimension blocks_;
  Dimension rows_;
  Dimension columns_;
  std::size_t row_ = 0;
};

}  // namespace

double Array::values() const {
  double count = 1;
  for (const double length : dimensions) count *= length;
  return count;
}

double Array::value_at(std::size_t offset) const {
  const std::uint64_t bits = unsigned_number({data.data() + offset, item_bytes}, big_endian);
  if (type == Type::unsigned_whole) return static_cast<double>(bits);
  const std::size_t spare = 64 - 8 * item_bytes;
  if (type == Type::signed_whole) return static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare);
  if (item_bytes == 2) return half_float(bits);
  return item_bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
}

StartedParser array_parser(const Array& array, bool with_weights) {
  const double values = array.values();
  if (!(values >= 1)) return failure("The array is empty.");
  if (values * static_cast<double>(array.item_bytes) > static_cast<double>(array.data.size())) {
    return failure("It is cut short or damaged: its header promises ", values, " values, but it holds ",
                   array.data.size() / array.item_bytes, ".");
  }
  if (auto picture = colour_parser(array); !picture || *picture) return picture;
  std::vector<Dimension> dimensions(array.dimensions.size());
  std::size_t stride = array.item_bytes;
  for (std::size_t step = 0; step < dimensions.size(); ++step) {
    const std::size_t i = array.column_major ? step : dimensions.size() - 1 - step;
    dimensions[i] = {.length = static_cast<std::size_t>(array.dimensions[i]), .stride = stride};
    stride *= dimensions[i].length;
  }
  std::erase_if(dimensions, [](Dimension dimension) { return dimension.length == 1; });
  if (dimensions.size() > 3)
    return failure("The array has ", dimensions.size(), " dimensions; patterns take at most 3.");
  const bool last = array.stacked_last && dimensions.size() == 3;
  dimensions.insert(dimensions.begin(), 3 - dimensions.size(), Dimension{});
  return std::make_unique<ArrayParser>(array, dimensions[last ? 2 : 0], dimensions[last ? 0 : 1],
                                       dimensions[last ? 1 : 2], with_weights);
}

}  // namespace hopfield
