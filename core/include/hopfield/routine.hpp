#pragma once

#include <coroutine>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

#include "hopfield/job.hpp"
#include "hopfield/result.hpp"

namespace hopfield {

/// Work just done, in nanoseconds very roughly.
struct Effort {
  std::size_t amount;
};

/// Long work written as ordinary loops, and run in slices. Inside one:
///   co_await job;           runs a Job or another Routine to its end
///   co_yield Effort{n};     ends the slice if enough has been done
///   co_yield failure(...);  ends this routine, and all that await it, with an error
class Routine {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): the language fixes this name.
  struct promise_type {
    struct Pause : std::suspend_always {
      bool skipped;
      [[nodiscard]] bool await_ready() const noexcept { return skipped; }
    };

    Routine get_return_object() { return Routine(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::abort(); }

    std::suspend_always await_transform(Job& awaited) {
      job = &awaited;
      return {};
    }
    std::suspend_always await_transform(Routine&& awaited) {
      routine = &awaited;
      return {};
    }
    Pause yield_value(Effort effort) {
      spent += effort.amount;
      return {{}, spent < slice};
    }
    std::suspend_always yield_value(const std::unexpected<std::string>& refusal) {
      error = refusal.error();
      return {};
    }

    Job* job = nullptr;
    Routine* routine = nullptr;
    std::size_t spent = 0;
    std::string error;
  };

  Routine(Routine&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  ~Routine();

  void advance();
  [[nodiscard]] bool done() const { return handle_.done() || !error().empty(); }
  [[nodiscard]] const std::string& error() const { return handle_.promise().error; }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  static constexpr std::size_t slice = 500'000;

  explicit Routine(Handle handle) : handle_(handle) {}

  Handle handle_;
};

/// A job whose work is its `run` routine. That refers to the job, so the job cannot move.
class RoutineJob : public Job {
 public:
  RoutineJob(const RoutineJob&) = delete;
  RoutineJob& operator=(const RoutineJob&) = delete;

  void advance() final;
  [[nodiscard]] bool done() const final { return routine_ && routine_->done(); }
  [[nodiscard]] double progress() const final { return done() ? 1 : progress_; }
  /// Once done: why the job refused its input, if it did.
  [[nodiscard]] Result<> status() const;

 protected:
  RoutineJob() = default;
  virtual Routine run() = 0;
  void set_progress(double share) { progress_ = share; }

 private:
  std::optional<Routine> routine_;
  double progress_ = 0;
};

}  // namespace hopfield
