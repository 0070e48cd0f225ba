#include "app/sharing/sharing.hpp"

#include <algorithm>
#include <utility>

#include "app/document/format/document_reader.hpp"
#include "app/document/format/encoding.hpp"
#include "app/document/format/link.hpp"

namespace hopfield::app {
namespace {

std::string first_few(const std::vector<std::string>& problems) {
  constexpr std::size_t most = 6;
  std::string text;
  for (std::size_t i = 0; i < std::min(most, problems.size()); ++i) text += join(i == 0 ? "" : "\n", problems[i]);
  if (problems.size() > most) text += join(" It has ", counted(problems.size() - most, "more fault"), '.');
  return text;
}

std::string summary_of(const Document& document) {
  constexpr std::size_t most_names = 4;
  std::string text =
      join(document.shape.width, 'x', document.shape.height, ", ", rule_info(document.network.rule).label, ", ",
           counted(document.memories.size(), "memory", "memories"));
  // The last ones, because they are what tells a student's work from the lesson.
  const std::size_t first = document.memories.size() - std::min(most_names, document.memories.size());
  for (std::size_t i = first; i < document.memories.size(); ++i) {
    text += join(i > first ? ", " : first > 0 ? ": … " : ": ", clipped(document.memories[i].name, 24));
  }
  return text;
}

/// A link as a lesson file reads it.
Lesson read_lesson_file(std::string_view fragment, std::string_view own_document, std::string_view own_parameters) {
  auto own = read_document(own_document);
  Lesson lesson = read_link(fragment, own ? std::optional(*own) : std::nullopt);
  if (!own) lesson.problems.push_back(own.error());
  lesson.identity += fingerprint(own_document);
  const Presentation given = read_link(own_parameters).presentation;
  if (lesson.presentation.theme == Theme::system) lesson.presentation.theme = given.theme;
  lesson.presentation.hidden |= given.hidden;
  lesson.presentation.locked |= given.locked;
  return lesson;
}

}  // namespace

void Sharing::follow(Workspace& workspace) {
  if (panel_ == Panel::share && !std::exchange(draft_begun_, true)) draft.begin(workspace);
  if (std::exchange(followed_revision_, workspace.revision()) == workspace.revision()) return;
  const View given = std::exchange(lesson_.view, workspace.document().view);
  pristine_ = workspace.document() == lesson_;
  lesson_.view = given;
}

std::optional<std::string> Sharing::open_link(Workspace& workspace, std::string_view fragment,
                                              std::string_view own_document, std::string_view own_parameters) {
  Lesson lesson = own_document.empty() ? read_link(fragment) : read_lesson_file(fragment, own_document, own_parameters);
  workspace.presentation = lesson.presentation;
  const bool is_new = std::exchange(identity_, lesson.identity) != lesson.identity;
  if (is_new) {
    lesson_ = std::move(lesson.document);
    workspace.open(lesson_);
    known_revision_ = opened_revision_ = workspace.revision();
    panel_ = Panel::none;
  }
  workspace.report(first_few(lesson.problems));
  return is_new ? std::optional(fingerprint(lesson.identity)) : std::nullopt;
}

bool Sharing::resume(Workspace& workspace, std::string_view text, bool reloaded) {
  // Someone who has already begun to draw keeps that; the saved work stays in the list.
  if (workspace.revision() != opened_revision_) return false;
  const std::string problems = workspace.error();
  auto document = read_document(text);
  if (!document) {
    workspace.report(join("Your saved work could not be opened. ", document.error()));
    return false;
  }
  if (!reloaded && identity_.value_or("").contains("&view=")) document->view = lesson_.view;
  workspace.open(*std::move(document));
  workspace.report(problems);
  known_revision_ = workspace.revision();
  return true;
}

Result<> Sharing::open_document(Workspace& workspace, std::string_view text) {
  auto document = read_document(text);
  HOPFIELD_TRY(document);
  workspace.impose(*std::move(document), Workspace::Earlier::kept);
  workspace.announce(join("Opened ", summary_of(workspace.document()), '.'));
  return {};
}

Result<> Sharing::set_state(Workspace& workspace, std::string_view text) {
  auto document = read_document(text);
  HOPFIELD_TRY(document);
  if (*document == workspace.document()) return {};
  using enum Workspace::Earlier;
  workspace.impose(*std::move(document), scripted_revision_ == workspace.revision() ? dropped : kept);
  scripted_revision_ = workspace.revision();
  return {};
}

void Sharing::reset_lesson(Workspace& workspace) {
  workspace.impose(lesson_, Workspace::Earlier::kept);
  workspace.announce("The lesson is as it was given. Your changes are under Earlier work.");
}

Snapshot Sharing::take_snapshot(Workspace& workspace) {
  follow(workspace);
  known_revision_ = workspace.revision();
  Snapshot snapshot{.generation = workspace.generation(),
                    .pristine = pristine_,
                    .summary = summary_of(workspace.document()),
                    .parts = {}};
  DocumentParts parts(workspace.document());
  for (std::size_t index = 0; index < parts.size(); ++index) {
    snapshot.parts.push_back(snapshot_ ? parts.find_in(*snapshot_, index) : std::nullopt);
  }
  snapshot_ = std::move(parts);
  return snapshot;
}

Result<std::string> Sharing::snapshot_part(double index) const {
  if (!snapshot_ || index < 0 || index >= static_cast<double>(snapshot_->size()))
    return failure("There is no such part.");
  return snapshot_->text(static_cast<std::size_t>(index));
}

void Sharing::toggle(Panel panel) {
  panel_ = panel_ == panel ? Panel::none : panel;
  draft_begun_ = false;
  copied.clear();
}

}  // namespace hopfield::app
