#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "app/playback.hpp"
#include "hopfield/routine.hpp"

namespace hopfield::app {

struct Document;

/// A task whatever its inputs and job: what ViewRuns drives, and what buttons and progress bars need.
class AnyTask {
 public:
  enum class Stage : std::uint8_t { waiting, running, cancelled, failed, finished };

  AnyTask() = default;
  AnyTask(const AnyTask&) = delete;
  AnyTask& operator=(const AnyTask&) = delete;
  virtual ~AnyTask() = default;

  [[nodiscard]] Stage stage() const { return stage_; }
  /// The result in a sentence, or why there is none.
  [[nodiscard]] const std::string& message() const { return message_; }
  /// Not while waiting.
  [[nodiscard]] double progress() const;

  /// Drops a job or result that the document no longer supports, and starts an automatic task that is shown.
  void follow(const Document& document, bool shown);
  void start(const Document& document);
  /// Both only while running. A cancelled job keeps what it had measured.
  void advance();
  void cancel();

  Playback playback;

 private:
  void reset();

  [[nodiscard]] virtual bool is_automatic() const = 0;
  /// Whether a finished result outlasts being shown: what the user waited for is worth its memory.
  [[nodiscard]] virtual bool is_kept() const { return !is_automatic(); }
  [[nodiscard]] virtual bool has_inputs_of(const Document& document) const = 0;
  virtual void make_job(const Document& document) = 0;
  virtual void drop_job() = 0;
  [[nodiscard]] virtual RoutineJob& job() const = 0;
  /// Sets the playback for a job that succeeded, and returns the verdict.
  virtual std::string conclude() = 0;

  Stage stage_ = Stage::waiting;
  std::string message_;
};

/// One job and what came of it, for as long as its inputs stay the same. `Inputs` is a value with ==, which holds all
/// that the result depends on, and has:
///   automatic     whether the job starts by itself when shown, rather than by a button
///   of(document)  the inputs that a document gives
///   job()         a unique_ptr to some RoutineJob
///   verdict(job)  what the finished job found, in a sentence
///   playback(job) optional: the Playback for its frames
template <class Inputs>
class Task : public AnyTask {
 public:
  using Work = typename decltype(std::declval<Inputs>().job())::element_type;

  Task() : read_(Inputs::of) {}
  explicit Task(std::function<Inputs(const Document&)> read) : read_(std::move(read)) {}

  /// Null while waiting, and after a failure.
  [[nodiscard]] const Work* so_far() const { return stage() == Stage::failed ? nullptr : job_.get(); }
  /// Null until finished.
  [[nodiscard]] const Work* result() const { return stage() == Stage::finished ? job_.get() : nullptr; }

 protected:
  /// Not while waiting.
  [[nodiscard]] const Inputs& inputs() const { return *inputs_; }
  std::string conclude() override {
    if constexpr (requires { &Inputs::playback; }) playback = inputs_->playback(*job_);
    return inputs_->verdict(*job_);
  }

 private:
  [[nodiscard]] bool is_automatic() const override { return Inputs::automatic; }
  [[nodiscard]] bool has_inputs_of(const Document& document) const override { return inputs_ == read_(document); }
  void make_job(const Document& document) override { job_ = inputs_.emplace(read_(document)).job(); }
  void drop_job() override {
    job_.reset();
    inputs_.reset();
  }
  [[nodiscard]] RoutineJob& job() const override { return *job_; }

  std::function<Inputs(const Document&)> read_;
  std::optional<Inputs> inputs_;
  std::unique_ptr<Work> job_;
};

/// How a view lists each of its tasks.
struct ListedTask {
  AnyTask* task;
  /// False while it is on another of the view's own tabs.
  bool shown = true;
};

}  // namespace hopfield::app
