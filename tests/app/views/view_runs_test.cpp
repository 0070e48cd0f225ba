#include "app/views/view_runs.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <set>

#include "app/views/examples.hpp"
#include "app/views/reports.hpp"
#include "app/views/subjects.hpp"

namespace hopfield::app {
namespace {

using enum TaskRun::Stage;

class Views : public testing::Test {
 protected:
  void settle() {
    runs.follow(workspace);
    while (runs.work(workspace)) {
    }
    runs.animate(workspace, std::numeric_limits<double>::infinity());
  }

  std::string open(View view) {
    workspace.show(view);
    settle();
    return runs.status(workspace);
  }

  std::string run(Task task) {
    runs.start(task, workspace);
    settle();
    return runs.status(workspace);
  }

  void edit(const std::function<void(Document&)>& change) {
    Document next = workspace.document();
    change(next);
    workspace.edit(std::move(next));
    runs.follow(workspace);
  }

  Workspace workspace;
  ViewRuns runs;
};

TEST_F(Views, NothingRunsUnderRecall) {
  runs.follow(workspace);
  EXPECT_FALSE(runs.work(workspace));
  EXPECT_FALSE(runs.animate(workspace, 1));
}

TEST_F(Views, EachOpensOnAnExampleThatMakesItsPoint) {
  EXPECT_TRUE(open(View::compare).ends_with("2 of 6 networks recall the original exactly."));
  EXPECT_TRUE(run(Task::success_rates).starts_with("The best network recalls 100% of noisy cues exactly"));
  EXPECT_EQ(open(View::state_space), "2 targets, 0 spurious states and 1 saddle.");
  EXPECT_TRUE(open(View::resonance).contains("a bit error rate of 0.00"));
  EXPECT_EQ(run(Task::error_curves), "The exact error rate is lowest, 0.0046, at 0.75 noise.");
  EXPECT_EQ(open(View::tour), "");
  EXPECT_EQ(run(Task::tour), "A valid tour of length 2.691, the shortest possible.");
  EXPECT_FALSE(runs.work(workspace));
  EXPECT_FALSE(runs.animate(workspace, 1));
}

TEST_F(Views, AnInvalidTourIsReportedAsSuch) {
  open(View::tour);
  edit([](Document& d) { d.views.tour = {.variant = TourOptions::Variant::original, .surplus = 0}; });
  EXPECT_TRUE(run(Task::tour).starts_with("Not a valid tour. City "));
}

TEST_F(Views, TheUsersOwnSmallNetworkIsListed) {
  open(View::state_space);
  edit([](Document& d) {
    d.views.state_space.mode = StateSpaceSetup::Mode::attractors;
    d.shape = {8, 1};
    d.drawing = share(Pattern(d.shape));
    d.memories = example_small_memories();
    d.memories[0].name = "first";
    d.network = example_small_network();
  });
  EXPECT_TRUE(open(View::state_space).starts_with("14 fixed points"));
  edit([](Document& d) { d.network.diagonal = false; });
  EXPECT_TRUE(open(View::state_space).starts_with("6 fixed points"));

  std::set<std::string> kinds;
  for (const auto& row :
       attractor_table(*runs[Task::attractors].result<AttractorSearch>(), 0, 6, workspace.document().memories).rows) {
    kinds.insert(row[0] + " " + row[1]);
  }
  EXPECT_TRUE(kinds.contains("00101001 first"));
  EXPECT_TRUE(kinds.contains("11010110 Inverse of first"));
}

TEST_F(Views, AnEditInTheMiddleOfAJobDropsIt) {
  open(View::experiments);
  edit([](Document& d) { d.views.experiments.options().source = ExperimentOptions::Source::memories; });
  runs.start(Task::experiment, workspace);
  for (int slice = 0; slice < 50; ++slice) runs.work(workspace);
  edit([](Document& d) { d.recall.seed = 9; });
  EXPECT_EQ(runs[Task::experiment].stage, running);
  edit([](Document& d) { d.memories.pop_back(); });
  EXPECT_EQ(runs[Task::experiment].so_far<Sweep>(), nullptr);
  EXPECT_FALSE(runs.work(workspace));
}

TEST_F(Views, LeavingAViewStopsItsJobAndKeepsOnlyAValidResult) {
  open(View::tour);
  const std::string verdict = run(Task::tour);
  runs.start(Task::tour_trials, workspace);
  runs.work(workspace);
  EXPECT_EQ(open(View::recall), "");
  EXPECT_EQ(open(View::tour), verdict);
  EXPECT_EQ(runs[Task::tour_trials].stage, waiting);

  open(View::recall);
  edit([](Document& d) { d.views.cities = random_cities(5, 1); });
  EXPECT_EQ(open(View::tour), "");
}

TEST_F(Views, EverySettingOfAResultsOwnSectionDropsIt) {
  struct Case {
    View view;
    Task task;
    std::string_view section;
    std::set<std::string_view> unused;
  };
  for (const Case& test : std::vector<Case>{{View::compare, Task::success_rates, "compare", {"cue", "memory"}},
                                            {View::resonance, Task::error_curves, "resonance", {"sigma", "tracedRow"}},
                                            {View::experiments, Task::experiment, "load", {}},
                                            {View::tour, Task::tour, "tour", {"runs"}}}) {
    workspace.show(test.view);
    Document next = workspace.document();
    for (const Section& section : sections_of(next.views)) {
      for (const Setting& row : section.name == test.section ? section.settings : Settings()) {
        runs.start(test.task, workspace);
        ASSERT_TRUE(row.set(row.value() == row.min ? row.max : row.min));
        workspace.edit(next);
        runs.follow(workspace);
        EXPECT_EQ(runs[test.task].stage, test.unused.contains(row.name) ? running : waiting) << row.name;
      }
    }
  }
}

TEST_F(Views, CancellingKeepsThePointsSoFar) {
  open(View::experiments);
  runs.start(Task::experiment, workspace);
  while (runs[Task::experiment].job->progress() < 0.02) runs.work(workspace);
  runs.cancel(Task::experiment);
  EXPECT_FALSE(runs.work(workspace));
  EXPECT_EQ(runs.status(workspace), "Cancelled at 2%.");
  EXPECT_FALSE(runs[Task::experiment].so_far<Sweep>()->chart().series[0].y.empty());
}

TEST_F(Views, ARefusalIsShownInPlaceOfAResult) {
  edit([](Document& d) {
    d.memories.clear();
    d.views.compare.source = CompareSetup::Source::memories;
  });
  EXPECT_EQ(open(View::compare), "");
  EXPECT_EQ(runs[Task::comparison].stage, failed);
  EXPECT_TRUE(runs[Task::comparison].message.starts_with("There are no memories"));
}

TEST_F(Views, ADrawingIsJudgedAgainstItsNearestMemory) {
  edit([](Document& d) {
    d.views.compare.source = CompareSetup::Source::memories;
    d.views.compare.cue = CompareSetup::Cue::drawing;
    d.drawing = d.memories[1].pattern;
  });
  EXPECT_TRUE(open(View::compare).starts_with("The cue has 0 wrong cells."));
}

TEST_F(Views, StepsPlaySlowlyEnoughNotToFlash) {
  open(View::compare);
  Playhead& playhead = runs[Task::comparison].playhead;
  playhead.toggle();
  EXPECT_TRUE(runs.animate(workspace, 1));
  EXPECT_EQ(playhead.frame(), 2U);
}

TEST(ViewSetups, EveryExampleDiffersAndUsesSettingsThatApply) {
  std::vector<ExperimentOptions> seen;
  for (const ExperimentExample& example : experiment_examples()) {
    ExperimentOptions options = example.options();
    EXPECT_EQ(std::ranges::count(seen, options), 0) << example.label;
    seen.push_back(options);
    const Settings rows = settings_of(options);
    for (const std::string_view change : split(example.changes, ' ')) {
      if (change.empty()) continue;
      const Setting* row = find_setting(rows, split(change, '=')[0]);
      EXPECT_TRUE(row->applies && row->parse(split(change, '=')[1])) << change;
    }
  }
}

TEST(ViewSetups, NamesAreUniqueAndDefaultsInRange) {
  ViewSetups setups;
  for (const Section& section : sections_of(setups)) {
    std::set<std::string_view> names;
    for (const Setting& row : section.settings) {
      EXPECT_TRUE(names.insert(row.name).second) << section.name << "." << row.name;
      EXPECT_TRUE(row.parse(row.text())) << section.name << "." << row.name;
    }
  }
}

TEST(ViewSetups, DataThatNoViewCouldMakeIsRefused) {
  ViewSetups setups;
  EXPECT_TRUE(check(setups));
  setups.cities = {0.5, 0.5};
  EXPECT_FALSE(check(setups));
  setups.cities.clear();
  setups.starts = {2, 0};
  EXPECT_FALSE(check(setups));
}

TEST(ViewSetups, ADrawingIsEnlargedAndItsUnknownCellsBecomePaper) {
  Pattern drawing;
  drawing.set(0, 1);
  drawing.set(1, 0);
  const Pattern signal = as_signal(drawing);
  EXPECT_EQ(signal.shape(), (Shape{60, 60}));
  EXPECT_EQ(signal.ink_count(), 36U);
  EXPECT_EQ(signal.unknown_count(), 0U);
}

}  // namespace
}  // namespace hopfield::app
