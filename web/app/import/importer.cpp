#include "app/import/importer.hpp"

#include <algorithm>
#include <unordered_set>

#include "app/recall/memories.hpp"
#include "bridge/json.hpp"
#include "hopfield/limits.hpp"
#include "hopfield/resize.hpp"

namespace hopfield::app {
namespace {

/// A name on one line, which a saved document gives back unchanged. The core has dropped its control characters.
std::string storable(const std::string& name) {
  std::string text = read_string(parse_json(json_text(name)).value_or(Json()), "name").value_or("");
  std::ranges::replace_if(text, [](char letter) { return std::string_view("\t\r\n").contains(letter); }, ' ');
  return std::string(clipped(text, limits::name_bytes));
}

std::size_t count_copies(const std::vector<Memory>& memories) {
  std::unordered_set<std::string_view> different;
  for (const Memory& memory : memories) {
    const std::span ink = memory.pattern->ink();
    different.emplace(reinterpret_cast<const char*>(ink.data()), ink.size_bytes());
  }
  return memories.size() - different.size();
}

/// Each of these changes `next`, and returns the sentence that says so.
Result<std::string> add_memories(const std::vector<Memory>& patterns, Document& next) {
  for (const Memory& memory : patterns) {
    if (memory.pattern->unknown_count() == 0) continue;
    return failure(in_quotes(memory.name),
                   " has unknown cells (? or a 0 among -1 and 1), which a memory cannot have. Add it as a cue.");
  }
  next.memories.insert(next.memories.end(), patterns.begin(), patterns.end());
  const std::size_t copies = count_copies(next.memories);
  return join("Added ", counted(patterns.size(), "memory", "memories"), ".",
              copies == 0 ? "" : join(" ", counted(copies, "memory repeats", "memories repeat"), " another."));
}

std::string add_cues(const std::vector<Memory>& patterns, Document& next) {
  next.cues.insert(next.cues.end(), patterns.begin(), patterns.end());
  const bool draws = next.drawing_is_sample || next.drawing->ink_count() == 0;
  if (draws) next.drawing = patterns.front().pattern;
  return join("Added ", counted(patterns.size(), "cue"),
              draws ? ". Press Recognize." : ". Pick one under the memories to try it.");
}

std::string add_weights(const Sheet& sheet, Document& next) {
  next.network.rule = Rule::custom;
  next.network.weights = sheet.weights;
  // The table is used as it stands.
  next.network.symmetric = false;
  next.network.cut = 0;
  next.network.diagonal = true;
  return join("The network now has the ", sheet.rows, "×", sheet.rows, " weights from the file.");
}

}  // namespace

Inbox& Importer::begin(Workspace& workspace) {
  // The browser has dropped its old batch itself, and a late request would stop the new one.
  inbox_.reset();
  cancel(workspace);
  workspace.report({});
  inbox_ = std::make_unique<Inbox>();
  return *inbox_;
}

void Importer::read_text(Workspace& workspace, std::string_view text) {
  cancel(workspace);
  Inbox& inbox = begin(workspace);
  inbox.expecting = false;
  if (workspace.succeeded(inbox.begin_file("Typed", text.size())))
    inbox.add_bytes({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

void Importer::cancel(Workspace& workspace) {
  if (inbox_ && inbox_->expecting) workspace.request({.kind = "filesCancelled"});
  inbox_.reset();
  plan_ = {};
  sheets_.clear();
  patterns_.clear();
  kept_.clear();
  adding_ = false;
}

void Importer::open_preview(Workspace& workspace) {
  const std::unique_ptr<Inbox> inbox = std::move(inbox_);
  if (!inbox->refusals().empty()) workspace.report(inbox->refusals());
  sheets_ = std::move(inbox->sheets);
  attention_ = !sheets_.empty();
  if (sheets_.empty()) return;
  choose(workspace, {});
  const Document& document = workspace.document();
  // Stretched onto a course's grid, the opening H and T would change the answers of its lab.
  const bool displaces_example = document.drawing_is_sample && sheets_.front().kind != Sheet::Kind::picture &&
                                 (!plan_.obstacle.empty() || plan_.grid != document.shape);
  if (!workspace.presentation.allows(Control::memories)) {
    choose(workspace, {.destination = Destination::cues});
    // Cues on another grid would take the memories with them.
    if (choices_.destination == Destination::cues && workspace.presentation.locks(Control::memories))
      choose(workspace, {.destination = Destination::cues, .grid = document.shape});
  } else if (displaces_example && document.memories == preset_document(Preset::modern).memories) {
    choose(workspace, {.destination = Destination::only_memories});
  }
}

void Importer::choose(const Workspace& workspace, const ImportChoices& choices) {
  choices_ = choices;
  const auto offered = destinations_for(sheets_, workspace.document());
  if (std::ranges::count(offered, choices_.destination) == 0) choices_.destination = offered.front();
  plan_ = plan_import(sheets_, choices_, workspace.document());
  revision_ = workspace.revision();
  patterns_.resize(std::min(patterns_.size(), plan_.count));
  made_ = part_ = place_ = 0;
  kept_.clear();
  adding_ = false;
}

void Importer::follow(Workspace& workspace) {
  if (!sheets_.empty() && revision_ != workspace.revision()) choose(workspace, choices_);
}

void Importer::make_pattern() {
  const auto& [sheet, layout] = plan_.parts[part_];
  if (made_ == patterns_.size()) patterns_.emplace_back();
  patterns_[made_++] = {.name = storable(layout.places[place_].name),
                        .pattern = share(cut_pattern(*sheet, layout, place_, choices_.options, plan_.grid))};
  if (++place_ < layout.places.size()) return;
  place_ = 0;
  ++part_;
}

bool Importer::resize_kept(const Document& document) {
  const std::size_t cues = document.cues.size();
  const std::size_t memories = choices_.destination == Destination::only_memories ? 0 : document.memories.size();
  const bool resizes = choices_.destination != Destination::signal && plan_.grid != document.shape;
  if (!resizes || kept_.size() == cues + memories) return false;
  const Memory& old = kept_.size() < cues ? document.cues[kept_.size()] : document.memories[kept_.size() - cues];
  kept_.push_back(share(resized(*old.pattern, plan_.grid)));
  return true;
}

void Importer::commit(Workspace& workspace) {
  adding_ = false;
  const Destination destination = choices_.destination;
  const Control changed = destination == Destination::weights ? Control::settings : Control::memories;
  // Hiding counts too: nobody could see, or take back, what was added to a hidden part.
  const bool barred =
      destination != Destination::cues && destination != Destination::signal && !workspace.presentation.allows(changed);
  if (barred) return workspace.report("This lesson does not let that be changed. Add the patterns as cues.");

  Document next = workspace.document();
  if (destination == Destination::only_memories) next.memories.clear();
  const std::size_t old_memories = next.memories.size();
  const bool resizes = destination != Destination::signal && plan_.grid != next.shape;
  if (resizes) {
    for (std::size_t i = 0; i < kept_.size(); ++i)
      (i < next.cues.size() ? next.cues[i] : next.memories[i - next.cues.size()]).pattern = kept_[i];
    if (plan_.grid.cells() != next.shape.cells()) next.network.weights = nullptr;
    next.shape = plan_.grid;
    next.drawing = share(next.drawing_is_sample ? Pattern(next.shape) : resized(*next.drawing, next.shape));
    next.drawing_is_sample = false;
  }
  Result<std::string> sentence = "The picture is ready to send.";
  if (destination == Destination::signal) {
    std::get<ResonanceView>(next.views).signal = patterns_.front().pattern;
  } else {
    sentence = destination == Destination::weights ? add_weights(*weights_in(sheets_), next)
               : destination == Destination::cues  ? add_cues(patterns_, next)
                                                   : add_memories(patterns_, next);
    if (!workspace.succeeded(sentence)) return;
    // What was added has replaced the opening example, or must not be mistaken for it.
    if (next.drawing_is_sample && destination == Destination::memories) next.drawing = share(Pattern(next.shape));
    next.drawing_is_sample = false;
  }
  if (resizes) *sentence += join(" The grid is now ", next.shape.width, "×", next.shape.height, ".");
  const bool replaces = destination == Destination::only_memories || resizes;
  if (!(replaces ? workspace.replace(std::move(next)) : workspace.edit(std::move(next)))) return;
  workspace.announce(*sentence);
  send_memorized_events(workspace, old_memories);
  cancel(workspace);
}

bool Importer::work(Workspace& workspace) {
  if (inbox_) {
    if (!inbox_->finished()) return inbox_->work(workspace);
    open_preview(workspace);
  } else if (made_ < plan_.count) {
    make_pattern();
  } else if (!adding_) {
    return false;
  } else if (!resize_kept(workspace.document())) {
    commit(workspace);
  }
  return true;
}

std::optional<double> Importer::adding_progress() const {
  if (!adding_) return std::nullopt;
  return static_cast<double>(made_) / static_cast<double>(plan_.count + 1);
}

}  // namespace hopfield::app
