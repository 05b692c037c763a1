#include "tools/render/finding_facts.h"

#include "tests/tools/outside_problem.h"
#include "tools/render/judgement_views.h"
#include "tools/render/text_views.h"

namespace sharkfuzz {
namespace {

TEST(FactsTest, AnEndingIsToldInTheReadersLanguage) {
  const auto got = [](const std::string& ending, Locale locale) {
    const Finding finding{
        {sea_case(2), {Failed{Verdict::time_limit}, "1", {.ending = ending}, Trust::confirmed}}};
    return facts_of(problem("baby-shark"), finding, {locale}).at(1).text;
  };
  EXPECT_EQ(got("stopped after 2.05 s of CPU time", Locale::ko), "CPU 시간 2.05초 사용 후 중단됨");
  EXPECT_EQ(got("exit status 7", Locale::ko), "종료 코드 7");
  EXPECT_EQ(got("exit status 7", Locale::en), "exit status 7");
  EXPECT_EQ(got("something new", Locale::ko), "something new");
}

TEST(FactsTest, TheHeadlineCountsItsCases) {
  EXPECT_EQ(headline_of(problem("baby-shark"), {.seed = 4, .cases = 1}, {}),
            "Passed: baby-shark, 1 case, 0.0 s, seed 4");
  EXPECT_EQ(headline_of(problem("baby-shark"), {.seed = 4, .cases = 68}, {}),
            "Passed: baby-shark, 68 cases, 0.0 s, seed 4");
}

TEST(FactsTest, KoreanTablesNameVerdictsInKorean) {
  const JudgedTarget row{.name = "a", .tests = {{"1", Failed{Verdict::wrong_answer}}}};
  for (const std::size_t rows : {1, 2}) {
    const JudgeResult all{.targets = std::vector(rows, row)};
    EXPECT_FALSE(contains(judgement_text(problem("baby-shark"), all, {Locale::ko}), "wrong"));
    EXPECT_TRUE(contains(judgement_text(problem("baby-shark"), all, {}), "wrong-answer"));
  }
}

}  // namespace
}  // namespace sharkfuzz
