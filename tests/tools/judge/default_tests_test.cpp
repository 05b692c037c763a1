#include "tools/judge/default_tests.h"

#include <algorithm>

#include "tests/support.h"
#include "tests/toy/row_sums.h"
#include "tools/problem/schedule.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kRelist =
    "run build/tools/bench/list_default_tests > tools/judge/default_tests.inc";

// The end-to-end tests of `pack` hold the lists to its choice, and so to its situations and
// records.
TEST(DefaultTestsTest, TheListsAreCurrentAndHaveEveryProfileAndFailEveryVariant) {
  SCOPED_TRACE(kRelist);
  for (const auto& tested : problems()) {
    const std::vector<JudgeCase> tests = default_tests(*tested, 1, nobody());
    for (const JudgeCase& test : tests) EXPECT_TRUE(test.confirmed) << test.name;
    for (const ProfileInfo& profile : tested->info.profiles) {
      // The few cases of a shape's largest profiles may be the same as another's.
      if (profile.cost == Cost::huge && !is_of_the_first_three(tested->name())) continue;
      EXPECT_TRUE(std::ranges::any_of(tests, [&](const JudgeCase& test) {
        return test.name.substr(0, test.name.rfind('-')) == profile.name;
      })) << profile.name;
    }
    for (const Solver solver : tested->wrong_solvers()) {
      EXPECT_TRUE(std::ranges::any_of(tests, [&](const JudgeCase& test) {
        return is_caught(*tested, solver, test.input,
                         tested->solvers->solve(kFast, test.input).output);
      })) << tested->exact_name_of(solver);
    }
  }
}

TEST(DefaultTestsTest, AProblemWithNoListGetsTheLargestCaseOfEachProfile) {
  const auto toy = bind_problem(row_sums::parts());
  std::vector<std::size_t> longest(toy->info.profiles.size());
  const Schedule schedule(*toy, {.seed = 1});
  for (std::uint64_t i = 0; i < schedule.opening(); ++i) {
    std::size_t& most = longest[schedule.profile_at(i)];
    most = std::max(most, toy->inputs->write(schedule.at(i)).size());
  }
  const std::vector<JudgeCase> tests = default_tests(*toy, 2, nobody());
  for (const std::size_t bytes : longest) {
    EXPECT_TRUE(std::ranges::any_of(tests, [&](const JudgeCase& test) {
      return toy->inputs->write(test.input).size() == bytes;
    }));
  }
}

}  // namespace
}  // namespace sharkfuzz
