#include "tools/judge/judge.h"

#include <algorithm>

#include "tools/catalog/inputs.h"
#include "tools/pack/candidates.h"
#include "tools/pack/test_data.h"
#include "tools/search/referee.h"
#include "tools/support/error.h"
#include "tools/support/interrupt.h"

namespace sharkfuzz {
namespace {

struct JudgeCase {
  std::string name;
  Case input;
  std::optional<std::string> answer;
};

std::vector<JudgeCase> stored_cases(const Problem& problem, const Path& data, Listener& listener) {
  std::vector<JudgeCase> cases;
  for (const StoredTest& test : load_test_data(data)) {
    cases.push_back(
        {test.name, parse_input(problem, test.file, test.input, listener), test.answer});
  }
  return cases;
}

// Of a few cases of each profile, the one on which the rarest mistakes show.
std::vector<JudgeCase> hard_cases(const Problem& problem, int jobs) {
  constexpr int kTried = 8;
  const std::vector<ProfileInfo>& profiles = problem.info.profiles;
  std::vector<std::vector<Candidate>> tried(profiles.size());
  Pool(jobs).for_each(profiles.size(), [&](int /*worker*/, std::size_t p) {
    const Schedule schedule(problem, {.seed = 1, .profile = static_cast<int>(p)});
    // There is no choosing among huge cases: they are alike, and dear to try.
    if (profiles[p].cost == Cost::huge) return tried[p].push_back({.input = schedule.at(0)});
    for (int i = 0; i < kTried; ++i) tried[p].push_back(appraise(problem, schedule.at(i), ""));
  });
  std::vector<int> failures(problem.wrong_solvers().size());
  for (const auto& candidates : tried) {
    for (const Candidate& candidate : candidates) {
      for (std::size_t s = 0; s < candidate.verdicts.size(); ++s)
        failures[s] += candidate.verdicts[s] != Verdict::passed ? 1 : 0;
    }
  }
  const auto hardness = [&](const Candidate& candidate) {
    int sum = 0;
    for (std::size_t s = 0; s < candidate.verdicts.size(); ++s)
      sum += candidate.verdicts[s] != Verdict::passed ? 10'000 / failures[s] : 0;
    return std::pair(sum, candidate.text.size());
  };
  std::vector<JudgeCase> cases;
  for (std::size_t p = 0; p < profiles.size(); ++p) {
    cases.push_back(
        {std::string(profiles[p].name), std::ranges::max_element(tried[p], {}, hardness)->input});
  }
  return cases;
}

Verdict verdict_on(const JudgeCase& test, const Trial& trial, Referee& referee) {
  const Problem& problem = referee.problem();
  if (trial.outcome.verdict != Verdict::passed) return trial.verdict;
  const bool accepted =
      problem.accepts(test.input, test.answer.value_or(trial.expected), trial.outcome.output);
  if (accepted) return Verdict::passed;
  if (referee.target().solver != kFast) confirmed_answer(problem, test.input);
  if (!trial.failed()) {
    referee.listener().note(
        phrase({"the stored answer of test {0} is wrong: the reference gives {1}",
                "테스트 {0}에 저장된 답이 틀렸습니다. 기준 풀이의 답은 {1}입니다"},
               test.name, trial.expected));
  }
  return Verdict::wrong_answer;
}

std::vector<JudgedTest> run_tests(Referee& referee, const std::vector<JudgeCase>& cases) {
  std::vector<JudgedTest> tests(cases.size());
  referee.pool().for_each(cases.size(), [&](int worker, std::size_t i) {
    referee.listener().progress(phrase({"judging {0}", "{0} 채점 중"}, referee.target().spec.name),
                                static_cast<double>(i) / static_cast<double>(cases.size()));
    const Trial trial = referee.run(worker, cases[i].input, {.cold = true});
    stop_if_interrupted();
    tests[i] = {cases[i].name, verdict_on(cases[i], trial, referee), trial.outcome.cpu,
                trial.outcome.peak_kilobytes};
  });
  return tests;
}

void judge_target(const Problem& problem, TargetSpec spec, const std::vector<JudgeCase>& cases,
                  int jobs, Listener& listener, JudgedTarget& row) {
  Referee referee(problem, spec, jobs, listener);
  row.tests = run_tests(referee, cases);
  row.advice = referee.target().advice;
  spec.language = referee.target().faster_language;
  if (!spec.language || first_failure(row.tests) != Verdict::time_limit) return;
  try {
    Referee faster(problem, spec, jobs, listener);
    row.retry_tests = run_tests(faster, cases);
    row.retry_language = *spec.language;
  } catch (const UserError&) {
    listener.note(phrase({"{0} does not build as {1}", "{0}은(는) {1}(으)로 컴파일되지 않습니다"},
                         spec.name, *spec.language));
  }
}

}  // namespace

Verdict first_failure(const std::vector<JudgedTest>& tests) {
  const auto failed = std::ranges::find_if(
      tests, [](const JudgedTest& test) { return test.verdict != Verdict::passed; });
  return failed == tests.end() ? Verdict::passed : failed->verdict;
}

bool JudgedTarget::passed() const {
  return !build_error && first_failure(tests) == Verdict::passed;
}

std::string_view JudgedTarget::verdict_name() const {
  return build_error ? "compile-error" : name_of(first_failure(tests));
}

std::vector<JudgedTarget> judge(const Problem& problem, const JudgeRequest& request,
                                Listener& listener) {
  const std::vector<JudgeCase> cases = request.data ? stored_cases(problem, *request.data, listener)
                                                    : hard_cases(problem, request.jobs);
  std::vector<JudgedTarget> rows;
  for (const TargetSpec& spec : request.targets) {
    JudgedTarget row{.name = spec.name};
    try {
      judge_target(problem, spec, cases, request.jobs, listener, row);
    } catch (const UserError& error) {
      if (!request.build_errors_are_rows) throw;
      row.build_error = error.what();
    } catch (const Interrupted&) {
      break;
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace sharkfuzz
