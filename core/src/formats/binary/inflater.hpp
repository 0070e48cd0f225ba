#pragma once

#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace hopfield {

/// Unpacks a deflated stream a slice at a time, and never further than it is asked to.
class Inflater {
 public:
  enum class Wrapper : std::uint8_t { zlib, gzip };

  Inflater(std::string_view packed, Wrapper wrapper) {
    stream_.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream_.avail_in = static_cast<uInt>(packed.size());
    inflateInit2(&stream_, wrapper == Wrapper::gzip ? MAX_WBITS + 16 : MAX_WBITS);
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  /// Grows `bytes` towards `size`. False if the stream is damaged or ends too soon.
  [[nodiscard]] bool fill(std::string& bytes, std::size_t size) {
    const std::size_t had = bytes.size();
    bytes.resize(std::min(size, had + 262144));
    stream_.next_out = reinterpret_cast<Bytef*>(bytes.data() + had);
    stream_.avail_out = static_cast<uInt>(bytes.size() - had);
    return bytes.size() == had || (inflate(&stream_, Z_NO_FLUSH) >= 0 && stream_.avail_out == 0);
  }

  /// Whether nothing follows what has been unpacked, and its checksum is right.
  [[nodiscard]] bool ends_here() {
    stream_.next_out = &spare_;
    stream_.avail_out = 1;
    return inflate(&stream_, Z_NO_FLUSH) == Z_STREAM_END && stream_.avail_out == 1 && stream_.avail_in == 0;
  }

 private:
  z_stream stream_{};
  Bytef spare_ = 0;
};

}  // namespace hopfield
