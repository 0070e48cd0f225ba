// Any text is read or refused, and what is read survives being saved and opened.
#include <cstdlib>

#include "app/document/format/document_reader.hpp"
#include "app/document/format/document_writer.hpp"

using namespace hopfield::app;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto document = read_document({reinterpret_cast<const char*>(data), size});
  if (document && read_document(document_text(*document)) != *document) std::abort();
  return 0;
}
