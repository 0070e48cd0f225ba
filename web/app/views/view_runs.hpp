#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "app/activity.hpp"
#include "app/views/tasks.hpp"

namespace hopfield::app {

/// Which frame of a finished run is shown.
struct Playhead {
  double position = 0;
  std::size_t last = 0;
  double frames_per_second = 1;
  bool playing = false;

  [[nodiscard]] std::size_t frame() const { return static_cast<std::size_t>(position); }
  /// Pauses, or plays on, from the start if it is at the end.
  void toggle();
};

/// One task's job and what came of it, for as long as its inputs stay the same.
struct TaskRun {
  enum class Stage : std::uint8_t { waiting, running, cancelled, failed, finished };

  Stage stage = Stage::waiting;
  /// Null while waiting. A cancelled job keeps what it had measured.
  std::unique_ptr<RoutineJob> job;
  /// The result in a sentence, or why the job failed.
  std::string message;
  Playhead playhead;
  TaskInputs inputs;

  /// The job, as the type that job_for gives this task.
  template <class Work>
  [[nodiscard]] const Work* so_far() const {
    return stage == Stage::failed ? nullptr : static_cast<const Work*>(job.get());
  }
  template <class Work>
  [[nodiscard]] const Work* result() const {
    return stage == Stage::finished ? so_far<Work>() : nullptr;
  }
};

/// The jobs and results of the five other views. Only those of the open view run.
class ViewRuns : public Activity {
 public:
  void follow(Workspace& workspace) override;
  bool work(Workspace& workspace) override;
  bool animate(Workspace& workspace, double seconds) override;

  [[nodiscard]] TaskRun& operator[](Task task) { return runs_[static_cast<std::size_t>(task)]; }
  /// Runs a task of the open view afresh.
  void start(Task task, Workspace& workspace);
  void cancel(Task task);
  /// The sentence for the status region: the latest result of the open view.
  [[nodiscard]] std::string status(const Workspace& workspace) const;

 private:
  void finish(Task task, const Document& document);

  std::array<TaskRun, task_count> runs_;
  std::array<bool, task_count> shown_{};
  std::optional<std::uint64_t> revision_;
  Task latest_ = Task::comparison;
};

}  // namespace hopfield::app
