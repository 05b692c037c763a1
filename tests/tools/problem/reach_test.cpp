#include "tools/problem/reach.h"

#include <gtest/gtest.h>

namespace sharkfuzz {
namespace {

constexpr Seconds kLongest{4};
constexpr Seconds kQuick{0.001};

// A load is the count of values, and then the magnitude of each field.
Reach having_done(const std::vector<Load>& loads) {
  Reach reach(kLongest);
  for (const Load& load : loads) reach.note_answer(load, kQuick);
  return reach;
}

bool rules_out(const Reach& reach, const Load& load) {
  return reach.least_time_for(load) > Seconds(0);
}

TEST(ReachTest, SlownessOnLongListsRulesOutLongListsWhateverTheirValues) {
  Reach reach = having_done({{3, 60}, {12, 2}});
  reach.note_time_out({40, 60}, Seconds(1), Seconds(1));
  EXPECT_TRUE(rules_out(reach, {40, 1}));
  EXPECT_FALSE(rules_out(reach, {39, 60}));
  EXPECT_EQ(reach.budget_for({100'000, 1}, Patience::patient), std::nullopt);
}

TEST(ReachTest, SlownessOnLargeValuesLeavesLongListsOfSmallOnes) {
  Reach reach = having_done({{12, 8}});
  reach.note_time_out({3, 60}, Seconds(1), Seconds(1));
  EXPECT_TRUE(rules_out(reach, {2, 60}));
  EXPECT_FALSE(rules_out(reach, {100'000, 8}));
}

TEST(ReachTest, LighteningSparesTheNumberThatTheTimeDoesNotDependOn) {
  Reach reach = having_done({{3, 6, 6}});
  reach.note_time_out({3, 30, 70}, Seconds(1), Seconds(1));
  EXPECT_EQ(reach.lightened({3, 30, 70}, 0), (Load{3, 30, 6}));
  EXPECT_EQ(reach.lightened({3, 30, 70}, 1), (Load{3, 6, 70}));
  reach.note_time_out({3, 30, 6}, Seconds(1), Seconds(1));
  reach.note_answer({3, 6, 70}, kQuick);
  EXPECT_EQ(reach.lightened({3, 34, 70}, 0), (Load{3, 6, 70}));
}

TEST(ReachTest, AnAnswerToAHeavierInputLiftsTheRule) {
  Reach reach = having_done({{3, 1}});
  reach.note_time_out({40, 1}, Seconds(0.1), Seconds(0.1));
  ASSERT_EQ(reach.budget_for({40, 1}, Patience::thrifty), 3 * Seconds(0.1));
  reach.note_answer({50, 1}, Seconds(0.2));
  EXPECT_FALSE(rules_out(reach, {100'000, 1}));
}

TEST(ReachTest, ALinearSolverGetsAllTheTimeForTheLargestInput) {
  EXPECT_EQ(having_done({{3}, {2500}, {2500}, {2500}}).budget_for({200'000}, Patience::thrifty),
            kLongest);
}

TEST(ReachTest, ASolverThatIsSlowOnThousandsIsNotWaitedForOnTheLargest) {
  Reach reach = having_done({{3}});
  reach.note_answer({2500}, Seconds(0.3));
  // One slow run may have been the machine's doing.
  EXPECT_FALSE(rules_out(reach, {200'000}));
  reach.note_answer({2400}, Seconds(0.3));
  reach.note_answer({2000}, Seconds(0.2));
  EXPECT_TRUE(rules_out(reach, {200'000}));
  EXPECT_FALSE(rules_out(reach, {5000}));
}

TEST(ReachTest, TimeOutsThatNothingExplainsGetEverShorter) {
  Reach reach = having_done({{200'000}});
  Seconds waited{};
  for (int i = 0; i < 20; ++i) {
    const Seconds budget = reach.budget_for({100'000}, Patience::thrifty).value();
    reach.note_time_out({100'000}, budget, budget);
    waited += budget;
  }
  EXPECT_LT(waited, 1.5 * kLongest);
}

}  // namespace
}  // namespace sharkfuzz
