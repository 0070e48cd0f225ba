#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "app/activity.hpp"
#include "app/import/import_plan.hpp"
#include "app/import/inbox.hpp"

namespace hopfield::app {

/// Files that have been read, waiting for the user to add them. Nothing changes until then.
class Importer : public Activity {
 public:
  void follow(Workspace& workspace) override;
  bool work(Workspace& workspace) override;

  /// Starts a batch of files in place of any that waits.
  Inbox& begin(Workspace& workspace);
  /// A batch of one text, typed or pasted.
  void read_text(Workspace& workspace, std::string_view text);
  /// Null unless a batch is being read.
  [[nodiscard]] Inbox* inbox() { return inbox_.get(); }
  void cancel(Workspace& workspace);

  /// Empty unless there is something to preview.
  [[nodiscard]] std::span<const Sheet> sheets() const { return sheets_; }
  [[nodiscard]] const ImportChoices& choices() const { return choices_; }
  void choose(const Workspace& workspace, const ImportChoices& choices);
  [[nodiscard]] const ImportPlan& plan() const { return plan_; }
  /// Filled in order. After a new choice the old patterns stay until they are replaced.
  [[nodiscard]] const std::vector<Memory>& patterns() const { return patterns_; }
  /// Adds the patterns as one undoable edit, as soon as they are all made.
  void add() { adding_ = !sheets_.empty() && plan_.obstacle.empty(); }
  [[nodiscard]] std::optional<double> adding_progress() const;

  /// True once, when a preview has just opened and should take the focus.
  bool take_attention() { return std::exchange(attention_, false); }

 private:
  void open_preview(Workspace& workspace);
  void make_pattern();
  /// Brings the next of the document's own patterns to the new grid, and returns false once all are.
  bool resize_kept(const Document& document);
  void commit(Workspace& workspace);

  std::unique_ptr<Inbox> inbox_;
  std::vector<Sheet> sheets_;
  ImportChoices choices_;
  ImportPlan plan_;
  std::uint64_t revision_ = 0;
  std::vector<Memory> patterns_;
  std::size_t made_ = 0;
  std::size_t part_ = 0;
  std::size_t place_ = 0;
  /// The document's cues and then its memories, resized.
  std::vector<SharedPattern> kept_;
  bool adding_ = false;
  bool attention_ = false;
};

}  // namespace hopfield::app
