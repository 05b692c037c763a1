#include "tools/engine/engine.h"

#include <thread>

#include "tests/tools/fake_target.h"
#include "tests/tools/outside_problem.h"
#include "tools/engine/guided_source.h"
#include "tools/engine/sources.h"

namespace sharkfuzz {
namespace {

using CaseNumbers = std::vector<long long>;

// Case number n is a board of side n + 2, and the answer to each is 1.
ListedSource numbered_boards(std::uint64_t sure = 0) {
  return ListedSource([](std::uint64_t n) { return sea_case(static_cast<int>(n) + 2); },
                      Origin::given, sure);
}
long long number_of(const Case& input) { return side_of_sea(input) - 2; }

CaseNumbers failures_in(const RunSummary& summary) {
  CaseNumbers numbers;
  for (const Failure& failure : summary.failures) numbers.push_back(number_of(failure.input));
  return numbers;
}

Referee referee_of(int jobs, const std::function<Outcome(long long, const RunOptions&)>& run) {
  return {problem("baby-shark"),
          std::make_unique<FakeTarget>([run](const Case& input, const RunOptions& options) {
            return run(number_of(input), options);
          }),
          jobs, nobody()};
}

Outcome answering(bool rightly) { return {.output = rightly ? "1" : "2"}; }

void wait_until(const std::function<bool()>& condition) {
  while (!condition()) std::this_thread::yield();
}

TEST(EngineTest, TheFirstFailureIsFoundEvenIfALaterOneFinishesSooner) {
  std::atomic<bool> has_run_the_later = false;
  Referee referee = referee_of(3, [&](long long n, const RunOptions& /*options*/) {
    if (n == 1) wait_until([&] { return has_run_the_later.load(); });
    if (n == 6) has_run_the_later = true;
    return answering(n != 1 && n != 6);
  });
  ListedSource source = numbered_boards();
  CaseNumbers passed;
  const RunSummary summary =
      run_cases(referee, source, {.end = 15}, {},
                {.on_pass = [&](const Case& input) { passed.push_back(number_of(input)); }});
  EXPECT_EQ(passed, CaseNumbers{0});
  EXPECT_EQ(failures_in(summary), CaseNumbers{1});
  EXPECT_EQ(summary.end, 2U);
  EXPECT_EQ(summary.cases, 2U);
  EXPECT_EQ(summary.failures.at(0).provenance.origin, Origin::given);
}

TEST(EngineTest, ARunGoesOnFromWhereAnotherEndedAndCanCollectSeveralFailures) {
  Referee referee = referee_of(
      4, [](long long n, const RunOptions& /*options*/) { return answering(n % 3 != 0); });
  ListedSource source = numbered_boards();
  const RunSummary summary = run_cases(referee, source, {.first = 1, .end = 15, .failures = 3});
  EXPECT_EQ(failures_in(summary), (CaseNumbers{3, 6, 9}));
  EXPECT_EQ(summary.end, 10U);
  EXPECT_EQ(summary.cases, 9U);
}

TEST(EngineTest, OfEqualInputsOnlyTheFirstRunsEvenIfALaterOneIsMadeSooner) {
  std::atomic<int> runs = 0;
  Referee referee = referee_of(3, [&](long long /*n*/, const RunOptions& /*options*/) {
    ++runs;
    return answering(true);
  });
  std::atomic<bool> has_made_its_twin = false;
  ListedSource source([&](std::uint64_t n) {
    if (n == 0) wait_until([&] { return has_made_its_twin.load(); });
    if (n == 2) has_made_its_twin = true;
    return sea_case(static_cast<int>(n % 2) + 2);
  });
  SeenInputs seen;
  CaseNumbers ran;
  const RunSummary summary = run_cases(
      referee, source, {.end = 9}, {.seen = &seen},
      {[&](std::uint64_t number, const PlannedCase& /*planned*/, const Feedback& /*feedback*/) {
        ran.push_back(static_cast<long long>(number));
      }});
  EXPECT_EQ(ran, (CaseNumbers{0, 1}));
  EXPECT_EQ(runs, 2);
  EXPECT_EQ(summary.repeats, 7U);
}

TEST(EngineTest, AnInputWhoseRunWasAbandonedIsNoRepeat) {
  bool abandons = true;
  Referee referee = referee_of(1, [&](long long /*n*/, const RunOptions& /*options*/) {
    return std::exchange(abandons, false) ? Outcome{.abandoned = true} : answering(true);
  });
  ListedSource source = numbered_boards();
  SeenInputs seen;
  EXPECT_EQ(run_cases(referee, source, {.end = 1}, {.seen = &seen}).cases, 0U);
  EXPECT_EQ(run_cases(referee, source, {.end = 1}, {.seen = &seen}).cases, 1U);
  EXPECT_EQ(run_cases(referee, source, {.end = 1}, {.seen = &seen}).cases, 0U);
}

TEST(EngineTest, ARunAfterAFailureIsAbandonedAndNotCounted) {
  for (const ResultOrder order : {ResultOrder::by_number, ResultOrder::as_finished}) {
    std::atomic<bool> has_begun = false;
    Referee referee = referee_of(2, [&](long long n, const RunOptions& options) {
      if (n == 0) {
        wait_until([&] { return has_begun.load(); });
        return answering(false);
      }
      has_begun = true;
      wait_until(options.abandon_if);
      return Outcome{.abandoned = true};
    });
    ListedSource source = numbered_boards();
    const RunSummary summary = run_cases(referee, source, {.end = 15}, {.order = order});
    EXPECT_EQ(failures_in(summary), CaseNumbers{0});
    EXPECT_EQ(summary.cases, 1U);
  }
}

TEST(EngineTest, NoCaseStartsAfterTheDeadlineUnlessTheSourceInsists) {
  Referee referee = referee_of(1, [](long long /*n*/, const RunOptions& /*options*/) {
    FakeClock::seconds += 10;
    return answering(true);
  });
  for (const auto& [sure, cases] : {std::pair(0U, 4U), {2U, 4U}, {6U, 6U}}) {
    ListedSource source = numbered_boards(sure);
    std::vector<std::uint64_t> progress;
    const RunSummary summary =
        run_cases(referee, source, {0, 15, Deadline(Seconds(35), FakeClock::now)}, {},
                  {.on_progress = [&](std::uint64_t done) { progress.push_back(done); }});
    EXPECT_EQ(summary.cases, cases);
    EXPECT_EQ(progress.size(), cases);
  }
}

TEST(EngineTest, ACaseThatIsPassedOverIsNeitherRunNorCounted) {
  Referee referee =
      referee_of(2, [](long long n, const RunOptions& /*options*/) { return answering(n != 1); });
  ListedSource source([](std::uint64_t n) {
    return n == 1 ? std::nullopt : std::optional(sea_case(static_cast<int>(n) + 2));
  });
  const RunSummary summary = run_cases(referee, source, {.end = 4});
  EXPECT_EQ(failures_in(summary), CaseNumbers{});
  EXPECT_EQ(summary.end, 4U);
  EXPECT_EQ(summary.cases, 3U);
}

// Notes how many results it had seen as it planned each case.
struct WatchfulSource final : CaseSource {
  std::optional<PlannedCase> next(std::uint64_t number) override {
    known.push_back(std::ssize(seen));
    return boards.next(number);
  }
  void observe(const PlannedCase& /*planned*/, const Feedback& feedback) override {
    seen.push_back(feedback);
  }

