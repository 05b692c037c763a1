#include "tools/engine/lanes.h"

#include "tests/support.h"

namespace sharkfuzz {
namespace {

TEST(LanesTest, SmallCasesOpenAndSlowLanesGetFewerTurns) {
  Lanes lanes({{.cost = Cost::small},
               {.cost = Cost::medium},
               {.cost = Cost::medium},
               {.cost = Cost::large}},
              5);
  const std::array<Seconds, 4> times = {Seconds(0.001), Seconds(0.001), Seconds(0.1), Seconds(0.1)};
  std::vector<std::size_t> order;
  for (int turn = 0; turn < 5000; ++turn) {
    order.push_back(lanes.take(true).value());
    lanes.settle(order.back(), times[order.back()]);
  }
  EXPECT_EQ(std::vector(order.begin(), order.begin() + 8),
            (std::vector<std::size_t>{0, 0, 0, 0, 0, 1, 2, 3}));
  EXPECT_GT(lanes[1].taken, 50 * lanes[2].taken);
  EXPECT_LT(lanes[3].spent, lanes[0].spent + lanes[1].spent + lanes[2].spent);
}

TEST(LanesTest, AWeightyLargeProfileGoesAgainBeforeTheLaterOnesStart) {
  Lanes lanes({{.cost = Cost::large}, {.cost = Cost::large, .weight = 3}, {.cost = Cost::large}},
              0);
  std::vector<std::size_t> order;
  for (int turn = 0; turn < 4; ++turn) {
    order.push_back(lanes.take(true).value());
    lanes.settle(order.back(), Seconds(5));
  }
  EXPECT_EQ(order, (std::vector<std::size_t>{0, 1, 1, 2}));
}

TEST(LanesTest, ATimeOutClosesItsLaneAndTheLargeOnes) {
  Lanes lanes({{.cost = Cost::medium}, {.cost = Cost::large}, {.cost = Cost::small}}, 0);
  lanes.note_time_out(0);
  EXPECT_EQ(lanes.take(true), 2);
  EXPECT_FALSE(lanes.has_untried_profile());
}

}  // namespace
}  // namespace sharkfuzz
