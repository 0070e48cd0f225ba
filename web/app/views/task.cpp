#include "app/views/task.hpp"

#include <cassert>

namespace hopfield::app {

double AnyTask::progress() const {
  assert(stage_ != Stage::waiting);
  return job().progress();
}

void AnyTask::follow(const Document& document, bool shown) {
  // A job holds on to its patterns and networks, and the heap is small.
  const bool wanted = shown || (stage_ == Stage::finished && is_kept());
  if (stage_ != Stage::waiting && !(wanted && has_inputs_of(document))) reset();
  if (shown && stage_ == Stage::waiting && is_automatic()) start(document);
}

void AnyTask::start(const Document& document) {
  reset();
  make_job(document);
  stage_ = Stage::running;
}

void AnyTask::advance() {
  assert(stage_ == Stage::running);
  job().advance();
  if (!job().done()) return;
  const Result<> status = job().status();
  stage_ = status ? Stage::finished : Stage::failed;
  message_ = status ? conclude() : status.error();
}

void AnyTask::cancel() {
  assert(stage_ == Stage::running);
  stage_ = Stage::cancelled;
  message_ = join("Cancelled at ", static_cast<int>(100 * progress()), "%.");
}

void AnyTask::reset() {
  drop_job();
  stage_ = Stage::waiting;
  message_.clear();
  playback = {};
}

}  // namespace hopfield::app
