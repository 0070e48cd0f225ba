#include "app/views/view_runs.hpp"

#include <algorithm>

#include "app/views/reports.hpp"

namespace hopfield::app {

using enum TaskRun::Stage;

void Playhead::toggle() {
  playing = !playing;
  if (playing && frame() == last) position = 0;
}

void ViewRuns::follow(Workspace& workspace) {
  if (std::exchange(revision_, workspace.revision()) == workspace.revision()) return;
  const Document& document = workspace.document();
  for (std::size_t i = 0; i < task_count; ++i) {
    const auto task = static_cast<Task>(i);
    TaskRun& run = runs_[i];
    shown_[i] = is_shown(task, document);
    if (!shown_[i]) {
      // A job holds on to its patterns and networks, and the heap is small. Finished curves are worth keeping.
      if (run.stage != finished || is_automatic(task)) run = {};
      if (run.stage == waiting) continue;
    }
    if (TaskInputs inputs = inputs_of(task, document); inputs != run.inputs) {
      run = {};
      run.inputs = std::move(inputs);
    }
    if (shown_[i] && run.stage == waiting && is_automatic(task)) start(task, workspace);
  }
}

void ViewRuns::start(Task task, Workspace& workspace) {
  follow(workspace);
  TaskRun& run = (*this)[task];
  run.job = job_for(task, workspace.document());
  run.stage = running;
  run.message.clear();
  run.playhead = {};
}

void ViewRuns::cancel(Task task) {
  TaskRun& run = (*this)[task];
  if (run.stage != running) return;
  run.stage = cancelled;
  run.message = join("Cancelled at ", static_cast<int>(100 * run.job->progress()), "%.");
  latest_ = task;
}

bool ViewRuns::work(Workspace& workspace) {
  const auto run = std::ranges::find(runs_, running, &TaskRun::stage);
  if (run == runs_.end()) return false;
  run->job->advance();
  if (run->job->done()) finish(static_cast<Task>(run - runs_.begin()), workspace.document());
  return true;
}

void ViewRuns::finish(Task task, const Document& document) {
  TaskRun& run = (*this)[task];
  const Result<> status = run.job->status();
  run.stage = status ? finished : failed;
  run.message = status ? verdict(task, *run.job, document) : status.error();
  latest_ = task;
  if (!status) return;
  if (task == Task::tour) {
    run.playhead = {.last = run.result<TourRun>()->frames().size() - 1, .frames_per_second = 60, .playing = true};
  } else if (task == Task::comparison) {
    // Slow enough that a network in a 2-cycle does not flash.
    const int steps = document.views.compare.options.steps;
    run.playhead = {.position = 1.0 * steps, .last = static_cast<std::size_t>(steps), .frames_per_second = 2};
  }
}

bool ViewRuns::animate(Workspace& /*workspace*/, double seconds) {
  bool moving = false;
  for (std::size_t i = 0; i < task_count; ++i) {
    Playhead& playhead = runs_[i].playhead;
    if (!playhead.playing) continue;
    const auto end = static_cast<double>(playhead.last);
    playhead.position = shown_[i] ? std::min(end, playhead.position + seconds * playhead.frames_per_second) : end;
    playhead.playing = playhead.position < end;
    moving = moving || playhead.playing;
  }
  return moving;
}

std::string ViewRuns::status(const Workspace& workspace) const {
  std::string sentence;
  for (std::size_t i = 0; i < task_count; ++i) {
    const TaskRun& run = runs_[i];
    if (!shown_[i] || run.stage == failed || run.message.empty()) continue;
    // A tour's verdict waits for the network to be seen settling.
    if (static_cast<Task>(i) == Task::tour && run.playhead.playing) continue;
    if (sentence.empty() || static_cast<Task>(i) == latest_) sentence = run.message;
  }
  if (workspace.status().empty()) return sentence;
  return join(workspace.status(), " ", sentence);
}

}  // namespace hopfield::app
