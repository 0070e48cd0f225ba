#include <array>

#include "app/bindings.hpp"
#include "app/recall/page_events.hpp"
#include "bridge/outcome.hpp"

namespace hopfield::app {
namespace {

Result<Json> cue(App& app, const Json& /*args*/) { return cells_json(*app.workspace.document().drawing); }

Result<Json> result(App& app, const Json& /*args*/) {
  const Outcome* outcome = app.recall.run.result();
  return outcome != nullptr ? outcome_json(*outcome) : Json();
}

Result<Json> memories(App& app, const Json& /*args*/) {
  // A byte for each cell, all at once, must fit in the heap beside everything else.
  constexpr std::size_t most_cells = std::size_t{96} << 20;
  const Document& document = app.workspace.document();
  if (document.memories.size() * document.shape.cells() > most_cells) {
    return failure("memories() lists at most ", format_count(most_cells), " cells; getState() has them all, packed.");
  }
  Json list = Json::array();
  for (const Memory& memory : document.memories) {
    Json& entry = list.emplace_back();
    entry["name"] = memory.name;
    entry["width"] = document.shape.width;
    entry["height"] = document.shape.height;
    entry["cells"] = cells_json(*memory.pattern);
  }
  return list;
}

Result<Json> undo(App& app, const Json& /*args*/) {
  app.workspace.undo();
  return Json();
}

Result<Json> redo(App& app, const Json& /*args*/) {
  app.workspace.redo();
  return Json();
}

HostRequest event(std::string name, const Json& detail) {
  return {.kind = "event", .name = std::move(name), .body = json_text(detail)};
}

}  // namespace

std::span<const PageCall> recall_bindings() {
  static constexpr auto calls = std::to_array<PageCall>(
      {{"cue", cue}, {"result", result}, {"memories", memories}, {"undo", undo}, {"redo", redo}});
  return calls;
}

HostRequest memorized_event(const Document& document, std::size_t index) {
  Json detail;
  detail["index"] = index;
  detail["name"] = document.memories[index].name;
  return event("memorized", detail);
}

HostRequest recalled_event(const Outcome& outcome, const Document& document) {
  Json detail = outcome_summary_json(outcome);
  const bool named = outcome.match && outcome.match->index;
  detail["name"] = named ? Json(document.memories[*outcome.match->index].name) : Json();
  return event("recalled", detail);
}

}  // namespace hopfield::app
