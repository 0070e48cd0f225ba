#pragma once

#include <functional>
#include <optional>

#include "app/activity.hpp"
#include "hopfield/random.hpp"

namespace hopfield::app {

struct GeneratorOptions {
  enum class Kind : std::uint8_t { random, biased, sparse, checkerboard };

  Kind kind = Kind::random;
  int count = 1;
  double bias = 0.7;
  double activity = 0.1;
};
Settings settings_of(GeneratorOptions& options);

/// The edits that make many patterns, which is long work on large grids: one pattern a slice, and
/// one undo step at the end. Any other edit meanwhile cancels it.
class PatternMaker : public Activity {
 public:
  void follow(Workspace& workspace) override;
  bool work(Workspace& workspace) override;

  void generate(Workspace& workspace, const GeneratorOptions& options, Random random);
  /// Rescales the drawing, the memories and the cues.
  void resize(Workspace& workspace, double width, double height);

  /// Absent when nothing is being made.
  [[nodiscard]] std::optional<double> progress() const;
  void cancel() { task_.reset(); }

 private:
  struct Task {
    std::uint64_t revision;
    Document next;
    std::size_t count;
    std::function<void(Document&, std::size_t)> make;
    std::string sentence;
    std::size_t made = 0;
  };

  std::optional<Task> task_;
};

}  // namespace hopfield::app
