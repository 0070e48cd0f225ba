#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/workspace.hpp"

namespace hopfield::app {

inline constexpr std::string_view lesson_file_name = "hopfield-lesson.html";

/// What "Share" offers: the link, the snippet and the lesson file, shown as the sharer chooses.
class ShareDraft {
 public:
  /// `address` is the page's own, without a fragment. Snippets' ids derive from `entropy`.
  void locate(std::string address, std::string entropy);
  /// Starts from the page's own presentation, with a new id.
  void begin(const Workspace& workspace);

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
  /// Both take long to make for large grids.
  std::optional<Document> preset_;
  Result<std::string> fragment_;
  std::optional<std::uint64_t> fragment_revision_;
};

}  // namespace hopfield::app
