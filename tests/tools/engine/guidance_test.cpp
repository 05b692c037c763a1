#include <set>

#include "tests/tools/folder/own_folder.h"
#include "tools/engine/lanes.h"
#include "tools/engine/rare_cases.h"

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

TEST(LanesTest, ATimeOutClosesItsLaneAndTheLargeOnes) {
  Lanes lanes({{.cost = Cost::medium}, {.cost = Cost::large}, {.cost = Cost::small}}, 0);
  lanes.close_from(0);
  EXPECT_EQ(lanes.take(true), 2);
  EXPECT_FALSE(lanes.has_untried_profile());
}

TEST(RareCasesTest, AnswersOfOneKindAreAlike) {
  EXPECT_EQ(kinds_of_answer("1000\n"), kinds_of_answer("1001\n"));
  EXPECT_EQ(kinds_of_answer("abc"), kinds_of_answer("xyz"));
  for (const char* other : {"-1", "0", "1", "99", "NO", "1000 1000"})
    EXPECT_NE(kinds_of_answer("1000"), kinds_of_answer(other));
  EXPECT_NE(kinds_of_answer("YES"), kinds_of_answer("NO"));
}

TEST(RareCasesTest, ARareAnswerIsGrownToASizeThatFreshCasesNeverGiveItAt) {
  OwnFolder folder({{"brute.py", ""}, {"input.shape", "N:1..50\na[N]:0..9\n"}});
  const Problem& own = folder.problem();
  const auto is_yes = [&](const Case& input) {
    const Value& value = *own.inputs->fields_of(input);
    const Value::Column& list = *std::ranges::max_element(value.columns, {}, &Value::Column::size);
    // Each number is 1 or 2 more than the last, modulo 10, and both steps occur.
    std::set<Number> steps;
    for (std::size_t i = 1; i < list.size(); ++i) steps.insert((list[i] - list[i - 1] + 10) % 10);
    return steps == std::set<Number>{1, 2};
  };
  const auto longest_yes = [&](bool is_guided) {
    RareCases rare(own);
    Rng rng(1);
    long long longest = 0;
    for (int i = 0; i < 60'000; ++i) {
      const std::optional<Case> parent = is_guided && i % 2 == 1 ? rare.pick(rng) : std::nullopt;
      const Case input = parent ? own.inputs->mutate(*parent, rng)
                                : own.inputs->generate(i / 2 % 2, i, i / 4 % kRecipes);
      rare.offer(input, is_yes(input) ? "YES" : "NO", {});
      if (is_yes(input)) longest = std::max(longest, own.inputs->size(input)[0]);
    }
    return longest;
  };
  EXPECT_GT(longest_yes(true), longest_yes(false) + 2);
}

}  // namespace
}  // namespace sharkfuzz
