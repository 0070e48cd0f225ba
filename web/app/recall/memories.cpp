#include "app/recall/memories.hpp"

#include <algorithm>
#include <cassert>

#include "app/recall/invitation.hpp"
#include "app/recall/names.hpp"
#include "bridge/json.hpp"
#include "hopfield/gallery.hpp"
#include "hopfield/limits.hpp"

namespace hopfield::app {
namespace {

const Memory* find_pattern(const std::vector<Memory>& list, const Pattern& pattern) {
  const auto found = std::ranges::find_if(list, [&](const Memory& memory) { return *memory.pattern == pattern; });
  return found == list.end() ? nullptr : &*found;
}

std::string name_for_drawing(const Document& document) {
  if (const Memory* cue = find_pattern(document.cues, *document.drawing)) return cue->name;
  const std::optional<char> letter = glyph_name(*document.drawing);
  return letter ? std::string(1, *letter) : "Drawing";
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
  const std::vector<Memory>& named = workspace.document().*list;
  assert(index < named.size());
  if (name != named[index].name && std::ranges::count(named, name, &Memory::name) > 0)
    return workspace.report(join("Another pattern is already named ", in_quotes(name), "."));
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

void memorize(Workspace& workspace) {
  Document next = workspace.document();
  const Pattern& drawing = *next.drawing;
  if (const std::size_t unknown = drawing.unknown_count(); unknown > 0) {
    return workspace.report(
        join("A memory cannot have unknown cells, and the drawing has ", format_count(unknown),
             workspace.presentation.locks(Control::tools) ? "." : ". Draw or erase over them first."));
  }
  // The textbook rules store whatever they are given; in a dense memory a copy would outvote its neighbours.
  const Memory* twin = find_pattern(next.memories, drawing);
  if (!rule_info(next.network.rule).has_weights) {
    if (twin != nullptr) return workspace.announce(join("This drawing is already stored as ", twin->name, "."));
    if (drawing.ink_count() == 0) return workspace.announce("The drawing is empty, so there is nothing to memorize.");
  }
  if (!workspace.succeeded(check_memory_count(next.shape, next.memories.size() + 1))) return;

  const std::string remark = twin != nullptr            ? join(", a second copy of ", twin->name)
                             : drawing.ink_count() == 0 ? ", which is empty"
                                                        : "";
  next.memories.push_back({.name = name_for_drawing(next), .pattern = next.drawing});
  make_names_distinct(next.memories, next.memories.size() - 1);
  std::string sentence =
      join("Memorized as ", next.memories.back().name, remark, ". ", invitation_to_test(workspace.presentation));
  store(workspace, std::move(next), std::move(sentence));
}

void store_glyphs(Workspace& workspace, std::string_view names) {
  Document next = workspace.document();
  if (!workspace.succeeded(check_memory_count(next.shape, next.memories.size() + names.size()))) return;
  const std::size_t before = next.memories.size();
  for (const char name : names) {
    auto pattern = glyph(name, next.shape);
    if (!pattern || find_pattern(next.memories, *pattern) != nullptr) continue;
    next.memories.push_back({.name = std::string(1, name), .pattern = share(*std::move(pattern))});
  }
  make_names_distinct(next.memories, before);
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
  if (workspace.edit(std::move(next))) workspace.announce("Cleared every cue. Undo brings them back.");
}

void forget(Workspace& workspace, std::size_t index) { remove_from(workspace, &Document::memories, index); }
void remove_cue(Workspace& workspace, std::size_t index) { remove_from(workspace, &Document::cues, index); }

void forget_all(Workspace& workspace) {
  if (workspace.edit([](Document& next) { next.memories.clear(); }))
    workspace.announce("Forgot every memory. Undo brings them back.");
}

}  // namespace hopfield::app
