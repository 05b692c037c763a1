#include "tools/data/goals.h"

#include "tests/tools/outside_problem.h"
#include "tools/data/stored_answers.h"

namespace sharkfuzz {
namespace {

using Aims = std::vector<Aim>;

Aim meeting(const std::string& event) { return {Aim::Kind::meets, event}; }

TEST(ChoosingTest, AnAimIsSaidInTheReadersLanguage) {
  const Aims aims = {{Aim::Kind::catches_twice, "a.py"}, {Aim::Kind::is_largest, "", "", "few"}};
  EXPECT_EQ(texts_of(aims, Locale::en),
            (Words{"catches a.py twice", "is the largest in subtask few"}));
  EXPECT_EQ(texts_of(aims, Locale::ko),
            (Words{"a.py 두 번 잡아내기", "서브태스크 few: 가장 큰 입력"}));
}

TEST(ChoosingTest, ACandidateWithoutAnAnswerIsNeverChosen) {
  const std::vector<Candidate> all = {
      {.text = "long"}, {.text = "a", .answered = false}, {.text = "bb"}};
  const Choice choice =
      choose_tests(all, {{.aim = meeting("rare"), .served_by = {1}}}, 3, Filling::to_the_count);
  EXPECT_EQ(choice.tests, (std::vector<std::size_t>{2, 0}));
  EXPECT_EQ(choice.left_out, Aims{meeting("rare")});
  EXPECT_EQ(choice.crowded_out, Aims{});
}

TEST(ChoosingTest, OnlyAGoalThatMoreTestsWouldReachIsCrowdedOut) {
  const std::vector<Candidate> all = {{.text = "a"}, {.text = "bb"}};
  const std::vector<Goal> goals = {{.aim = meeting("first"), .served_by = {0}},
                                   {.aim = meeting("second"), .served_by = {1}},
                                   {meeting("never")}};
  const Choice choice = choose_tests(all, goals, 1, Filling::to_the_count);
  EXPECT_EQ(choice.left_out, (Aims{meeting("second"), meeting("never")}));
  EXPECT_EQ(choice.crowded_out, Aims{meeting("second")});
}

TEST(ChoosingTest, GivenTestsComeFirstAndThenMostAreNearTheGreatestSize) {
  using enum Candidate::Bulk;
  std::vector<Candidate> all;
  std::vector<Goal> goals;
  for (const Candidate::Bulk bulk : {tiny, middling, near_greatest}) {
    for (int i = 0; i < 20; ++i) {
      goals.push_back({.rank = Goal::Rank::desirable, .served_by = {all.size()}});
      // The smaller cases meet more goals, and would take every place if only that counted.
      for (int more = static_cast<int>(bulk); more < 6; ++more)
        goals.insert(goals.end(), 3, Goal(goals.back()));
      if (bulk == tiny) goals.insert(goals.end(), 40, Goal(goals.back()));
      all.push_back({.text = std::string(all.size(), 'x'), .bulk = bulk});
    }
  }
  const Places tests = choose_tests(all, goals, 16, Filling::to_the_count, {30}).tests;
  const auto bulk_of = [&](std::size_t c) { return all[c].bulk; };
  EXPECT_EQ(tests[0], 30U);
  EXPECT_EQ(std::ranges::count(tests, near_greatest, bulk_of), 10);
  EXPECT_EQ(std::ranges::count(tests, tiny, bulk_of), 2);
}

TEST(ChoosingTest, TheTestsNeverAllHaveOneAnswer) {
  std::vector<Candidate> all;
  for (const char* answer : {"YES", "NO", "NO", "NO"})
    all.push_back({.text = std::string(all.size(), 'x'), .answer = {.hash = answer}});
  const std::vector<Goal> goals =
      hard_goals_of(OutsideProblem(OutsideProblem::slow_from(3)), all, kShareForAPack);
  EXPECT_EQ(choose_tests(all, goals, 4, Filling::only_as_needed).tests, (Places{0, 1}));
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
