#include "app/recall/memories.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "bridge/json.hpp"
#include "hopfield/alignment.hpp"
#include "hopfield/gallery.hpp"
#include "hopfield/limits.hpp"

namespace hopfield::app {
namespace {

const Memory* stored_as(const Document& document, const Pattern& pattern) {
  const auto found =
      std::ranges::find_if(document.memories, [&](const Memory& memory) { return *memory.pattern == pattern; });
  return found == document.memories.end() ? nullptr : &*found;
}

double ink_cosine(const Pattern& a, const Pattern& b) {
  const auto ink_a = static_cast<double>(a.ink_count());
  const auto ink_b = static_cast<double>(b.ink_count());
  return (ink_a + ink_b - static_cast<double>(distance(a, b))) / 2 / std::sqrt(ink_a * ink_b);
}

std::string name_for(const Pattern& drawing) {
  constexpr double least_likeness = 0.82;
  const Shape shape = drawing.shape();
  const bool could_be_a_glyph =
      std::min(shape.width, shape.height) >= 7 && shape.cells() <= 1024 && drawing.ink_count() >= 8;
  if (!could_be_a_glyph) return "Drawing";
  std::vector<SharedPattern> glyphs;
  for (const char name : glyph_names) glyphs.push_back(share(glyph(name, shape).value_or(Pattern(shape))));
  const Pattern aligned = align(drawing, glyphs).cue;
  const auto likeness = [&](const SharedPattern& candidate) { return ink_cosine(aligned, *candidate); };
  const auto best = std::ranges::max_element(glyphs, {}, likeness);
  return likeness(*best) >= least_likeness ? std::string(1, glyph_names[best - glyphs.begin()]) : "Drawing";
}

/// Makes the edit, and tells an embedding page of each memory that it adds.
void store(Workspace& workspace, Document next, std::string sentence) {
  const std::size_t before = workspace.document().memories.size();
  if (!workspace.edit(std::move(next))) return;
  workspace.announce(std::move(sentence));
  send_memorized_events(workspace, before);
}

void rename_in(Workspace& workspace, std::vector<Memory> Document::* list, std::size_t index, std::string_view name) {
  if (name.find_first_not_of(' ') == std::string_view::npos)
    return workspace.report(list == &Document::cues ? "A cue needs a name." : "A memory needs a name.");
  if (name.size() > limits::name_bytes)
    return workspace.report(join("A name can be at most ", limits::name_bytes, " bytes long."));
  assert(index < (workspace.document().*list).size());
  workspace.edit([&](Document& next) { (next.*list)[index].name = name; });
}

void remove_from(Workspace& workspace, std::vector<Memory> Document::* list, std::size_t index) {
  Document next = workspace.document();
  assert(index < (next.*list).size());
  const std::string name = (next.*list)[index].name;
  (next.*list).erase((next.*list).begin() + static_cast<std::ptrdiff_t>(index));
  if (workspace.edit(std::move(next))) workspace.announce(join("Removed ", name, ". Undo brings it back."));
}

}  // namespace

void send_memorized_events(Workspace& workspace, std::size_t first) {
  const std::vector<Memory>& memories = workspace.document().memories;
  for (std::size_t index = first; index < memories.size(); ++index) {
    const Json detail{{"index", index}, {"name", memories[index].name}};
    workspace.request({.kind = "event", .name = "memorized", .body = json_text(detail)});
  }
}

std::string unused_name(const Document& document, std::string_view name) {
  const std::string stem = join(name, " ");
  double highest = 0;
  for (const Memory& memory : document.memories) {
    if (memory.name == name) highest = std::max(highest, 1.0);
    if (memory.name.starts_with(stem))
      highest = std::max(highest, parse_number(memory.name.substr(stem.size())).value_or(0));
  }
  return highest == 0 ? std::string(name) : join(stem, std::floor(highest) + 1);
}

void memorize(Workspace& workspace) {
  Document next = workspace.document();
  const Pattern& drawing = *next.drawing;
  if (const std::size_t unknown = drawing.unknown_count(); unknown > 0) {
    return workspace.report(join("A memory cannot have unknown cells, and the drawing has ", format_count(unknown),
                                 ". Draw or erase over them first."));
  }
  // The textbook rules store whatever they are given; in a dense memory a copy would outvote its neighbours.
  const Memory* twin = stored_as(next, drawing);
  if (!rule_info(next.network.rule).has_weights) {
    if (twin != nullptr) return workspace.announce(join("This drawing is already stored as ", twin->name, "."));
    if (drawing.ink_count() == 0) return workspace.announce("The drawing is empty. Draw something to memorize.");
  }
  if (!workspace.succeeded(check_memory_count(next.shape, next.memories.size() + 1))) return;

  const std::string name = unused_name(next, name_for(drawing));
  const std::string remark = twin != nullptr            ? join(", a second copy of ", twin->name)
                             : drawing.ink_count() == 0 ? ", which is empty"
                                                        : "";
  next.memories.push_back({.name = name, .pattern = next.drawing});
  store(workspace, std::move(next),
        join("Memorized as ", name, remark, ". Add noise or draw it again, then press Recognize."));
}

void store_glyphs(Workspace& workspace, std::string_view names) {
  Document next = workspace.document();
  if (!workspace.succeeded(check_memory_count(next.shape, next.memories.size() + names.size()))) return;
  const std::size_t before = next.memories.size();
  for (const char name : names) {
    auto pattern = glyph(name, next.shape);
    if (!pattern || stored_as(next, *pattern) != nullptr) continue;
    next.memories.push_back({.name = unused_name(next, {&name, 1}), .pattern = share(*std::move(pattern))});
  }
  const std::size_t added = next.memories.size() - before;
  const std::string what = added == 1 ? next.memories.back().name : counted(added, "letter");
  store(workspace, std::move(next), added == 0 ? "That is already stored." : join("Memorized ", what, "."));
}

void rename_memory(Workspace& workspace, std::size_t index, std::string_view name) {
  rename_in(workspace, &Document::memories, index, name);
}

void rename_cue(Workspace& workspace, std::size_t index, std::string_view name) {
  rename_in(workspace, &Document::cues, index, name);
}

void clear_cues(Workspace& workspace) {
  Document next = workspace.document();
  next.cues.clear();
  if (workspace.replace(std::move(next))) workspace.announce("Cleared every cue. Undo brings them back.");
}

void forget(Workspace& workspace, std::size_t index) { remove_from(workspace, &Document::memories, index); }
void remove_cue(Workspace& workspace, std::size_t index) { remove_from(workspace, &Document::cues, index); }

void forget_all(Workspace& workspace) {
  if (workspace.edit([](Document& next) { next.memories.clear(); }))
    workspace.announce("Forgot every memory. Undo brings them back.");
}

}  // namespace hopfield::app
