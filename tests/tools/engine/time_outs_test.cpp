// How a time-out is told to be slowness or an endless loop, on targets that take no real time.

#include "tools/engine/time_outs.h"

#include "tests/tools/fake_target.h"
#include "tests/tools/outside_problem.h"
#include "tools/check/suspected_loop.h"
#include "tools/diagnosis/slow_or_endless.h"
#include "tools/search/investigate.h"

namespace sharkfuzz {
namespace {

constexpr Seconds kFakeLimit{2};
constexpr Seconds kNeverEnds{1e9};
constexpr Seconds kAmpleShrinking{600};

enum class Spending { working, sleeping };

// Its target is right, after the time that `need` gives for the board's side.
Referee referee_needing(const std::function<Seconds(long long)>& need,
                        Spending spending = Spending::working) {
  const Problem& baby = problem("baby-shark");
  auto target = std::make_unique<FakeTarget>(
      [&baby, need, spending](const Case& input, const RunOptions& options) {
        const Seconds needed = need(side_of_sea(input));
        const Seconds limit = options.limit_within({kFakeLimit});
        const Seconds taken = std::min(needed, limit + options.grace + Seconds(0.01));
        return Outcome{.verdict = needed > limit ? Verdict::time_limit : Verdict::passed,
                       .output = taken == needed ? baby.solvers->solve(kFast, input).output : "",
                       .cpu = spending == Spending::working ? taken : Seconds(0)};
      });
  target->limits.time = kFakeLimit;
  return {baby, std::move(target), 1, nobody()};
}

Referee referee_always_needing(Seconds time, Spending spending = Spending::working) {
  return referee_needing([time](long long /*side*/) { return time; }, spending);
}

Finding time_out_looked_into(Referee& referee, const Case& input) {
  const Failure failure{input, referee.run(0, input, {}), {Origin::given}};
  EXPECT_EQ(failure.verdict(), Verdict::time_limit);
  return investigate(referee, failure, kAmpleShrinking);
}

std::optional<Finding> loop_behind_a_suspect(Seconds needed) {
  Referee referee = referee_always_needing(needed);
  const Trial suspect{.judgement = Unjudged{Unjudged::Reason::suspect},
                      .outcome = {.verdict = Verdict::time_limit}};
  return confirmed_loop(referee, {sea_case(3, 0), suspect, {Origin::given}}, kAmpleShrinking);
}

TEST(TimeOutTest, AnEndlessLoopIsShrunk) {
  Referee referee = referee_needing([](long long side) { return kNeverEnds * (side > 2 ? 1 : 0); });
  const Finding finding = time_out_looked_into(referee, sea_case(5));
  EXPECT_FALSE(finding.slow);
  EXPECT_EQ(side_of_sea(finding.input), 3);
}

TEST(TimeOutTest, ExponentialWorkIsSlowAndNoLoopOnAMachineOfAnySpeed) {
  for (const Seconds step : {Seconds(2e-6), Seconds(7e-6), Seconds(1e-5), Seconds(5e-5)}) {
    Referee referee =
        referee_needing([step](long long side) { return step * static_cast<double>(1LL << side); });
    const Finding finding = time_out_looked_into(referee, sea_case(20, 0));
    EXPECT_TRUE(finding.slow) << step.count();
    EXPECT_EQ(side_of_sea(finding.input), 20) << step.count();
  }
}

TEST(TimeOutTest, AProgramThatFinishesLateIsSlowAndKeepsItsCase) {
  for (const Spending spending : {Spending::working, Spending::sleeping}) {
    Referee referee = referee_always_needing(Seconds(3), spending);
    const Finding finding = time_out_looked_into(referee, sea_case(3));
    EXPECT_TRUE(finding.slow);
    EXPECT_FALSE(finding.flaky);
    EXPECT_EQ(referee.problem().inputs->write(finding.input), sea_text(3));
    EXPECT_EQ(finding.trial.outcome.cpu.count(), spending == Spending::working ? 3.0 : 0.0);
  }
}

TEST(TimeOutTest, ASuspectThatFinishesInTimeOrALittleLateIsNoLoop) {
  EXPECT_FALSE(loop_behind_a_suspect(Seconds(1.5)).has_value());
  EXPECT_FALSE(loop_behind_a_suspect(Seconds(2.3)).has_value());
}

TEST(TimeOutTest, ASuspectThatNeverEndsIsShrunkAndHeldToTheRealLimit) {
  const Finding loop = loop_behind_a_suspect(kNeverEnds).value();
  EXPECT_FALSE(loop.slow);
  EXPECT_EQ(side_of_sea(loop.input), 2);
  EXPECT_GT(loop.trial.outcome.cpu.count(), kFakeLimit.count());
}

TEST(TimeOutTest, OnlyALongRunThatEndsShowsSlowness) {
  Referee late = referee_always_needing(Seconds(6));
  EXPECT_EQ(slowness_in_a_long_run(late, sea_case(2)).value().kind, Cause::Kind::slow);
  Referee endless = referee_always_needing(kNeverEnds);
  EXPECT_FALSE(slowness_in_a_long_run(endless, sea_case(2)).has_value());
}

TEST(TimeOutTest, APassThatTakesHalfOfTheLimitIsPointedOut) {
  const auto warnings_after = [](Seconds needed) {
    Referee referee = referee_always_needing(needed);
    EXPECT_TRUE(referee.run(0, sea_case(2), {}).passed());
    return referee.warnings();
  };
  EXPECT_TRUE(warnings_after(Seconds(0.9)).empty());
  EXPECT_TRUE(contains(warnings_after(Seconds(1.1)).at(0).in(Locale::en),
                       "close to the time limit, with 1.10 s of 2 s"));
}

TEST(TimeOutTest, AfterTwoOnlyTestsThatCouldStillScoreGetTheWholeLimit) {
  TimeOuts time_outs;
  time_outs.note(Verdict::time_limit, {0});
  time_outs.note(Verdict::wrong_answer, {1});
  time_outs.note(Verdict::passed, {2});
  EXPECT_FALSE(time_outs.short_wait({}, {0}));
  time_outs.note(Verdict::time_limit, {0});
  EXPECT_GT(time_outs.short_wait(Seconds(1), {0, 1}).value(), Seconds(1));
  EXPECT_FALSE(time_outs.short_wait({}, {1, 2}));
}

TEST(TimeOutTest, ASearchLeavesTheProfileAndTheLargeOnesThatCostMore) {
  Problem mixed = problem("baby-shark");
  mixed.info.profiles.resize(5, mixed.info.profiles[0]);
  const std::array costs = {Cost::small, Cost::small, Cost::large, Cost::large, Cost::huge};
  for (std::size_t i = 0; i < costs.size(); ++i) mixed.info.profiles[i].cost = costs[i];
  const auto left_after = [&](int profile, int times = 1) {
    TimeOuts time_outs;
    while (times-- > 0) time_outs.note_time_out_in(mixed, profile);
    std::vector<int> left = {0, 1, 2, 3, 4};
    std::erase_if(left, [&](int other) { return time_outs.rules_out(other); });
    return left;
  };
  EXPECT_EQ(left_after(0), std::vector{1});
  EXPECT_EQ(left_after(3), (std::vector{0, 1, 2}));
  EXPECT_EQ(left_after(4), (std::vector{0, 1, 2, 3}));
  mixed.effort.knows_costs = false;
  EXPECT_EQ(left_after(0, 2).size(), 5U);
  EXPECT_EQ(left_after(0, 3), std::vector{1});
}

}  // namespace
}  // namespace sharkfuzz
