#include <algorithm>

#include "core/error.h"
#include "core/shape/input_error.h"
#include "tests/planted.h"
#include "tests/support.h"
#include "tools/check/check.h"
#include "tools/problem/shrinker.h"

namespace sharkfuzz {
namespace {

const Problem& with_fault(std::string_view name) {
  static const Catalog kProblems = test_problems();
  return problem_named(kProblems, name);
}

CheckResult checked(const Problem& of, const TargetSpec& target, int jobs, std::uint64_t seed,
                    bool shrink = true) {
  const Staging folder(temporary_folder());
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
  const CheckResult result = checked(with_fault("wrong"), {}, 2, 1);
  ASSERT_EQ(result.verdict(), Verdict::wrong_answer);
  EXPECT_EQ(with_fault("wrong").inputs->size(result.finding->input), (Size{17, 0, 0, 0}));
}

TEST(PlantedFaultTest, ACrashIsAFinding) {
  const CheckResult result = checked(with_fault("crashing"), {}, 2, 1, false);
  ASSERT_EQ(result.verdict(), Verdict::runtime_error);
  EXPECT_TRUE(result.finding->trial.outcome.ending.starts_with("signal 6"));
}

TEST(PlantedFaultTest, AHangIsAFinding) {
  EXPECT_EQ(checked(with_fault("spinning"), {.time_limit = Seconds(0.1)}, 2, 1, false).verdict(),
            Verdict::time_limit);
}

TEST(PlantedFaultTest, EndlessPrintingIsAFinding) {
  EXPECT_EQ(checked(with_fault("flooding"), {}, 2, 1, false).verdict(), Verdict::output_limit);
}

TEST(PlantedFaultTest, AnotherTargetIsNotBlamedForOurFault) {
  EXPECT_THROW(checked(with_fault("wrong"), {.name = "reference"}, 2, 1), OwnFault);
}

TEST(PlantedFaultTest, AReferenceIsNotComparedWithItself) {
  for (const char* solver : {"fast", "reference"})
    EXPECT_THROW(checked(with_fault("only-naive"), {.name = solver}, 1, 1), UserError) << solver;
}

TEST(PlantedFaultTest, NothingIsMinimalWithoutShrinkSteps) {
  EXPECT_FALSE(checked(with_fault("unshrinkable"), {}, 1, 1).finding.value().minimal);
}

CheckResult checked_briefly(const Problem& of, std::optional<std::uint64_t> cases,
                            std::optional<Seconds> duration) {
  const Staging folder(temporary_folder());
  return check(of,
               {.jobs = 2,
                .plan = {.seed = 1},
                .cases = cases,
                .duration = duration,
                .shrink_budget = std::nullopt,
                .folder = folder.path()},
               nobody());
}

TEST(ProbingTest, AShortBudgetStillTriesTheHeaviestProfilesAndNamesTheRest) {
  const Problem& baby = problem("baby-shark");
  const CheckResult result = checked_briefly(baby, 20, std::nullopt);
  EXPECT_EQ(result.cases, 20U);
  EXPECT_EQ(result.coverage.cases, (std::vector<std::uint64_t>{18, 0, 0, 0, 0, 0, 0, 0, 1, 1}));
  EXPECT_EQ(result.coverage.untried_profiles(baby),
            (Words{"small", "ties", "sparse", "rooms", "growth", "maze", "uniform"}));
  EXPECT_EQ(checked_briefly(baby, std::nullopt, Seconds(0)).coverage.cases.back(), 1U);
}

TEST(ProbingTest, AProbeKeepsItsNumberAndYieldsToAnEarlierFailure) {
  const Problem& wrong = with_fault("wrong");
  const Finding probed = checked_briefly(wrong, 20, std::nullopt).finding.value();
  EXPECT_EQ(probed.provenance.profile, "max");
  EXPECT_EQ(wrong.inputs->write(probed.input),
            wrong.inputs->write(Schedule(wrong, {.seed = 1}).at(probed.provenance.index.value())));
  EXPECT_EQ(checked_briefly(wrong, std::nullopt, Seconds(600)).finding.value().provenance.index,
            checked(wrong, {}, 1, 1, false).finding.value().provenance.index);
}

TEST(SweepingTest, TheResultIsTheSameForAnyNumberOfJobs) {
  for (const auto& [name, mistake] :
       {std::pair("baby-shark", "column-before-row"), {"fishing-king", "wrong-period"}}) {
    const Problem& of = problem(name);
    const CheckResult alone = checked(of, {.name = mistake}, 1, 7);
    const CheckResult together = checked(of, {.name = mistake}, 5, 7);
    EXPECT_EQ(alone.cases, together.cases);
    EXPECT_EQ(alone.checked, together.checked);
    EXPECT_EQ(alone.finding.value().provenance.index, alone.cases - 1);
    EXPECT_EQ(of.inputs->write(alone.finding->input),
              of.inputs->write(together.finding.value().input));
  }
}

TEST(SweepingTest, ShardsDivideTheCasesBetweenThem) {
  const Problem& of = problem("rain-wizard");
  const Schedule whole(of, {.seed = 3});
  const Schedule second(of, {.seed = 3, .shard = {2, 3}});
  for (const std::uint64_t i : {0, 1, 500})
    EXPECT_EQ(of.inputs->write(second.at(i)), of.inputs->write(whole.at(3 * i + 1)));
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
    const std::string text = of.inputs->write(finding.input);
    for (const std::string_view word : words_of(text)) {
      for (int lower = 0; lower < std::stoi(std::string(word)); ++lower) {
        const std::string changed = std::string(text).replace(word.data() - text.data(),
                                                              word.size(), std::to_string(lower));
        try {
          const Case input = case_of(of, changed);
          ++valid_neighbours;
          EXPECT_FALSE(is_caught(of, of.solver_named(mistake), input,
                                 of.solvers->solve(kReference, input).output))
              << changed;
        } catch (const InputError&) {
          continue;
        }
      }
    }
  }
  EXPECT_GT(valid_neighbours, 5);
}

}  // namespace
}  // namespace sharkfuzz
