#include "tools/judge/judge.h"

#include "tests/tools/outside_problem.h"

namespace sharkfuzz {
namespace {

JudgedTarget judged_on_data(const Problem& of) {
  const Staging data(temporary_folder());
  write_file(data.path() / "1.in", sea_text(2));
  write_file(data.path() / "2.in", sea_text(3, 0));
  write_file(data.path() / "3.in", sea_text(4, 0));
  write_file(data.path() / "3.ans", "0");
  return judge(of, {.targets = {{command_target("echo 1")}}, .data = data.path()}, nobody())
      .targets.at(0);
}

TEST(JudgingTest, BeyondTheReferenceAStoredAnswerServesAndTheRestIsUnjudged) {
  const JudgedTarget row = judged_on_data(OutsideProblem(OutsideProblem::slow_from(3)));
  EXPECT_TRUE(row.tests.at(0).passed());
  EXPECT_TRUE(row.tests.at(1).is_unjudged());
  EXPECT_EQ(row.verdict_name(), "wrong-answer");
  EXPECT_EQ(row.first_failed_test()->name, "3");
  EXPECT_TRUE(contains(row.notes().at(0).in(Locale::en), "no answer for 1 test"));
}

TEST(JudgingTest, OnlyJudgedTestsMakeAPass) {
  const JudgedTest passed{"1", Passed{}};
  const JudgedTest unjudged{"2"};
  EXPECT_EQ(overall_name({}), "inconclusive");
  EXPECT_EQ(overall_name({passed}), "passed");
  EXPECT_EQ(overall_name({passed, unjudged}), "inconclusive");
  EXPECT_EQ(overall_name({unjudged, {"3", Failed{Verdict::time_limit}}}), "time-limit");
}

TEST(JudgingTest, AWrongAnswerOnTheFastSolversWordAloneIsMarked) {
  const JudgedTarget row =
      judged_on_data(OutsideProblem(OutsideProblem::slow_from(3), OutsideProblem::right()));
  EXPECT_TRUE(row.tests.at(1).unconfirmed);
  EXPECT_FALSE(row.tests.at(2).unconfirmed);
  EXPECT_FALSE(judged_on_data(problem("baby-shark")).tests.at(1).unconfirmed);
}

}  // namespace
}  // namespace sharkfuzz
