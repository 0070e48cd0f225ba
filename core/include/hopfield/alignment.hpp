#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "hopfield/job.hpp"
#include "hopfield/pattern.hpp"

namespace hopfield {

/// A cue moved or rescaled to lie over a memory. Choosing it consults the memories, so it does
/// part of the recognising.
struct AlignedCue {
  enum class Change : std::uint8_t { none, shifted, rescaled };

  Pattern cue;
  Change change = Change::none;
  /// Cells moved, for `shifted`.
  int right = 0;
  int down = 0;
};

class Alignment : public Job {
 public:
  Alignment(Pattern cue, std::vector<SharedPattern> memories);
  Alignment(const Alignment&) = delete;
  Alignment& operator=(const Alignment&) = delete;
  ~Alignment() override;

  void advance() override;
  [[nodiscard]] bool done() const override;
  [[nodiscard]] double progress() const override;
  /// Once done.
  [[nodiscard]] const AlignedCue& result() const;

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

/// An alignment, run to its end.
AlignedCue align(const Pattern& cue, std::span<const SharedPattern> memories);

}  // namespace hopfield
