#include <algorithm>
#include <csignal>
#include <cstdio>
#include <thread>

#include "generators/baby_shark/domain.h"
#include "reference/baby_shark/reference.h"
#include "reference/baby_shark/statement.h"
#include "solvers/baby_shark/fast.h"
#include "tests/support.h"
#include "tools/catalog/bind.h"
#include "tools/search/check.h"
#include "tools/search/shrinker.h"
#include "tools/support/error.h"

namespace sharkfuzz {
namespace {

using Sea = baby_shark::Instance;

// baby-shark, whose fast solver goes through `fault` on boards of side 17 and more.
std::shared_ptr<const Problem> with_planted(const std::function<Answer(Answer)>& fault) {
  return bind_problem(Parts<Sea>{
      .statement = baby_shark::statement(),
      .reference = [](const Sea& sea) { return std::to_string(solve_reference(sea)); },
      .domain = baby_shark::domain(),
      .fast =
          [=](const Sea& sea) {
            return std::to_string(sea.side() >= 17 ? fault(solve_fast(sea)) : solve_fast(sea));
          }});
}

CheckResult checked(const Problem& of, const TargetSpec& target, int jobs, std::uint64_t seed,
                    bool shrink = true) {
  const Staging folder(std::filesystem::temp_directory_path());
  return check(of,
               {.target = target,
                .jobs = jobs,
                .plan = {.seed = seed},
                .cases = 500,
                .shrink_budget = shrink ? std::optional(Seconds(300)) : std::nullopt,
                .folder = folder.path()},
               nobody());
}

TEST(PlantedFaultTest, AWrongAnswerOnLargeBoardsIsFoundAndShrunk) {
  const auto faulty = with_planted([](Answer right) { return right + 1; });
  const CheckResult result = checked(*faulty, {}, 2, 1);
  ASSERT_EQ(result.verdict(), Verdict::wrong_answer);
  EXPECT_EQ(faulty->size(result.finding->input), (Size{17, 0, 0, 0}));
}

TEST(PlantedFaultTest, ACrashIsAFinding) {
  const CheckResult result =
      checked(*with_planted([](Answer) -> Answer { std::abort(); }), {}, 2, 1, false);
  ASSERT_EQ(result.verdict(), Verdict::runtime_error);
  EXPECT_TRUE(result.finding->trial.outcome.ending.starts_with("signal 6"));
}

TEST(PlantedFaultTest, AHangIsAFinding) {
  const auto spin = [](Answer right) {
    for (volatile bool forever = true; forever;) {
    }
    return right;
  };
  EXPECT_EQ(checked(*with_planted(spin), {.time_limit = Seconds(0.1)}, 2, 1, false).verdict(),
            Verdict::time_limit);
}

TEST(PlantedFaultTest, EndlessPrintingIsAFinding) {
  const auto flood = [](Answer right) {
    while (std::puts("debugging") >= 0) {
    }
    return right;
  };
  EXPECT_EQ(checked(*with_planted(flood), {}, 2, 1, false).verdict(), Verdict::output_limit);
}

TEST(PlantedFaultTest, AnotherTargetIsNotBlamedForOurFault) {
  EXPECT_THROW(
      checked(*with_planted([](Answer right) { return right + 1; }), {.name = "reference"}, 2, 1),
      OwnFault);
}

TEST(SweepingTest, TheResultIsTheSameForAnyNumberOfJobs) {
  for (const auto& [name, mistake] :
       {std::pair("baby-shark", "column-before-row"), {"fishing-king", "wrong-period"}}) {
    const Problem& of = problem(name);
    const CheckResult alone = checked(of, {.name = mistake}, 1, 7);
    const CheckResult together = checked(of, {.name = mistake}, 5, 7);
    EXPECT_EQ(alone.cases, together.cases);
    EXPECT_EQ(alone.finding.value().provenance.index, alone.cases - 1);
    EXPECT_EQ(of.write(alone.finding->input), of.write(together.finding.value().input));
  }
}

TEST(SweepingTest, ShardsDivideTheCasesBetweenThem) {
  const Problem& of = problem("rain-wizard");
  const Schedule whole(of, {.seed = 3});
  const Schedule second(of, {.seed = 3, .shard = {2, 3}});
  for (const std::uint64_t i : {0, 1, 500})
    EXPECT_EQ(of.write(second.at(i)), of.write(whole.at(3 * i + 1)));
  std::uint64_t total = 0;
  for (std::uint64_t number = 1; number <= 5; ++number)
    total += Schedule(of, {.exhaustive = true, .shard = {number, 5}}).length();
  EXPECT_EQ(total, Schedule(of, {.exhaustive = true}).length());
}

// Checked on the text, apart from the shrink steps: any one number lowered, to any lower value.
TEST(ShrinkingTest, NoValueOfAMinimalCaseCanBeLowered) {
  int valid_neighbours = 0;
  for (const auto& [name, mistake] : {std::pair("baby-shark", "equal-fish-block"),
                                      {"fishing-king", "wrong-period"},
                                      {"rain-wizard", "threshold-off-by-one"}}) {
    const Problem& of = problem(name);
    const Finding finding = checked(of, {.name = mistake}, 2, 2).finding.value();
    ASSERT_TRUE(finding.minimal);
    const std::string text = of.write(finding.input);
    for (const std::string_view word : words_of(text)) {
      for (int lower = 0; lower < std::stoi(std::string(word)); ++lower) {
        const std::string changed = std::string(text).replace(word.data() - text.data(),
                                                              word.size(), std::to_string(lower));
        try {
          const Case input = case_of(of, changed);
          ++valid_neighbours;
          EXPECT_FALSE(
              is_caught(of, of.solver_named(mistake), input, of.solve(kReference, input).output))
              << changed;
        } catch (const InputError&) {
          continue;
        }
      }
    }
  }
  EXPECT_GT(valid_neighbours, 5);
}

TEST(ThreadsTest, APoolVisitsEachIndexOnceAndPassesOnAnException) {
  Pool pool(4);
  std::vector<int> visits(1000);
  pool.for_each(visits.size(), [&](int /*worker*/, std::size_t i) { ++visits[i]; });
  EXPECT_EQ(std::ranges::count(visits, 1), 1000);
  const auto fail_once = [](int /*worker*/, std::size_t i) {
    if (i == 77) throw UserError("no");
  };
  EXPECT_THROW(pool.for_each(100, fail_once), UserError);
}

}  // namespace
}  // namespace sharkfuzz
