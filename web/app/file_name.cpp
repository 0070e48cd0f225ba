#include "app/file_name.hpp"

#include <cctype>

#include "hopfield/text.hpp"

namespace hopfield::app {

std::string file_stem(std::string_view title) {
  // File systems take 255 bytes.
  constexpr std::size_t most_bytes = 120;
  std::string stem;
  bool is_letter = false;
  for (const unsigned char byte : clipped(title, most_bytes)) {
    // In UTF-8, C2 and E2 begin punctuation and symbols, and 80 to BF go on with a character.
    if (byte < 0x80) is_letter = std::isalnum(byte) != 0;
    if (byte >= 0xC0) is_letter = byte != 0xC2 && byte != 0xE2;
    if (is_letter) {
      stem += static_cast<char>(std::tolower(byte));
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "hopfield" : stem;
}

}  // namespace hopfield::app
