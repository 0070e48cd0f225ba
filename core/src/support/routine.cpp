#include "hopfield/routine.hpp"

#include <cassert>

namespace hopfield {

Routine::~Routine() {
  if (handle_) handle_.destroy();
}

void Routine::advance() {
  if (done()) return;
  promise_type& promise = handle_.promise();
  if (Job* job = promise.job) {
    if (!job->done()) job->advance();
    if (!job->done()) return;
  } else if (Routine* routine = promise.routine) {
    routine->advance();
    if (!routine->done()) return;
    promise.error = routine->error();
    if (done()) return;
  }
  promise.job = nullptr;
  promise.routine = nullptr;
  promise.spent = 0;
  handle_.resume();
}

void RoutineJob::advance() {
  if (!routine_) routine_.emplace(run());
  routine_->advance();
}

Result<> RoutineJob::status() const {
  assert(done());
  if (!routine_->error().empty()) return failure(routine_->error());
  return {};
}

}  // namespace hopfield
