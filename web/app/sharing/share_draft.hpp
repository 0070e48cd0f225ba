#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/document/workspace.hpp"

namespace hopfield::app {

inline constexpr std::string_view lesson_file_name = "hopfield-lesson.html";

/// What "Share" offers: the link, the snippet and the lesson file, shown as the sharer chooses.
class ShareDraft {
 public:
  /// `address` is the page's own, without a fragment. Snippets' ids derive from `entropy`.
  void locate(std::string address, std::string entropy);
  /// Takes a new id. The sharer's choices stay, unless the page's own presentation has changed.
  void begin(const Workspace& workspace);
  /// Asks the browser to keep the title and presentation, and takes them back after a reload.
  void keep_choices(Workspace& workspace) const;
  void restore_choices(const Workspace& workspace, std::string kept_title, std::string_view parameters);

  /// The page is a file on this computer, so its links work nowhere else.
  [[nodiscard]] bool is_local() const;
  /// Refuses work that is too large for a link.
  Result<std::string> link(const Workspace& workspace, const Presentation& shown);
  /// HTML for a course page. For work too large for a link, it points to the lesson file.
  std::string snippet(const Workspace& workspace);
  /// Asks the browser to download the page with the work inside.
  void download_lesson(Workspace& workspace) const;

  Presentation presentation;
  /// The frame's accessible name.
  std::string title = "Hopfield Playground";

 private:
  std::string address_;
  std::string id_;
  Presentation page_presentation_;
  /// Both take long to make for large grids.
  std::optional<Document> preset_;
  Result<std::string> fragment_;
  std::optional<std::uint64_t> fragment_revision_;
};

}  // namespace hopfield::app
