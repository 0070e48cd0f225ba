#include "app/sharing/share_draft.hpp"

#include <array>

#include "app/document/format/encoding.hpp"
#include "app/document/format/link.hpp"

namespace hopfield::app {
namespace {

std::string html_escaped(std::string_view text) {
  constexpr std::string_view reserved = "&<>\"";
  constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;"};
  std::string escaped;
  for (const char c : text) escaped += reserved.contains(c) ? entities[reserved.find(c)] : std::string(1, c);
  return escaped;
}

}  // namespace

void ShareDraft::locate(std::string address, std::string entropy) {
  address_ = std::move(address);
  id_ = std::move(entropy);
}

void ShareDraft::begin(const Workspace& workspace) {
  if (page_presentation_ != workspace.presentation) presentation = page_presentation_ = workspace.presentation;
  id_ = fingerprint(id_);
}

void ShareDraft::keep_choices(Workspace& workspace) const {
  workspace.request({.kind = "shareChoices", .name = title, .body = presentation_parameters(presentation)});
}

void ShareDraft::restore_choices(const Workspace& workspace, std::string kept_title, std::string_view parameters) {
  page_presentation_ = workspace.presentation;
  presentation = read_link(parameters).presentation;
  title = std::move(kept_title);
}

bool ShareDraft::is_local() const {
  return address_.starts_with("file:") || address_.contains("://127.0.0.1") || address_.contains("://localhost");
}

Result<std::string> ShareDraft::link(const Workspace& workspace, const Presentation& shown) {
  if (fragment_revision_ != workspace.revision()) {
    const Document& document = workspace.document();
    if (!preset_ || preset_->preset != document.preset) preset_ = preset_document(document.preset);
    fragment_ = write_link(document, *preset_);
    fragment_revision_ = workspace.revision();
  }
  HOPFIELD_TRY(fragment_);
  return join(address_, '#', *fragment_, presentation_parameters(shown));
}

std::string ShareDraft::snippet(const Workspace& workspace) {
  const auto whole = link(workspace, presentation);
  const std::string source = html_escaped(whole ? join(*whole, "&id=", id_) : join(lesson_file_name, "#id=", id_));
  const std::string name = html_escaped(title.find_first_not_of(' ') == std::string::npos ? ShareDraft().title : title);
  return join(R"(<iframe src=")", source, R"(" title=")", name,
              R"(" width="100%" height="640" style="border:0" allow="clipboard-write"></iframe>)", "\n",
              R"(<p><a href=")", source, R"(" target="_blank" rel="noopener">)", name, " (opens in a new tab)</a></p>");
}

void ShareDraft::download_lesson(Workspace& workspace) const {
  workspace.request(
      {.kind = "lesson", .name = std::string(lesson_file_name), .body = presentation_parameters(presentation)});
}

}  // namespace hopfield::app
