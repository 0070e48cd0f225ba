// NumPy's .npy: a Python dictionary that describes the array, then its bytes.
#include "formats/binary/array.hpp"
#include "formats/text/tokens.hpp"

namespace hopfield {
namespace {

/// The text that follows `key` in the dictionary.
std::string_view entry(std::string_view header, std::string_view key) {
  const std::size_t at = header.find(key);
  return at == std::string_view::npos ? "" : trimmed(header.substr(at + key.size()), "'\": ");
}

Result<> read_type(std::string_view description, Array& array) {
  description = description.substr(0, description.find_first_of("'\""));
  const std::string_view code = slice(description, 1);
  if (!is_one_of(code, "b1 u1 u2 u4 u8 i1 i2 i4 i8 f2 f4 f8") || code[0] < 'a') {
    return failure("The array's type, ", in_quotes(description), ", is not a plain number. Save it with astype(int).");
  }
  array.big_endian = description[0] == '>';
  array.set_type(code);
  return {};
}

}  // namespace

Result<Array> numpy_array(std::string_view bytes) {
  const auto damaged = failure("Its NumPy header is cut short or damaged.");
  const std::size_t length_bytes = slice(bytes, 6, 1) == "\x01" ? 2 : 4;
  const std::uint64_t length = unsigned_number(slice(bytes, 8, length_bytes), false);
  if (length > 65536 || 8 + length_bytes + length > bytes.size()) return damaged;
  const std::string_view header = slice(bytes, 8 + length_bytes, length);
  const std::string_view shape = entry(header, "shape");
  if (!shape.starts_with('(') || !shape.contains(')')) return damaged;

  Array array;
  array.data = slice(bytes, 8 + length_bytes + length);
  array.column_major = entry(header, "fortran_order").starts_with("True");
  HOPFIELD_TRY(read_type(entry(header, "descr"), array));
  for (const std::string_view piece : split(shape.substr(1, shape.find(')') - 1), ',')) {
    // Python 2 wrote long integers with an L.
    const std::string_view digits = trimmed(piece, " L");
    if (digits.find_first_not_of("0123456789") != std::string_view::npos) return damaged;
    if (!digits.empty()) array.dimensions.push_back(plain_number(digits).value_or(0));
  }
  return array;
}

StartedParser numpy_parser(std::string_view bytes, bool with_weights) {
  const auto array = numpy_array(bytes);
  HOPFIELD_TRY(array);
  return array_parser(*array, with_weights);
}

}  // namespace hopfield
