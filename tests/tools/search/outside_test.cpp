#include <future>

#include "core/shell_words.h"
#include "tests/tools/outside_problem.h"
#include "tools/check/check.h"
#include "tools/render/json_views.h"
#include "tools/render/text_views.h"
#include "tools/search/finding_json.h"
#include "tools/search/problem_fault.h"
#include "tools/search/saved_cases.h"

namespace sharkfuzz {
namespace {

CheckResult check_given(const Problem& of, const std::string& command,
                        const std::vector<Case>& inputs, const Staging& folder,
                        Listener& listener = nobody()) {
  const CheckRequest request{.target = unhurried_command(command),
                             .inputs = inputs,
                             .shrink_budget = std::nullopt,
                             .folder = folder.path()};
  return check(of, request, listener);
}

TEST(UncheckedTest, AGivenCaseWithNoAnswerIsNoPass) {
  const OutsideProblem outside(OutsideProblem::slow_from(3));
  const Staging folder(temporary_folder());
  const CheckResult result =
      check_given(outside, "echo 1", {sea_case(2), sea_case(3, 0), sea_case(4, 0)}, folder);
  EXPECT_EQ(result.verdict(), std::nullopt);
  EXPECT_EQ(Json::parse(check_json(outside, result, Locale::en))["unchecked"], 2);
  EXPECT_TRUE(contains(check_text(outside, result, {}), "too slow for 2 cases"));
}

TEST(SuspectTest, ASmallCaseThatSeemedToHangAndThenPassesIsChecked) {
  const Staging folder(temporary_folder());
  const CheckRequest request{.target = unhurried_command("sh -c 'sleep 2; echo 1'"),
                             .inputs = {sea_case(2)},
                             .shrink_budget = Seconds(0.01),
                             .folder = folder.path()};
  EXPECT_EQ(check(problem("baby-shark"), request, nobody()).verdict(), Verdict::passed);
}

TEST(UncheckedTest, ABuiltInTargetIsCountedToo) {
  const OutsideProblem outside(OutsideProblem::slow_from(3), OutsideProblem::right());
  const CheckResult result =
      check(outside, {.jobs = 2, .plan = {.seed = 1}, .cases = 200, .use_saved = false}, nobody());
  const Schedule schedule(outside, {.seed = 1});
  std::uint64_t beyond = 0;
  for (int i = 0; i < 200; ++i) beyond += outside.inputs->size(schedule.at(i)).extent >= 3 ? 1 : 0;
  EXPECT_EQ(result.unchecked, beyond);
}

TEST(UncheckedTest, ACrashStillCountsAndIsSavedWithoutAnAnswer) {
  const OutsideProblem outside(OutsideProblem::slow_from(3));
  const Staging folder(temporary_folder());
  const CheckResult result = check_given(outside, "false", {sea_case(3)}, folder);
  ASSERT_EQ(result.verdict(), Verdict::runtime_error);
  EXPECT_EQ(files_in(folder.path()), std::vector{result.finding.value().file});
  EXPECT_TRUE(contains(check_text(outside, result, {}), "Expected  (unknown"));
  EXPECT_EQ(finding_from_json(outside, finding_to_json(outside, result.finding.value(), Locale::en))
                .trial.trust,
            Trust::none);
}

TEST(UncheckedTest, OnlyAnUnconfirmedAnswerIsSaidToBeSo) {
  const OutsideProblem outside(OutsideProblem::slow_from(3), OutsideProblem::right());
  const Staging folder(temporary_folder());
  const auto is_said = [&](const Problem& of, int side) {
    return contains(check_text(of, check_given(of, "echo 99", {sea_case(side)}, folder), {}),
                    "was not confirmed");
  };
  EXPECT_TRUE(is_said(outside, 3));
  EXPECT_FALSE(is_said(outside, 2));
  EXPECT_FALSE(is_said(problem("baby-shark"), 3));
}

TEST(ProblemFaultTest, ACrashOfTheReferenceIsNamedAndShrunkAndNotBlamedOnTheTarget) {
  const OutsideProblem outside(
      OutsideProblem::from_side(3, Solution{Ending::crashed, "exit status 1"}));
  const Staging folder(temporary_folder());
  try {
    check_given(outside, "false", {sea_case(8)}, folder);
    FAIL() << "there was a verdict";
  } catch (const ProblemFault& fault) {
    const ProblemFault shrunk = shrink_fault(fault, Seconds(600), {});
    EXPECT_EQ(outside.inputs->size(shrunk.input).extent, 3);
    EXPECT_TRUE(contains(shrunk.what(), "the reference crashed: exit status 1"));
    EXPECT_TRUE(contains(shrunk.what(), trimmed(outside.inputs->write(shrunk.input))));
  }
  EXPECT_TRUE(files_in(folder.path()).empty());
}

TEST(AnswerFileTest, AnAnswerKeepsItsLinesAndItsLeadingBlanks) {
  EXPECT_EQ(answer_file_text(" *\n***\n\n"), " *\n***\n");
}

TEST(CancellingTest, OneCheckStopsWhileAnotherGoesOn) {
  const Problem& baby = problem("baby-shark");
  const Staging folder(temporary_folder());
  // Each says that it is running, and answers once the file `go` is there.
  const auto waiter = [&](const std::string& name) {
    return quote_command(
        {"sh", "-c",
         "cd \"$0\"; read n; : > " + name + "; until test -e go; do sleep 0.01; done; echo 1",
         folder.path()});
  };
  Listener impatient;
  impatient.cancellation =
      Cancellation([&] { return exists(folder.path() / "a") && exists(folder.path() / "b"); });
  auto other = std::async(std::launch::async,
                          [&] { return check_given(baby, waiter("a"), {sea_case(2)}, folder); });
  const CheckResult stopped = check_given(baby, waiter("b"), {sea_case(2)}, folder, impatient);
  write_file(folder.path() / "go", "");
  const CheckResult finished = other.get();
  EXPECT_EQ(std::pair(stopped.interrupted, stopped.cases), std::pair(true, std::uint64_t{0}));
  EXPECT_EQ(std::pair(finished.interrupted, finished.cases), std::pair(false, std::uint64_t{1}));
  EXPECT_EQ(finished.verdict(), Verdict::passed);
}

}  // namespace
}  // namespace sharkfuzz
