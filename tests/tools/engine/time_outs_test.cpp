#include "tools/engine/time_outs.h"

#include "tests/support.h"

namespace sharkfuzz {
namespace {

TEST(TimeOutsTest, AfterTwoOnlyTestsThatCouldStillScoreGetTheWholeLimit) {
  TimeOuts time_outs;
  time_outs.note(Verdict::time_limit, {0});
  time_outs.note(Verdict::wrong_answer, {1});
  time_outs.note(Verdict::passed, {2});
  EXPECT_FALSE(time_outs.short_wait({}, {0}));
  time_outs.note(Verdict::time_limit, {0});
  EXPECT_GT(time_outs.short_wait(Seconds(1), {0, 1}).value(), Seconds(1));
  EXPECT_FALSE(time_outs.short_wait({}, {1, 2}));
}

TEST(TimeOutsTest, ASearchLeavesTheProfileAndTheLargeOnesThatCostAsMuch) {
  Problem mixed = problem("baby-shark");
  mixed.info.profiles.resize(5, mixed.info.profiles[0]);
  const std::array costs = {Cost::small, Cost::small, Cost::large, Cost::large, Cost::huge};
  for (std::size_t i = 0; i < costs.size(); ++i) mixed.info.profiles[i].cost = costs[i];
  const auto left_after = [&](int profile) {
    TimeOuts time_outs;
    time_outs.note_time_out_in(mixed, profile);
    std::vector<int> left = {0, 1, 2, 3, 4};
    std::erase_if(left, [&](int other) { return time_outs.rules_out(other); });
    return left;
  };
  EXPECT_EQ(left_after(0), std::vector{1});
  EXPECT_EQ(left_after(3), (std::vector{0, 1}));
  EXPECT_EQ(left_after(4), (std::vector{0, 1, 2, 3}));
}

}  // namespace
}  // namespace sharkfuzz
