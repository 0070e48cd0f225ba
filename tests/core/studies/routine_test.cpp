#include "hopfield/routine.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <memory>

#include "hopfield/studies/sweep.hpp"

namespace hopfield {
namespace {

class Counter : public RoutineJob {
 public:
  explicit Counter(int fails_at = -1) : fails_at_(fails_at) {}

  int count = 0;
  bool reached_the_end = false;
  std::shared_ptr<int> held = std::make_shared<int>();

 private:
  Routine run() override {
    for (int part = 0; part < 2; ++part) co_await count_to_five();
    reached_the_end = true;
  }

  Routine count_to_five() {
    const std::shared_ptr<int> local = held;
    for (int i = 0; i < 5; ++i) {
      if (count == fails_at_) co_yield failure("Stopped at ", count, ".");
      ++count;
      co_yield Effort{1'000'000};
    }
  }

  int fails_at_;
};

TEST(Routine, PausesAfterEachSliceOfEffort) {
  Counter counter;
  while (!counter.done()) {
    const int before = counter.count;
    counter.advance();
    EXPECT_LE(counter.count, before + 1);
  }
  EXPECT_EQ(counter.count, 10);
  EXPECT_TRUE(counter.status());
  EXPECT_EQ(counter.progress(), 1);
}

TEST(Routine, AFailureEndsEveryRoutineThatAwaitsIt) {
  Counter counter(7);
  counter.finish();
  counter.advance();
  EXPECT_EQ(counter.status().error(), "Stopped at 7.");
  EXPECT_EQ(counter.count, 7);
  EXPECT_FALSE(counter.reached_the_end);
}

TEST(Routine, CancellingFreesWhatItsLoopsHeld) {
  auto counter = std::make_unique<Counter>();
  const std::weak_ptr<int> held = counter->held;
  while (counter->count < 2) counter->advance();
  counter.reset();
  EXPECT_TRUE(held.expired());
}

TEST(Tally, GivesTheStandardErrorOfTheMean) {
  Tally tally;
  for (const double value : {1, 2, 3, 6}) tally.add(10 * value, 10);
  EXPECT_DOUBLE_EQ(tally.mean(), 3);
  EXPECT_DOUBLE_EQ(tally.error(), std::sqrt(14.0 / 3 / 4));
}

TEST(Tally, EqualBatchesHaveNoError) {
  Tally tally;
  for (int i = 0; i < 7; ++i) tally.add(0.1);
  EXPECT_EQ(tally.error(), 0);
}

}  // namespace
}  // namespace hopfield
