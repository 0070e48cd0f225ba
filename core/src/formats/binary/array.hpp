#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/parser.hpp"

namespace hopfield {

/// Numbers of one type, laid out as NumPy and MATLAB store them.
struct Array {
  enum class Type : std::uint8_t { unsigned_whole, signed_whole, real };

  std::string name;
  std::string_view data;
  Type type = Type::real;
  std::size_t item_bytes = 8;
  bool big_endian = false;
  /// Doubles, since a header may claim any size.
  std::vector<double> dimensions;
  /// Whether the first index runs fastest.
  bool column_major = false;
  /// Whether the last of three dimensions counts the patterns, rather than the first.
  bool stacked_last = false;

  [[nodiscard]] double values() const;
  /// `offset` is in bytes.
  [[nodiscard]] double value_at(std::size_t offset) const;
  /// From NumPy's code for a type, such as "i2" or "f8".
  void set_type(std::string_view code) {
    type = code[0] == 'f' ? Type::real : code[0] == 'i' ? Type::signed_whole : Type::unsigned_whole;
    item_bytes = code[1] - '0';
  }
};

/// What an .npy file holds.
Result<Array> numpy_array(std::string_view bytes);
StartedParser array_parser(const Array& array, bool with_weights);
/// Null unless the array, whose data must be whole, is one picture in colour.
StartedParser colour_parser(const Array& array);

}  // namespace hopfield
