#include "hopfield/compression.hpp"

#include <zlib.h>

namespace hopfield {
namespace {

using Codec = int (*)(Bytef* out, uLongf* out_size, const Bytef* in, uLong in_size);

std::optional<std::string> transformed(Codec codec, std::string_view input, std::size_t most) {
  std::string output(most, '\0');
  uLongf size = most;
  const int status =
      codec(reinterpret_cast<Bytef*>(output.data()), &size, reinterpret_cast<const Bytef*>(input.data()), input.size());
  if (status != Z_OK) return std::nullopt;
  output.resize(size);
  return output;
}

}  // namespace

std::optional<std::string> deflated(std::string_view bytes, std::size_t most) {
  return transformed(compress, bytes, most);
}

std::optional<std::string> inflated(std::string_view stream, std::size_t most) {
  return transformed(uncompress, stream, most);
}

}  // namespace hopfield
