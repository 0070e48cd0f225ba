#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "app/views/view_runs.hpp"
#include "ui/ui.hpp"

namespace hopfield::ui {

using app::Task;
using Names = std::initializer_list<std::string_view>;

/// One pass over a view. Controls change the copies here, and `commit` edits the document and starts
/// jobs afterwards, so that all through the pass the results belong to the document.
class Panel {
 public:
  Panel(Ui& shown_in, app::ViewRuns& view_runs);
  void commit();

  Ui& ui;
  app::ViewRuns& runs;
  const app::Document& document;
  app::ViewSetups views;
  NetworkOptions network;

  /// A sentence of introduction, the results, and a column of controls: beside them if that leaves them `least_width`.
  void lay_out(std::string_view introduction, const Content& results, const Content& controls, float least_width = 440);
  /// Content that a lesson hides or locks along with the other settings.
  void settings(const Content& content);
  /// The controls of the named rows, or of all the others.
  void rows(const Settings& settings, Names names);
  void other_rows(const Settings& settings, Names names);
  /// A choice's options as a row of buttons.
  void tabs(const Setting& setting);
  /// The switches of a Lineup, as buttons that stay down. `other_rows` leaves them out.
  void rule_chips(const Settings& settings);

  void start(Task task) { started_ = task; }
  /// The button that starts a task, with the task's progress beside it.
  void run_button(Task task, std::string_view label, Look look = Look::primary);
  /// Where a task that starts by itself has no result to show: its progress, error or cancellation.
  void pending(Task task, std::string_view label);
  void show_status();
  /// Play and a slider. `unit` names a frame, and each frame is `stride` of them.
  void playhead(app::Playhead& head, std::string_view unit, int stride = 1);

 private:
  void show_failure(Task task);
  void history_buttons();

  std::optional<Task> started_;
  void (app::Workspace::*history_step_)() = nullptr;
};

void compare_panel(Panel& panel);
void plane_panel(Panel& panel);
void attractors_panel(Panel& panel);
void resonance_panel(Panel& panel);
void experiments_panel(Panel& panel);
void tour_panel(Panel& panel);

}  // namespace hopfield::ui
