// Any bytes are read or refused, and what is read opens again unchanged once exported.
// The seeds decide which format a run explores.
#include <algorithm>
#include <cstdlib>

#include "hopfield/formats/conversion.hpp"
#include "hopfield/formats/selection.hpp"
#include "hopfield/formats/writing.hpp"

using namespace hopfield;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Reading reading({data, size}, "fuzz", true);
  reading.finish();
  if (!reading.result()) return 0;
  const std::vector<Sheet>& sheets = *reading.result();
  const std::vector<bool> taken = usual_sheets(sheets, {});
  const Sheet& sheet = sheets.at(std::ranges::find(taken, true) - taken.begin());
  if (sheet.levels.size() > 20'000) return 0;
  std::vector<Shape> shapes = possible_shapes(sheet);
  if (const auto evident = evident_shape(sheet)) shapes.push_back(*evident);
  if (shapes.empty()) return 0;

  const ImportOptions options{.order = size % 2 == 0 ? Order::rows : Order::columns,
                              .arrangement = static_cast<Placement>(size / 7 % 4),
                              .transpose = size % 3 == 0,
                              .dither = size % 5 == 0};
  const auto patterns = read_patterns({data, size}, "fuzz", shapes[size / 2 % shapes.size()], options);
  if (!patterns) return 0;
  auto csv = patterns_csv(*patterns);
  csv->finish();
  const std::string text = csv->take();
  const auto again = read_patterns({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
  if (!again || *again != *patterns) std::abort();
  return 0;
}
