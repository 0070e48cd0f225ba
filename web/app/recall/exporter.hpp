#pragma once

#include <optional>
#include <string>

#include "app/activity.hpp"
#include "hopfield/formats/writing.hpp"

namespace hopfield::app {

/// Writes a CSV file a slice at a time, handing the browser each part as it fills.
class Exporter : public Activity {
 public:
  /// A longer file is only downloaded.
  static constexpr std::size_t most_text_bytes = 200'000;

  void follow(Workspace& workspace) override;
  bool work(Workspace& workspace) override;

  void start(Workspace& workspace, std::string name, Result<Writing> writing);
  void cancel() { writing_.reset(); }

  /// Null unless a file is being written.
  [[nodiscard]] const Job* job() const { return writing_ ? &*writing_ : nullptr; }
  /// The last file, for frames that block downloads. Empty once the document has changed.
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::optional<Writing> writing_;
  std::string name_;
  std::string text_;
  int parts_sent_ = 0;
  std::uint64_t revision_ = 0;
};

void export_picture(Workspace& workspace, std::string name, std::span<const SharedPattern> patterns);

}  // namespace hopfield::app
