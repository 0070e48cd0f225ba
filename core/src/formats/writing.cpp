#include "hopfield/formats/writing.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "formats/fields.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

constexpr std::size_t cells_in_piece = 8192;

std::string cell_heading(Shape shape, std::size_t cell) {
  return join(",r", cell / shape.width + 1, "c", cell % shape.width + 1);
}

double csv_bytes(std::span<const Memory> patterns) {
  const Shape shape = patterns.front().pattern->shape();
  auto bytes = static_cast<double>(shape.cells() * cell_heading(shape, shape.cells() - 1).size());
  for (const Memory& memory : patterns)
    bytes += static_cast<double>(text_field(memory.name).size() + 2 + 3 * shape.cells() - memory.pattern->ink_count());
  return bytes;
}

}  // namespace

void Writing::advance() {
  for (const std::size_t enough = text_.size() + 8192; !done() && text_.size() < enough;) piece_(next_++, text_);
}

Result<Writing> patterns_csv(std::vector<Memory> patterns) {
  if (patterns.empty()) return failure("There are no patterns to export.");
  if (csv_bytes(patterns) > limits::file_bytes)
    return failure(
        "As CSV these patterns would be past the limit of 64 MB, and would not open again. Use Save instead.");
  const Shape shape = patterns.front().pattern->shape();
  const std::size_t parts = (shape.cells() + cells_in_piece - 1) / cells_in_piece;
  const std::size_t pieces = parts * (patterns.size() + 1);
  // With no -1 in the file, 0 would be read back as paper.
  const bool has_paper = std::ranges::any_of(patterns, [&](const Memory& memory) {
    return memory.pattern->ink_count() + memory.pattern->unknown_count() < shape.cells();
  });
  const bool ascii = std::ranges::all_of(patterns, is_ascii, &Memory::name);
  return Writing(pieces, [=, rows = std::move(patterns)](std::size_t piece, std::string& text) {
    const Memory* row = piece < parts ? nullptr : &rows[piece / parts - 1];
    const std::size_t first = piece % parts * cells_in_piece;
    const std::size_t end = std::min(first + cells_in_piece, shape.cells());
    if (piece == 0 && !ascii) text += byte_order_mark;
    if (first == 0) text += row == nullptr ? "name" : text_field(row->name);
    for (std::size_t i = first; i < end && row == nullptr; ++i) text += cell_heading(shape, i);
    for (std::size_t i = first; i < end && row != nullptr; ++i) {
      const Cell cell = (*row->pattern)[i];
      text += ',';
      if (cell < 0) text += '-';
      text += cell != 0 ? '1' : has_paper ? '0' : '?';
    }
    if (end == shape.cells()) text += "\r\n";
  });
}

Result<Writing> weights_csv(const SharedNetwork& network) {
  const std::size_t neurons = network->shape().cells();
  if (neurons > limits::matrix_neurons) {
    return failure("Weights are exported for up to ", format_count(limits::matrix_neurons),
                   " neurons, and this network has ", format_count(neurons), ".");
  }
  std::vector<std::uint32_t> all(neurons);
  std::iota(all.begin(), all.end(), 0);
  // Most rules give few distinct weights, and printing one exactly is slow.
  std::vector<std::pair<double, std::string>> printed(251, {0, "0"});
  constexpr std::size_t weights_in_piece = 256;
  const std::size_t parts = (neurons + weights_in_piece - 1) / weights_in_piece;
  return Writing(neurons * parts, [=, weights = std::vector<double>()](std::size_t piece, std::string& text) mutable {
    const std::size_t first = piece % parts * weights_in_piece;
    if (first == 0) weights = network->weights({&all[piece / parts], 1}, all);
    for (std::size_t i = first; i < std::min(first + weights_in_piece, neurons); ++i) {
      auto& [value, digits] = printed[std::bit_cast<std::uint64_t>(weights[i]) % printed.size()];
      if (value != weights[i]) digits = format_exact(value = weights[i]);
      text.append(digits).append(i + 1 < neurons ? "," : "\r\n");
    }
  });
}

std::string state_text(const Pattern& state, Notation notation) {
  const Shape shape = state.shape();
  const bool nested = shape.height > 1;
  std::string text = notation != Notation::list ? "" : nested ? "[[" : "[";
  for (std::size_t i = 0; i < state.size(); ++i) {
    const bool starts_row = i > 0 && i % shape.width == 0;
    if (notation == Notation::list) {
      if (i > 0) text += starts_row ? "], [" : ", ";
      text += state[i] == 0 ? "0" : state[i] > 0 ? "1" : "-1";
    } else {
      if (starts_row && notation == Notation::art) text += '\n';
      text += (notation == Notation::art ? ".?#" : "0?1")[state[i] + 1];
    }
  }
  return text + (notation != Notation::list ? "" : nested ? "]]" : "]");
}

}  // namespace hopfield
