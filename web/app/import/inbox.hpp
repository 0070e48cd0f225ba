#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/document/workspace.hpp"
#include "hopfield/formats/reading.hpp"

namespace hopfield::app {

/// Turns a batch of files into sheets, one file at a time so that only one file's bytes are held.
/// It asks the browser for the next with a "fileRead" request.
class Inbox {
 public:
  Result<> begin_file(std::string name, std::size_t size);
  /// Reading starts with the file's last bytes.
  void add_bytes(Bytes bytes);
  void refuse(std::string_view name, std::string_view cause);
  /// Does one slice of reading, and returns false if there was none to do.
  bool work(Workspace& workspace);

  [[nodiscard]] double progress() const { return reading_ ? reading_->progress() : 0; }
  /// The first refusal, and how many more there were; or empty.
  [[nodiscard]] std::string refusals() const;

  std::vector<Sheet> sheets;
  /// More files are on their way.
  bool expecting = true;
  [[nodiscard]] bool finished() const { return !expecting && !reading_; }

 private:
  std::string name_;
  std::size_t size_ = 0;
  std::vector<std::uint8_t> bytes_;
  std::optional<Reading> reading_;
  std::string first_refusal_;
  std::size_t refused_ = 0;
};

}  // namespace hopfield::app
