#include "tools/data/goals.h"

#include "tests/tools/outside_problem.h"
#include "tools/data/stored_answers.h"

namespace sharkfuzz {
namespace {

TEST(ChoosingTest, ACandidateWithoutAnAnswerIsNeverChosen) {
  const std::vector<Candidate> all = {
      {.text = "long"}, {.text = "a", .answered = false}, {.text = "bb"}};
  const Choice choice =
      choose_tests(all, {{.reason = "rare", .served_by = {1}}}, 3, Filling::to_the_count);
  EXPECT_EQ(choice.tests, (std::vector<std::size_t>{2, 0}));
  EXPECT_EQ(choice.left_out, Words{"rare"});
  EXPECT_EQ(choice.crowded_out, Words{});
}

TEST(ChoosingTest, OnlyAGoalThatMoreTestsWouldReachIsCrowdedOut) {
  const std::vector<Candidate> all = {{.text = "a"}, {.text = "bb"}};
  const std::vector<Goal> goals = {
      {.reason = "first", .served_by = {0}}, {.reason = "second", .served_by = {1}}, {"never"}};
  const Choice choice = choose_tests(all, goals, 1, Filling::to_the_count);
  EXPECT_EQ(choice.left_out, (Words{"second", "never"}));
  EXPECT_EQ(choice.crowded_out, Words{"second"});
}

TEST(StoredAnswersTest, AnAnswerIsWrongOnlyIfASolverSaysSo) {
  const OutsideProblem outside(OutsideProblem::slow_from(3));
  const auto oracle = make_oracle(outside);
  const StoredTest test{.answers = {{"right", "1\r\n"}, {"wrong", "2"}}};
  const std::vector<WrongAnswer> wrong = wrong_answers_of(outside, *oracle, test, sea_case(2));
  ASSERT_EQ(wrong.size(), 1U);
  EXPECT_EQ(wrong[0].file, "wrong");
  EXPECT_TRUE(wrong_answers_of(outside, *oracle, test, sea_case(3)).empty());
}

}  // namespace
}  // namespace sharkfuzz
