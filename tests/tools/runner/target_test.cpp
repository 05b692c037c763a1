#include "tools/runner/target.h"

#include "tests/tools/outside_problem.h"

namespace sharkfuzz {
namespace {

TEST(TargetTest, ABatchStopsAtTheFirstCaseThatTheMistakeGetsWrong) {
  const Problem& baby = problem("baby-shark");
  const Solver mistake = baby.solver_named("start-cell-blocks");
  const Schedule schedule(baby, {.seed = 1});
  std::uint64_t first = 0;
  while (!is_caught(baby, mistake, schedule.at(first),
                    baby.solvers->solve(kReference, schedule.at(first)).output))
    ++first;
  const auto target = make_target(baby, {.name = "start-cell-blocks"}, nobody());
  const BatchResult batch = target->open()->run_batch(schedule.plan(), 0, first + 50, {});
  EXPECT_EQ(batch.passed, first);
  EXPECT_EQ(batch.stopped.value().output, baby.solvers->solve(mistake, schedule.at(first)).output);
}

TEST(TargetTest, RunsAreAlikeByTheirWordsOrByTheirFailure) {
  EXPECT_TRUE(behave_alike({.output = "1 2\n"}, {.output = "1\n2"}));
  EXPECT_FALSE(behave_alike({.output = "1 2"}, {.output = "1 3"}));
  EXPECT_TRUE(behave_alike({Verdict::time_limit, "1"}, {Verdict::time_limit, "2"}));
  EXPECT_FALSE(behave_alike({Verdict::time_limit}, {Verdict::runtime_error}));
}

}  // namespace
}  // namespace sharkfuzz
