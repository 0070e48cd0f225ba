// Any fragment gives a lesson, which its own link gives again.
#include "app/document/format/link.hpp"

#include <cstdlib>

using namespace hopfield::app;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Document document = read_link({reinterpret_cast<const char*>(data), size}).document;
  if (document.shape.cells() > 10'000) return 0;
  const auto link = write_link(document, preset_document(document.preset));
  if (link && !(read_link(*link).document == document)) std::abort();
  return 0;
}
