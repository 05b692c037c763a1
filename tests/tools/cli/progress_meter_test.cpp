#include "tools/cli/progress_meter.h"

#include <gtest/gtest.h>

#include <vector>

namespace sharkfuzz {
namespace {

// Empty if nothing is due.
std::string shown_at(ProgressMeter& meter, double seconds) {
  return meter.take_due(Seconds(seconds)).value_or(Status{}).text;
}

TEST(ProgressMeterTest, TheLatestStatusIsShownAfterTwoSeconds) {
  ProgressMeter meter(kLogPace);
  meter.set({"search", "10 cases"});
  EXPECT_EQ(shown_at(meter, 1.9), "");
  meter.set({"search", "20 cases"});
  EXPECT_EQ(shown_at(meter, 2), "20 cases");
  EXPECT_EQ(shown_at(meter, 2.1), "");
}

TEST(ProgressMeterTest, AStepThatBlocksAllNightIsShownMoreAndMoreRarely) {
  ProgressMeter meter(kLogPace);
  meter.set({"build", "building"});
  std::vector<int> times;
  for (int second = 0; second < 8 * 3600; ++second) {
    if (meter.take_due(Seconds(second))) times.push_back(second);
  }
  ASSERT_EQ(times.size(), 55U);
  times.resize(11);
  EXPECT_EQ(times, (std::vector{2, 7, 14, 28, 56, 112, 224, 448, 896, 1496, 2096}));
}

TEST(ProgressMeterTest, OnlyAStepThatIsNewCutsTheWaitShort) {
  ProgressMeter meter(kLogPace);
  meter.set({"search", "searching"});
  EXPECT_EQ(shown_at(meter, 100), "searching");
  meter.set({"shrink", "shrinking"});
  EXPECT_EQ(shown_at(meter, 101), "");
  EXPECT_EQ(shown_at(meter, 102), "shrinking");
  meter.set({"search", "searching again"});
  EXPECT_EQ(shown_at(meter, 200), "");
  EXPECT_EQ(shown_at(meter, 204), "searching again");
}

TEST(ProgressMeterTest, AFinishedStepGivesWayToTheOneThatItInterrupted) {
  ProgressMeter meter(kLogPace);
  meter.set({"solve", "solving"});
  meter.set({"build", "building a"});
  meter.set({"build", "building b"});
  meter.set({"build", "building b", 1});
  meter.set({"build", "building a", 1});
  EXPECT_EQ(shown_at(meter, 2), "solving");
}

TEST(ProgressMeterTest, NothingIsShownOnceItIsCleared) {
  ProgressMeter meter(kLogPace);
  meter.set({"read", "reading"});
  meter.set({"build", "building"});
  meter.clear();
  EXPECT_EQ(shown_at(meter, 60), "");
}

TEST(ProgressMeterTest, ATerminalIsKeptUpToDate) {
  ProgressMeter meter(kTerminalPace);
  meter.set({"search", "searching"});
  for (const double seconds : {0.2, 0.4, 3600.0, 3600.2})
    EXPECT_EQ(shown_at(meter, seconds), "searching");
}

}  // namespace
}  // namespace sharkfuzz
