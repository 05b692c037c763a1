#include "tools/engine/referee.h"

#include "tests/tools/folder/own_folder.h"
#include "tests/tools/outside_problem.h"

namespace sharkfuzz {
namespace {

using Why = Unjudged::Reason;

// Its only right solution crashes on every input but the sample.
OwnFolder crashing_package() {
  return OwnFolder({{"problem.yaml", "name: Echo\n"},
                    {"data/sample/1.in", "1\n"},
                    {"data/sample/1.ans", "1\n"},
                    {"data/secret/1.in", "2\n"},
                    {"data/secret/1.ans", "2\n"},
                    {"submissions/accepted/a.py", "assert input() == '1'\nprint(1)\n"}});
}

TEST(RefereeTest, ATrialIsNoPassUntilItIsJudged) {
  EXPECT_TRUE(Trial{}.is_unjudged(Why::not_run));
  EXPECT_EQ(Trial{}.verdict(), std::nullopt);
  EXPECT_EQ(name_of(Trial{}.judgement), "unjudged");
}

TEST(RefereeTest, OnlyAnOutputThatMatchesAnAnswerPasses) {
  const OutsideProblem outside(OutsideProblem::slow_from(3));
  Referee referee(outside, unhurried_command("true"), 1, nobody());
  const std::string right = referee.oracle().answer(sea_case(2)).text;
  EXPECT_TRUE(referee.judge(sea_case(2), {.output = right}).passed());
  EXPECT_EQ(referee.judge(sea_case(2), {.output = "-7"}).verdict(), Verdict::wrong_answer);
  EXPECT_TRUE(referee.judge(sea_case(3), {.output = right}).is_unjudged(Why::no_answer));
  EXPECT_EQ(referee.judge(sea_case(3), {Verdict::runtime_error}).verdict(), Verdict::runtime_error);
  EXPECT_TRUE(referee.judge(sea_case(2), {.output = right, .abandoned = true}).is_abandoned());
  EXPECT_TRUE(referee.judge(sea_case(2), {.output = right}, {}, std::nullopt)
                  .is_unjudged(Why::not_compared));
  EXPECT_EQ(referee.unchecked(), 1);
}

TEST(RefereeTest, AStoredTestWithAnAnswerIsNeverExcused) {
  OwnFolder folder = crashing_package();
  Referee referee(folder.problem(), unhurried_command("false"), 1, nobody());
  const Case stored = folder.problem().tests->at(0).value();
  EXPECT_EQ(referee.judge(stored, {Verdict::time_limit}).verdict(), Verdict::time_limit);
  EXPECT_EQ(referee.run(0, stored, {}).verdict(), Verdict::runtime_error);
  EXPECT_TRUE(referee.judge(stored, {.output = "2"}).passed());

  const Case other = case_of(folder.problem(), "3\n");
  EXPECT_TRUE(referee.judge(other, {Verdict::time_limit}).is_unjudged(Why::excused));
  EXPECT_TRUE(referee.judge(other, {.output = "3"}).is_unjudged(Why::problem_at_fault));
  EXPECT_EQ(referee.run_test(0, other, "3", {}).verdict(), Verdict::runtime_error);
}

TEST(RefereeTest, AProgramDoesNotPassByItsOwnAnswer) {
  OwnFolder folder({{"sample_1.in", "1\n"}, {"sample_1.out", "1\n"}, {"correct.py", "print(1)\n"}});
  Referee referee(folder.problem(), file_target(folder.path() / "correct.py"), 1, nobody());
  EXPECT_TRUE(referee.judge(case_of(folder.problem(), "1\n"), {.output = "1"}).passed());
  EXPECT_TRUE(
      referee.judge(case_of(folder.problem(), "2\n"), {.output = "1"}, {}, Patience::patient)
          .is_unjudged(Why::own_answer));
}

TEST(RefereeTest, ACheckerThatCrashesOnOneOutputLeavesThatTestUnjudged) {
  OwnFolder folder({{"input.shape", "N:1..9\n"},
                    {"reference.sh", "#!/bin/sh\necho 1\n"},
                    {"checker.sh", "#!/bin/sh\ngrep -q x $2 && exit 9\ncmp -s $2 $3\n"}});
  Referee referee(folder.problem(), unhurried_command("echo x"), 1, nobody());
  const Case input = case_of(folder.problem(), "4\n");
  EXPECT_TRUE(referee.run_test(0, input, "1\n", {}).is_unjudged(Why::checker_failed));
  EXPECT_TRUE(referee.run_test(0, input, std::nullopt, {}).is_unjudged(Why::checker_failed));
  // One that crashes on the answer too is simply broken.
  EXPECT_THROW(referee.run_test(0, input, "x y\n", {}), ProblemFault);
}

TEST(RefereeTest, AnAcceptedProgramAnswersWhereTheReferenceCannot) {
  OwnFolder folder({{"input.shape", "N:1..9\n"},
                    {"reference.sh", "#!/bin/sh\nread n; test $n = 9 && sleep 600; echo $n\n"},
                    {"accepted/quick.sh", "#!/bin/sh\nread n; echo $n\n"}});
  Referee referee(folder.problem(), unhurried_command("true"), 1, nobody());
  EXPECT_EQ(referee.judge(case_of(folder.problem(), "9\n"), {.output = "0"}, {}, Patience::steady)
                .verdict(),
            Verdict::wrong_answer);
}

}  // namespace
}  // namespace sharkfuzz
