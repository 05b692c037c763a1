#include "tools/pack/suite.h"

#include "core/error.h"
#include "tests/tools/outside_problem.h"
#include "tools/pack/formats.h"
#include "tools/render/text_views.h"

namespace sharkfuzz {
namespace {

Suite suite_of(const Problem& of, std::size_t tests, int jobs = 2) {
  return make_suite(problems(), of, {.tests = tests, .seed = 9, .jobs = jobs}, nobody());
}

TEST(PackingTest, AShortPackIsTheSameAtAnyJobsAndSaysWhatItLacks) {
  const OutsideProblem baby(OutsideProblem::right());
  const Suite suite = suite_of(baby, 3);
  EXPECT_TRUE(contains(pack_text(baby, suite, {}, {}), "Left out"));
  EXPECT_EQ(lay_out(baby, suite, {}), lay_out(baby, suite_of(baby, 3, 3), {}));
}

TEST(PackingTest, ACaseThatNoSolverAnswersIsLeftOut) {
  const OutsideProblem outside(OutsideProblem::slow_from(4));
  const Suite suite = suite_of(outside, 10);
  ASSERT_EQ(suite.tests.size(), 10U);
  for (const auto& test : suite.tests) EXPECT_LT(test.candidate.values, 4);
  EXPECT_TRUE(contains(pack_text(outside, suite, {}, {}), "no solver answered"));
  EXPECT_THROW(suite_of(OutsideProblem(OutsideProblem::slow_from(2)), 10), UserError);
}

TEST(PackingTest, AnAnswerFromTheFastSolverAloneIsMarked) {
  const OutsideProblem outside(OutsideProblem::slow_from(4), OutsideProblem::right());
  const Suite suite = suite_of(outside, 10);
  for (const auto& test : suite.tests) EXPECT_EQ(test.confirmed, test.candidate.values < 4);
  EXPECT_TRUE(contains(pack_text(outside, suite, {}, {}), "The reference was too slow for"));
}

}  // namespace
}  // namespace sharkfuzz
