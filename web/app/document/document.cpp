#include "app/document/document.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "app/document/presets.hpp"
#include "hopfield/limits.hpp"

namespace hopfield::app {
namespace {

constexpr auto damage_kinds = std::to_array<Choice>({{"flip", "Flip a share"},
                                                     {"flip-count", "Flip an exact count"},
                                                     {"redraw", "Redraw a share"},
                                                     {"hide", "Hide a region"},
                                                     {"invert", "Invert"}});
constexpr auto regions = std::to_array<Choice>(
    {{"bottom", "Bottom"}, {"top", "Top"}, {"left", "Left"}, {"right", "Right"}, {"centre", "Centre"}});

}  // namespace

bool Document::operator==(const Document& other) const {
  const auto plain_parts = [](const Document& d) {
    return std::tie(d.preset, d.view, d.lens, d.shape, d.drawing_is_sample, d.recall, d.damage, d.memories, d.cues);
  };
  return same_contents(drawing, other.drawing) && same_network(network, other.network) &&
         plain_parts(*this) == plain_parts(other) && same_views(views, other.views);
}

std::vector<SharedPattern> Document::memory_patterns() const { return patterns_of(memories); }

std::vector<SharedPattern> patterns_of(std::span<const Memory> memories) {
  std::vector<SharedPattern> patterns(memories.size());
  std::ranges::transform(memories, patterns.begin(), &Memory::pattern);
  return patterns;
}

bool same_network(NetworkOptions a, const NetworkOptions& b) {
  return same_contents(std::exchange(a.weights, b.weights), b.weights) &&
         same_contents(std::exchange(a.bias, b.bias), b.bias) && a == b;
}

Result<> check_list(const Setting& setting, Shape shape, int first) {
  if (setting.is_list() && setting.value() > limits::listed_numbers)
    return failure(setting.name, " takes at most ", format_count(limits::listed_numbers), " numbers.");
  return setting.check_fit(shape.cells(), first);
}

Result<> parse_list(const Setting& setting, std::string_view text, Shape shape) {
  std::vector<double> before = setting.numbers();
  HOPFIELD_TRY(setting.parse(text));
  Result<> fits = check_list(setting, shape);
  if (!fits) HOPFIELD_TRY(setting.set_numbers(std::move(before)));
  return fits;
}

std::string given_parts(const Document& document) {
  std::string parts;
  const auto add = [&parts](std::string_view part) { parts += join(parts.empty() ? "the " : " and the ", part); };
  if (document.network.weights) add("given weights");
  if (document.network.bias) add("biases");
  if (!document.recall.order.empty()) add("given order");
  return parts;
}

std::string regrid(Document& document, Shape shape) {
  if (std::exchange(document.shape, shape).cells() == shape.cells()) return "";
  std::string dropped = given_parts(document);
  document.network.weights = document.network.bias = nullptr;
  document.recall.order.clear();
  return dropped;
}

Settings settings_of(DamageOptions& options) {
  using enum DamageOptions::Kind;
  constexpr std::string_view other_kinds = "is for other kinds of damage";
  return {
      {.name = "kind",
       .label = "Kind of damage",
       .help = "What Damage does to the drawing.",
       .field = choice_field(options.kind),
       .choices = damage_kinds},
      {.name = "share",
       .label = "Share of cells",
       .help = "Flipping inverts these cells. Redrawing tosses a coin for each, which flips about half.",
       .field = &options.share,
       .step = 0.01,
       .applies = options.kind == flip || options.kind == redraw,
       .reason = other_kinds,
       .minor = true},
      {.name = "count",
       .label = "Cells to flip",
       .help = "Exactly this many different cells are inverted.",
       .field = &options.count,
       .max = limits::cells,
       .applies = options.kind == flip_count,
       .reason = other_kinds,
       .minor = true},
      {.name = "region",
       .label = "Region",
       .help = "Hidden cells become unknown, not paper.",
       .field = choice_field(options.region),
       .choices = regions,
       .applies = options.kind == hide,
       .reason = other_kinds,
       .minor = true},
      {.name = "hidden",
       .label = "Share hidden",
       .help = "How much of the grid the region covers.",
       .field = &options.hidden_share,
       .step = 0.05,
       .applies = options.kind == hide,
       .reason = other_kinds,
       .minor = true},
  };
}

Settings page_settings(Document& document) {
  return {
      {.name = "preset",
       .label = "Preset",
       .help = "The settings, memories and drawing to start from.",
       .field = choice_field(document.preset),
       .choices = preset_choices()},
      {.name = "view",
       .label = "View",
       .help = "The view that is open.",
       .field = choice_field(document.view),
       .choices = view_tabs},
      {.name = "lens",
       .label = "Lens",
       .help = "The picture of the network that Recall shows.",
       .field = choice_field(document.lens),
       .choices = lens_tabs},
  };
}

std::vector<Section> sections_of(Document& document) {
  std::vector<Section> sections{
      {.name = "page", .settings = page_settings(document), .prefixed = false},
      {.name = "network", .settings = settings_of(document.network), .prefixed = false},
      {.name = "recall", .settings = settings_of(document.recall, document.network), .prefixed = false},
      {.name = "damage", .settings = settings_of(document.damage)},
  };
  for (Section& section : sections_of(document.views)) sections.push_back(std::move(section));
  return sections;
}

}  // namespace hopfield::app
