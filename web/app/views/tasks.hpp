#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/document/document.hpp"

namespace hopfield::app {

/// The pieces of work that the views show.
enum class Task : std::uint8_t {
  comparison,
  success_rates,
  plane,
  attractors,
  transmission,
  error_curves,
  experiment,
  tour,
  tour_trials
};
inline constexpr std::size_t task_count = static_cast<std::size_t>(Task::tour_trials) + 1;

/// Everything that a task's result depends on.
struct TaskInputs {
  std::vector<double> numbers;
  /// Patterns and weights never change, so they are compared by identity.
  std::vector<std::shared_ptr<const void>> objects;

  bool operator==(const TaskInputs&) const = default;
};

[[nodiscard]] bool is_shown(Task task, const Document& document);
/// Whether it starts by itself when shown. The rest wait for a button.
[[nodiscard]] bool is_automatic(Task task);
TaskInputs inputs_of(Task task, const Document& document);
/// The job's type is the one that the task's name suggests: a Sweep for `experiment`, say.
std::unique_ptr<RoutineJob> job_for(Task task, const Document& document);

}  // namespace hopfield::app
