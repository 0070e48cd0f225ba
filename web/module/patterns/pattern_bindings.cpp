#include <algorithm>
#include <array>
#include <functional>

#include "hopfield/alignment.hpp"
#include "hopfield/damage.hpp"
#include "hopfield/formats/conversion.hpp"
#include "hopfield/formats/writing.hpp"
#include "hopfield/gallery.hpp"
#include "hopfield/generators.hpp"
#include "hopfield/resize.hpp"
#include "module/dispatch.hpp"

namespace hopfield::js {
namespace {

constexpr auto size_keys = std::to_array<std::string_view>({"width", "height"});
constexpr auto file_keys = std::to_array<std::string_view>({"width", "height", "name"});
constexpr auto damage_kinds = std::to_array<Choice>({{"flip", ""}, {"redraw", ""}, {"hide", ""}, {"invert", ""}});
constexpr auto regions =
    std::to_array<Choice>({{"bottom", ""}, {"top", ""}, {"left", ""}, {"right", ""}, {"centre", ""}});
constexpr auto generators =
    std::to_array<Choice>({{"random", ""}, {"biased", ""}, {"sparse", ""}, {"checkerboard", ""}});
constexpr auto notations = std::to_array<Choice>({{"list", ""}, {"bits", ""}, {"art", ""}});
constexpr auto changes = std::to_array<std::string_view>({"none", "shifted", "rescaled"});

Setting row(std::string_view name, Setting::Field field, double max, bool applies = true) {
  return {.name = name, .label = {}, .help = {}, .field = field, .max = max, .applies = applies};
}

template <class Enum>
Setting choice_row(std::string_view name, Enum& value, std::span<const Choice> choices, bool applies = true) {
  return {.name = name, .label = {}, .help = {}, .field = choice_field(value), .choices = choices, .applies = applies};
}

/// Reads the options into the rows that `rows` makes, and returns their width and height.
Result<Shape> read_options(const Json& args, const std::function<Settings()>& rows = [] { return Settings{}; }) {
  const Json& options = member(args, "options");
  HOPFIELD_TRY(read_settings(rows(), options, size_keys));
  HOPFIELD_TRY(check_applicable(rows(), options));
  return read_shape(options);
}

Result<Pattern> read_pattern(const Json& args, const Result<Shape>& shape) {
  HOPFIELD_TRY(shape);
  return read_cells(member(args, "cells"), *shape);
}

Result<std::vector<SharedPattern>> read_list(const Json& args, const Result<Shape>& shape) {
  HOPFIELD_TRY(shape);
  const Json& list = member(args, "patterns");
  if (!list.is_array() || list.empty()) return failure("The patterns must be an array with at least one in it.");
  HOPFIELD_TRY(check_memory_count(*shape, list.size()));
  std::vector<SharedPattern> patterns;
  for (const Json& cells : list) {
    auto pattern = read_cells(cells, *shape);
    HOPFIELD_TRY(pattern);
    patterns.push_back(share(std::move(*pattern)));
  }
  return patterns;
}

Result<Json> read_file(const Json& args) {
  const auto bytes = read_bytes(member(args, "bytes"), "The file's bytes");
  HOPFIELD_TRY(bytes);
  const Json& given = member(args, "options");
  ImportOptions options;
  HOPFIELD_TRY(read_settings(settings_of(options), given, file_keys));
  const auto name =
      member(given, "name").is_null() ? Result<std::string>() : read_string(member(given, "name"), "name");
  HOPFIELD_TRY(name);
  std::optional<Shape> shape;
  if (!member(given, "width").is_null() || !member(given, "height").is_null()) {
    const auto read = read_shape(given);
    HOPFIELD_TRY(read);
    shape = *read;
  }
  const auto file = read_pattern_file(*bytes, *name, shape, options);
  HOPFIELD_TRY(file);
  shape = file->patterns.front().pattern->shape();
  HOPFIELD_TRY(check_room(file->patterns.size() * shape->cells()));
  Json result;
  result["width"] = shape->width;
  result["height"] = shape->height;
  for (const Memory& memory : file->patterns) {
    result["patterns"].push_back(cells_json(*memory.pattern));
    result["names"].push_back(memory.name);
  }
  for (const std::string& item : file->skipped.items()) result["skipped"].push_back(item);
  if (!file->warning.empty()) result["warning"] = file->warning;
  return result;
}

Result<Json> write_patterns(const Json& args) {
  const auto patterns = read_list(args, read_options(args));
  HOPFIELD_TRY(patterns);
  const Json& names = member(args, "names");
  if (!names.is_null() && (!names.is_array() || names.size() != patterns->size()))
    return failure("names must hold one name for each pattern.");
  std::vector<Memory> named;
  for (const SharedPattern& pattern : *patterns) {
    const auto name =
        names.is_null() ? join("Pattern ", named.size() + 1) : read_string(names[named.size()], "Each name");
    HOPFIELD_TRY(name);
    named.push_back({.name = *name, .pattern = pattern});
  }
  auto writing = patterns_csv(std::move(named));
  HOPFIELD_TRY(writing);
  // Bytes in parts, since one string would be copied several times on its way out.
  Json parts;
  while (!writing->done()) {
    while (!writing->done() && writing->waiting_bytes() < 200'000) writing->advance();
    const std::string part = writing->take();
    parts.push_back(bytes_json({reinterpret_cast<const std::uint8_t*>(part.data()), part.size()}));
  }
  return parts;
}

Result<Json> write_state(const Json& args) {
  Notation notation = Notation::list;
  const auto state =
      read_pattern(args, read_options(args, [&] { return Settings{choice_row("notation", notation, notations)}; }));
  HOPFIELD_TRY(state);
  return state_text(*state, notation);
}

Result<Json> damage(const Json& args) {
  enum class Kind : std::uint8_t { flip, redraw, hide, invert } kind = Kind::flip;
  Region region = Region::bottom;
  double portion = -1;
  int count = -1;
  std::uint32_t seed = 1;
  const auto pattern =
      read_pattern(args, read_options(args, [&] {
                     const bool random = kind == Kind::flip || kind == Kind::redraw;
                     return Settings{choice_row("kind", kind, damage_kinds),
                                     choice_row("region", region, regions, kind == Kind::hide),
                                     row("share", &portion, 1, kind != Kind::invert && count < 0),
                                     row("count", &count, INT32_MAX, random), row("seed", &seed, UINT32_MAX, random)};
                   }));
  HOPFIELD_TRY(pattern);
  if (kind == Kind::invert) return cells_json(inverted(*pattern));
  if (kind == Kind::hide) return cells_json(hidden(*pattern, region, portion < 0 ? 0.5 : portion));
  const std::size_t cells = count >= 0 ? count : share_of(pattern->shape(), portion < 0 ? 0.1 : portion);
  if (cells > pattern->size()) return failure("count is ", cells, ", but there are only ", pattern->size(), " cells.");
  Random random(seed);
  return cells_json(kind == Kind::flip ? flipped(*pattern, cells, random) : redrawn(*pattern, cells, random));
}

Result<Json> generate(const Json& args) {
  enum class Kind : std::uint8_t { random, biased, sparse, checkerboard } kind = Kind::random;
  double ink = 0.1;
  std::uint32_t seed = 1;
  const auto shape = read_options(args, [&] {
    return Settings{choice_row("kind", kind, generators),
                    row("ink", &ink, 1, kind == Kind::biased || kind == Kind::sparse),
                    row("seed", &seed, UINT32_MAX, kind != Kind::checkerboard)};
  });
  HOPFIELD_TRY(shape);
  Random random(seed);
  if (kind == Kind::checkerboard) return cells_json(checkerboard(*shape));
  if (kind == Kind::random) return cells_json(random_pattern(*shape, random));
  return cells_json(kind == Kind::biased ? biased_pattern(*shape, ink, random) : sparse_pattern(*shape, ink, random));
}

Result<Json> mix(const Json& args) {
  const auto patterns = read_list(args, read_options(args));
  HOPFIELD_TRY(patterns);
  return cells_json(mixed(*patterns));
}

Result<Json> resize(const Json& args) {
  const auto pattern = read_pattern(args, read_options(args));
  HOPFIELD_TRY(pattern);
  const auto shape = read_shape(member(args, "to"));
  HOPFIELD_TRY(shape);
  return cells_json(resized(*pattern, *shape));
}

Result<Json> align_cue(const Json& args) {
  const auto cue = read_pattern(args, read_options(args));
  HOPFIELD_TRY(cue);
  const auto memories = read_list(args, cue->shape());
  HOPFIELD_TRY(memories);
  const AlignedCue aligned = align(*cue, *memories);
  Json result;
  result["cue"] = cells_json(aligned.cue);
  result["change"] = changes[static_cast<std::size_t>(aligned.change)];
  result["right"] = aligned.right;
  result["down"] = aligned.down;
  return result;
}

Result<Json> built_in(const Json& args) {
  const auto shape = read_options(args);
  HOPFIELD_TRY(shape);
  const auto name = read_string(member(args, "name"), "name");
  HOPFIELD_TRY(name);
  const auto pattern = name->size() == 1 ? glyph(name->front(), *shape) : picture(*name, *shape);
  if (!pattern) return failure("There is no built-in pattern ", in_quotes(*name), "; gallery() lists them.");
  return cells_json(*pattern);
}

Result<Json> gallery(const Json& /*args*/) {
  Json result;
  for (const char name : glyph_names) result["glyphs"].push_back(join(name));
  for (const std::string_view name : face_names()) result["faces"].push_back(name);
  for (const std::string_view name : scene_names()) result["scenes"].push_back(name);
  return result;
}

constexpr auto calls = std::to_array<Call>({{"readPatterns", read_file},
                                            {"writePatterns", write_patterns},
                                            {"stateText", write_state},
                                            {"damage", damage},
                                            {"generate", generate},
                                            {"mix", mix},
                                            {"resize", resize},
                                            {"align", align_cue},
                                            {"builtIn", built_in},
                                            {"gallery", gallery}});

}  // namespace

Calls pattern_calls() { return calls; }

}  // namespace hopfield::js