  ListedSource boards = numbered_boards();
  CaseNumbers known;
  std::vector<Feedback> seen;
};

TEST(EngineTest, InStepASourceKnowsTheSameAtAnyNumberOfJobs) {
  for (const int jobs : {1, 5}) {
    Referee referee = referee_of(
        jobs, [](long long /*n*/, const RunOptions& /*options*/) { return answering(true); });
    WatchfulSource source;
    run_cases(referee, source, {.end = 8}, {.order = ResultOrder::in_step, .lag = 3});
    EXPECT_EQ(source.known, (CaseNumbers{0, 0, 0, 1, 2, 3, 4, 5}));
    ASSERT_EQ(source.seen.size(), 8U);
    for (int n = 0; n < 8; ++n) EXPECT_EQ(number_of(source.seen[n].input), n);
  }
}

TEST(EngineTest, ASourceHearsTheAnswerTheSituationsAndTheCost) {
  Referee referee = referee_of(1, [](long long /*n*/, const RunOptions& /*options*/) {
    FakeClock::seconds += 7;
    return Outcome{.output = "1", .cpu = Seconds(0.5)};
  });
  WatchfulSource source;
  run_cases(referee, source, {0, 1, Deadline(Seconds(1), FakeClock::now)}, {.surveys = true});
  const Feedback& feedback = source.seen.at(0);
  EXPECT_EQ(feedback.trial.expected, "1");
  EXPECT_EQ(feedback.trial.outcome.cpu, Seconds(0.5));
  EXPECT_EQ(feedback.took, Seconds(7));
  EXPECT_TRUE(feedback.survey.met.any());
}

TEST(EngineTest, AWarmFailureCountsOnlyIfItHappensColdToo) {
  Referee referee = referee_of(1, [](long long n, const RunOptions& options) {
    Outcome outcome = answering(options.cold && n == 0);
    outcome.warm = !options.cold;
    return outcome;
  });
  ListedSource source = numbered_boards();
  EXPECT_EQ(failures_in(run_cases(referee, source, {.end = 3})), CaseNumbers{1});
  EXPECT_EQ(failures_in(run_cases(referee, source, {.end = 3}, {.doubt = Doubt::none})),
            CaseNumbers{0});
}

TEST(EngineTest, ASmallCaseThatHangsIsStoppedEarlyAndIsOnlyASuspect) {
  Seconds waited{};
  Referee referee = referee_of(1, [&](long long /*n*/, const RunOptions& options) {
    waited = options.budget.value_or(Seconds(2));
    return Outcome{.verdict = Verdict::time_limit};
  });
  ListedSource source = numbered_boards();
  const Trial suspect =
      run_cases(referee, source, {.end = 3}, {.doubt = Doubt::warm_failures_and_hangs})
          .failures.at(0)
          .trial;
  EXPECT_TRUE(suspect.is_suspect());
  EXPECT_LT(waited, Seconds(1));
  EXPECT_EQ(run_cases(referee, source, {.end = 3}).failures.at(0).trial.verdict(),
            Verdict::time_limit);
  EXPECT_EQ(waited, Seconds(2));
}

TEST(EngineTest, AnErrorOnOneWorkerStopsTheOthersAndReachesTheCaller) {
  std::atomic<bool> has_begun = false;
  Referee referee = referee_of(2, [&](long long n, const RunOptions& options) {
    if (n == 0) {
      wait_until([&] { return has_begun.load(); });
      throw UserError("the disk is full");
    }
    has_begun = true;
    wait_until(options.abandon_if);
    return Outcome{.abandoned = true};
  });
  ListedSource source = numbered_boards();
  EXPECT_THROW(run_cases(referee, source, {.end = 15}), UserError);
}

TEST(EngineTest, ALaterErrorHidesNoEarlierFailure) {
  std::atomic<bool> has_begun = false;
  std::atomic<bool> has_thrown = false;
  Referee referee = referee_of(3, [&](long long n, const RunOptions& options) {
    if (n == 0) {
      wait_until([&] { return has_thrown.load(); });
      return options.abandon_if() ? Outcome{.abandoned = true} : answering(false);
    }
    if (n == 1) {
      wait_until([&] { return has_begun.load(); });
      throw UserError("the disk is full");
    }
    has_begun = true;
    wait_until(options.abandon_if);
    has_thrown = true;
    return Outcome{.abandoned = true};
  });
  ListedSource source = numbered_boards();
  EXPECT_EQ(failures_in(run_cases(referee, source, {.end = 15})), CaseNumbers{0});
}

TEST(EngineTest, AnInterruptionLosesNoFailureThatWasInHand) {
  std::atomic<bool> has_begun = false;
  std::atomic<bool> is_interrupted = false;
  Listener listener;
  listener.cancellation = Cancellation([&] { return is_interrupted.load(); });
  const auto run = [&](const Case& input, const RunOptions& options) {
    if (number_of(input) == 1) {
      wait_until([&] { return has_begun.load(); });
      return answering(false);
    }
    // Case 2 is told to stop once the failure is in hand.
    if (number_of(input) == 2) {
      has_begun = true;
      wait_until(options.abandon_if);
      is_interrupted = true;
    }
    wait_until([&] { return is_interrupted.load(); });
    return Outcome{.abandoned = true};
  };
  Referee referee(problem("baby-shark"), std::make_unique<FakeTarget>(run), 3, listener);
  ListedSource source = numbered_boards();
  const RunSummary summary = run_cases(referee, source, {.end = 15});
  EXPECT_EQ(failures_in(summary), CaseNumbers{1});
  EXPECT_EQ(summary.end, 0U);
}

TEST(EngineTest, InStepASourceIsAskedForTheSameCasesPastAFailureAtAnyNumberOfJobs) {
  for (const int jobs : {1, 5}) {
    Referee referee = referee_of(
        jobs, [](long long n, const RunOptions& /*options*/) { return answering(n != 2); });
    WatchfulSource source;
    run_cases(referee, source, {.end = 15}, {.order = ResultOrder::in_step, .lag = 3});
    EXPECT_EQ(source.known, (CaseNumbers{0, 0, 0, 1, 2}));
  }
}

TEST(EngineTest, EveryInputOfAListGetsItsOwnTrial) {
  Referee referee =
      referee_of(3, [](long long n, const RunOptions& /*options*/) { return answering(n == 1); });
  std::vector<bool> passed;
  for (const Trial& trial : run_all(referee, {sea_case(2), sea_case(3), sea_case(4), sea_case(3)}))
    passed.push_back(trial.passed());
  EXPECT_EQ(passed, (std::vector{false, true, false, true}));
}

// The cases of a guided search on baby-shark, against a target that is right and takes `seconds`.
std::vector<Failure> guided_cases(int jobs, const Guidance& guidance, const Budget& budget,
                                  const std::function<long(const Case&)>& seconds) {
  const Problem& baby = problem("baby-shark");
  Referee referee(baby,
                  std::make_unique<FakeTarget>([&](const Case& input, const RunOptions& /*how*/) {
                    FakeClock::seconds += seconds(input);
                    return Outcome{.output = baby.solvers->solve(kFast, input).output};
                  }),
                  jobs, nobody());
  GuidedSource source(baby, referee.oracle(), guidance);
  std::vector<Failure> runs;
  run_cases(
      referee, source, budget,
      {.surveys = true, .order = guidance.cases ? ResultOrder::in_step : ResultOrder::as_finished},
      {[&](std::uint64_t /*number*/, const PlannedCase& planned, const Feedback& feedback) {
        runs.push_back({feedback.input, feedback.trial, planned.provenance});
      }});
  return runs;
}

TEST(EngineTest, AGuidedSourceGivesTheSameCasesAtAnyNumberOfJobs) {
  const auto texts_at = [](int jobs) {
    Words texts;
    int mutated = 0;
    for (const Failure& run : guided_cases(jobs, {.seed = 5, .cases = 300}, {.end = 300},
                                           [](const Case& /*input*/) { return 0; })) {
      texts.push_back(problem("baby-shark").inputs->write(run.input));
      mutated += run.provenance.origin == Origin::mutated ? 1 : 0;
    }
    EXPECT_GT(mutated, 20);
    return texts;
  };
  EXPECT_EQ(texts_at(1), texts_at(4));
}

TEST(EngineTest, AGuidedSourceGivesFewerCasesOfAProfileThatTakesLonger) {
  const auto cases_of_max = [](long seconds_on_the_largest) {
    const std::vector<Failure> runs = guided_cases(
        1, {.seed = 5}, {0, 600, Deadline(Seconds::max(), FakeClock::now)},
        [&](const Case& input) { return number_of(input) == 18 ? seconds_on_the_largest : 1; });
    return std::ranges::count_if(
        runs, [](const Failure& run) { return run.provenance.profile == "max"; });
  };
  EXPECT_GT(cases_of_max(1), 5 * cases_of_max(100));
}

}  // namespace
}  // namespace sharkfuzz
