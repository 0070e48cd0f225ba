// MNIST's idx: a type, the lengths of the dimensions, then big-endian values.
#include "formats/binary/array.hpp"

namespace hopfield {

StartedParser idx_parser(std::string_view bytes, bool with_weights) {
  // By the type's number, from 8.
  constexpr std::string_view types = "u1i1  i2i4f4f8";
  const std::size_t dimensions = static_cast<std::uint8_t>(bytes[3]);
  if (dimensions == 1) return failure("It is an idx file of labels. Open the one that holds the images.");
  Array array;
  array.set_type(types.substr(2 * (bytes[2] - 8), 2));
  array.big_endian = true;
  array.data = slice(bytes, 4 + 4 * dimensions);
  for (std::size_t i = 1; i <= dimensions; ++i)
    array.dimensions.push_back(static_cast<double>(unsigned_number(slice(bytes, 4 * i, 4), true)));
  return array_parser(array, with_weights);
}

}  // namespace hopfield
