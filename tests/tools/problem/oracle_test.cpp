#include "tools/problem/oracle.h"

#include "tests/tools/outside_problem.h"
#include "tools/problem/answer_cache.h"

namespace sharkfuzz {
namespace {

TEST(OracleTest, ABuiltInSolverIsNeverItsOwnJudge) {
  const auto oracle = make_oracle(problem("baby-shark"));
  EXPECT_EQ(oracle->answer(sea_case(2)).trust(), Trust::unconfirmed);
  EXPECT_EQ(oracle->answer(sea_case(2), {kFast}).trust(), Trust::confirmed);
  EXPECT_EQ(oracle->confirm(sea_case(2)).text, "1");
}

TEST(OracleTest, TheFastSolverStandsInUnconfirmedUnlessItIsUnderTest) {
  const OutsideProblem outside(OutsideProblem::slow_from(4), OutsideProblem::right());
  const auto oracle = make_oracle(outside);
  EXPECT_EQ(oracle->answer(sea_case(3)).trust(), Trust::confirmed);
  EXPECT_EQ(oracle->confirm(sea_case(4)).trust(), Trust::unconfirmed);
  EXPECT_EQ(oracle->answer(sea_case(4)).text, "1");
  EXPECT_EQ(oracle->answer(sea_case(4), {kFast}).trust(), Trust::none);
}

TEST(OracleTest, ASizeThatWasTooSlowIsNotWaitedForAgain) {
  const OutsideProblem outside(OutsideProblem::slow_from(4));
  const auto oracle = make_oracle(outside);
  for (const int side : {5, 6, 20, 5})
    EXPECT_EQ(oracle->answer(sea_case(side)).trust(), Trust::none);
  EXPECT_EQ(outside.reference_runs, 1);
  EXPECT_EQ(oracle->answer(sea_case(3)).text, "1");
}

TEST(OracleTest, OneSlowCaseDoesNotRuleOutSizesThatWereDone) {
  const OutsideProblem outside([](long long side, const Solution& right) {
    return side == 3 ? std::nullopt : std::optional(right);
  });
  const auto oracle = make_oracle(outside);
  for (const int side : {5, 3, 4, 3})
    EXPECT_EQ(oracle->answer(sea_case(side)).solver.has_value(), side != 3);
  EXPECT_EQ(outside.reference_runs, 3);
}

TEST(OracleTest, ACancelledRunTeachesNothing) {
  const OutsideProblem outside(OutsideProblem::right());
  bool cancelled = true;
  const auto oracle = make_oracle(outside, Cancellation([&] { return cancelled; }));
  EXPECT_EQ(oracle->answer(sea_case(3)).trust(), Trust::none);
  cancelled = false;
  EXPECT_EQ(oracle->answer(sea_case(3)).trust(), Trust::confirmed);
}

TEST(OracleTest, TheCacheKeepsOnlyTheNewestAnswers) {
  const OutsideProblem outside(
      OutsideProblem::from_side(2, Solution{.output = std::string(10'000, '1')}));
  const auto oracle = make_oracle(outside, {}, {.cache_bytes = 25'000});
  for (const int side : {2, 3, 2, 4, 3, 4}) oracle->answer(sea_case(side));
  EXPECT_EQ(outside.reference_runs, 3);
  oracle->answer(sea_case(2));
  EXPECT_EQ(outside.reference_runs, 4);
}

TEST(OracleTest, ANightOfShortAnswersDoesNotFillTheCache) {
  AnswerCache cache(OracleLimits().cache_bytes);
  for (std::size_t key = 0; key <= AnswerCache::kMostEntries; ++key)
    cache.remember(std::to_string(key), {"1"});
  EXPECT_EQ(cache.find("0"), nullptr);
  EXPECT_NE(cache.find("1"), nullptr);
}

TEST(OracleTest, OutsideSolversAreComparedOnEveryCase) {
  const OutsideProblem outside(OutsideProblem::right(),
                               OutsideProblem::from_side(3, Solution{.output = "7"}));
  const auto oracle = make_oracle(outside);
  EXPECT_EQ(oracle->answer(sea_case(2)).text, "1");
  EXPECT_THROW(oracle->answer(sea_case(3)), ProblemFault);
}

// Every board of side 3 is a stored test with this answer.
struct StatedForSideThree final : TestSet {
  explicit StatedForSideThree(std::string given) : answer(std::move(given)) {}
  std::optional<std::string> stated_answer(const Case& input) const override {
    return side_of_sea(input) == 3 ? std::optional(answer) : std::nullopt;
  }

  std::string answer;
};

TEST(OracleTest, ANaiveOracleTakesAStoredAnswerOnlyWhereNoSolverGivesOne) {
  for (const auto& [too_slow_from, answer] : {std::pair(4, "1"), {3, "5"}}) {
    OutsideProblem outside(OutsideProblem::slow_from(too_slow_from));
    outside.tests = std::make_shared<StatedForSideThree>("5");
    EXPECT_EQ(make_oracle(outside)->answer(sea_case(3)).text, answer);
  }
}

TEST(OracleTest, ASecondAcceptedSolutionIsAskedOnlyToConfirm) {
  const OutsideProblem package(OutsideProblem::from_side(3, Solution{.output = "7"}),
                               OutsideProblem::right(), OracleKind::accepted);
  const auto oracle = make_oracle(package);
  EXPECT_EQ(oracle->answer(sea_case(3)).text, "1");
  EXPECT_EQ(package.reference_runs, 0);
  EXPECT_EQ(oracle->confirm(sea_case(2)).trust(), Trust::confirmed);
  EXPECT_THROW(oracle->confirm(sea_case(3)), ProblemFault);
}

TEST(OracleTest, APackagesStoredAnswerStandsUnlessItsSolutionGivesAnother) {
  const auto answer_beside = [](const std::optional<Solution>& solved) {
    OutsideProblem package(OutsideProblem::from_side(3, solved), nullptr, OracleKind::accepted);
    package.tests = std::make_shared<StatedForSideThree>("5");
    return make_oracle(package)->answer(sea_case(3)).text;
  };
  EXPECT_EQ(answer_beside(std::nullopt), "5");
  EXPECT_EQ(answer_beside(Solution{Ending::crashed}), "5");
  EXPECT_THROW(answer_beside(Solution{.output = "6"}), OwnFault);
}

TEST(OracleTest, AnAnswerThatDoesNotComeAgainIsAFaultOfTheProblem) {
  int runs = 0;
  const OutsideProblem outside([&](long long /*side*/, const Solution& /*right*/) {
    return Solution{.output = std::to_string(++runs)};
  });
  const auto oracle = make_oracle(outside);
  EXPECT_THROW(oracle->repeat(sea_case(2), oracle->answer(sea_case(2))), ProblemFault);
}

}  // namespace
}  // namespace sharkfuzz
