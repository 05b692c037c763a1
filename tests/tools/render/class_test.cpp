#include "tests/tools/folder/own_folder.h"
#include "tools/render/class_facts.h"
#include "tools/render/judgement_views.h"

namespace sharkfuzz {
namespace {

JudgedTarget failing(const std::string& name, Mistakes diagnosis, std::optional<Cause> cause = {}) {
  JudgedTarget target{
      .name = name, .tests = {{"1"}, {"-2", Failed{Verdict::wrong_answer}}}, .score = {12.5}};
  target.finding.emplace().diagnosis = std::move(diagnosis);
  target.finding->cause = std::move(cause);
  return target;
}

TEST(ClassTest, ASpreadsheetGetsNamesAsText) {
  const JudgeResult judgement{{failing("=1+1.py", {}),
                               failing(" @a,\"b\".py", {}),
                               failing("a;=b\n.py", {}),
                               {.name = "김.c", .build_error = "no"}}};
  const std::string csv = judgement_csv(problem("baby-shark"), judgement);
  EXPECT_EQ(csv,
            "\xEF\xBB\xBFname,verdict,score,first_failed_test,diagnosis,unjudged,adapted\r\n"
            "'=1+1.py,wrong-answer,12.5,'-2,,1,no\r\n"
            "\"' @a,\"\"b\"\".py\",wrong-answer,12.5,'-2,,1,no\r\n"
            "\"a;=b\\n.py\",wrong-answer,12.5,'-2,,1,no\r\n"
            "김.c,compile-error,0,,,0,no\r\n");
}

TEST(ClassTest, MistakesAreCountedByNameOrElseByCause) {
  const Problem& baby = problem("baby-shark");
  const Solver first{Solver::Kind::mistake, 0};
  const Solver second{Solver::Kind::mistake, 1};
  const Cause overflow{Cause::Kind::overflow};
  const std::vector<CommonMistake> common =
      common_mistakes(baby, {{failing("a", {}, overflow), failing("b", {first, second}, overflow),
                              failing("c", {second}), failing("d", {})}});
  ASSERT_EQ(common.size(), 3U);
  EXPECT_EQ(common[0].name, baby.name_of(second));
  EXPECT_EQ(common[0].programs, (Words{"b", "c"}));
  EXPECT_EQ(common[1].name, "overflow");
  EXPECT_EQ(common[1].programs, Words{"a"});
}

}  // namespace
}  // namespace sharkfuzz
