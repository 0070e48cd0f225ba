// Cells are joined into the text directly: passing megabytes through Json would stall the page.
#include "app/document/format/document_writer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/document/format/common.hpp"
#include "app/document/format/encoding.hpp"
#include "bridge/json.hpp"
#include "hopfield/limits.hpp"

namespace hopfield::app {
namespace {

constexpr std::size_t part_bytes = std::size_t{256} << 10;

std::string cells_member(const Pattern& pattern) {
  return join(R"("cells":")", to_base64(pattern_bytes(pattern)), '"');
}

std::string shape_members(Shape shape) { return join(R"("width":)", shape.width, R"(,"height":)", shape.height); }

std::string points_text(std::string_view name, const std::vector<double>& numbers) {
  std::string text;
  for (const double number : numbers) text += join(text.empty() ? "" : ",", format_exact(number));
  return join(",\n\"", name, "\":[", text, ']');
}

std::string settings_text(Document document) {
  std::string text;
  for (const Section& section : sections_of(document)) {
    Json values = Json::object();
    for (const Setting& setting : section.settings) values[setting.name] = setting_json(setting);
    text += join(text.empty() ? "" : ",", "\n\"", section.name, "\":", json_text(values));
  }
  return join(",\n\"settings\":{", text, '}');
}

std::string head_text(const Document& document) {
  std::string text = join(R"({"format":")", format_name, R"(","version":)", format_version, ',',
                          shape_members(document.shape), settings_text(document));
  text += join(",\n", R"("drawing":{"sample":)", document.drawing_is_sample ? "true," : "false,",
               cells_member(*document.drawing), '}');
  text += points_text("cities", document.views.cities);
  text += points_text("starts", document.views.starts);
  if (const SharedPattern& signal = document.views.signal) {
    text += join(",\n\"signal\":{", shape_members(signal->shape()), ',', cells_member(*signal), '}');
  }
  return text;
}

}  // namespace

DocumentParts::DocumentParts(Document document) : document_(std::move(document)) {
  if (document_.network.weights) weight_rows_ = neurons_of_weights(document_.network.weights->size()).value_or(0);
  const std::size_t pattern_size = plane_bytes(document_.shape) + limits::name_bytes;
  parts_.push_back({.kind = Kind::head, .begin = 0, .end = 0, .last = true});
  add_list(Kind::memories, document_.memories.size(), pattern_size);
  add_list(Kind::cues, document_.cues.size(), pattern_size);
  add_list(Kind::weights, weight_rows_, (weight_rows_ + 1) * sizeof(double));
}

void DocumentParts::add_list(Kind kind, std::size_t items, std::size_t item_bytes) {
  std::size_t begin = 0;
  do {
    const std::size_t end = std::min(items, begin + part_bytes / item_bytes);
    parts_.push_back({.kind = kind, .begin = begin, .end = end, .last = end == items});
    begin = end;
  } while (begin < items);
}

const std::vector<Memory>& DocumentParts::patterns(Kind kind) const {
  return kind == Kind::cues ? document_.cues : document_.memories;
}

std::string DocumentParts::item_text(Kind kind, std::size_t item) const {
  if (kind == Kind::weights) {
    const auto* row = reinterpret_cast<const char*>(document_.network.weights->data() + item * weight_rows_);
    return join('"', to_base64({row, weight_rows_ * sizeof(double)}), '"');
  }
  const Memory& memory = patterns(kind)[item];
  return join(R"({"name":)", json_text(clipped(memory.name, limits::name_bytes)), ',', cells_member(*memory.pattern),
              '}');
}

std::string DocumentParts::text(std::size_t index) const {
  constexpr auto list_names = std::to_array<std::string_view>({"", "memories", "cues", "weights"});
  const Part& part = parts_[index];
  if (part.kind == Kind::head) return head_text(document_);
  std::string text = part.begin == 0 ? join(",\n\"", list_names[std::to_underlying(part.kind)], "\":[") : "";
  for (std::size_t item = part.begin; item < part.end; ++item) {
    text += item == 0 ? "\n" : ",\n";
    text += item_text(part.kind, item);
  }
  if (part.last) text += part.kind == Kind::weights ? "]}\n" : "]";
  return text;
}

std::optional<std::size_t> DocumentParts::find_in(const DocumentParts& earlier, std::size_t index) const {
  const Part& part = parts_[index];
  const auto found = std::ranges::find(earlier.parts_, part);
  if (part.kind == Kind::head || found == earlier.parts_.end()) return std::nullopt;
  const auto items = [&part](const DocumentParts& parts) {
    return std::span(parts.patterns(part.kind)).subspan(part.begin, part.end - part.begin);
  };
  const bool same = part.kind == Kind::weights ? document_.network.weights == earlier.document_.network.weights
                                               : std::ranges::equal(items(*this), items(earlier));
  if (!same) return std::nullopt;
  return found - earlier.parts_.begin();
}

std::string document_text(const Document& document) {
  const DocumentParts parts(document);
  std::string text;
  for (std::size_t index = 0; index < parts.size(); ++index) text += parts.text(index);
  return text;
}

}  // namespace hopfield::app
