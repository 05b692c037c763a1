#include "tools/judge/judge.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "tools/catalog/inputs.h"
#include "tools/data/stored_answers.h"
#include "tools/diagnosis/examine.h"
#include "tools/judge/test_run.h"
#include "tools/search/investigate.h"

namespace sharkfuzz {
namespace {

constexpr Seconds kShrinkBudget{5};
constexpr Seconds kDiagnosisBudget{8};

std::vector<JudgeCase> stored_cases(const Problem& problem, Oracle& oracle,
                                    const std::vector<StoredTest>& tests, Listener& listener) {
  std::vector<JudgeCase> cases;
  std::string complaints;
  for (const StoredTest& test : tests) {
    listener.cancellation.throw_if_requested();
    cases.push_back(
        {test.name, parse_input(problem, test.file, test.input, listener), !test.answers.empty()});
    if (!test.answers.empty()) cases.back().stored_answer = test.answers[0].text;
    for (const WrongAnswer& wrong : wrong_answers_of(problem, oracle, test, cases.back().input)) {
      complaints +=
          fmt::format("\n  the stored answer of test {} is wrong: {} holds '{}', and {} gives {}",
                      wrong.test, wrong.file, wrong.stored,
                      problem.describe(wrong.confirmed ? kReference : kFast), wrong.expected);
    }
  }
  if (!complaints.empty())
    throw UserError("nothing was judged, since the test data is at fault:" + complaints);
  return cases;
}

// Gives each case its subtasks too.
std::vector<SubtaskSet> sort_into_subtasks(const Problem& problem, std::vector<JudgeCase>& cases,
                                           Listener& listener) {
  const Subtasks subtasks(problem);
  std::vector<SubtaskSet> sets;
  sets.reserve(cases.size());
  for (JudgeCase& test : cases)
    sets.push_back(test.subtasks = subtasks.all.empty()
                                       ? SubtaskSet{}
                                       : subtasks.holding(problem.write(test.input)));
  const Score best = score_of(subtasks.all, sets, [](std::size_t /*test*/) { return true; });
  for (std::size_t s = 0; s < subtasks.all.size(); ++s) {
    if (!best.earned[s])
      listener.note(
          phrase({"no test is within the subtask {0}, so nobody can earn it",
                  "서브태스크 {0}에 해당하는 테스트가 없어 아무도 그 점수를 받을 수 없습니다"},
                 subtasks.all[s].name));
  }
  return sets;
}

void judge_target(const Problem& problem, TargetSpec spec, std::vector<JudgeCase>& cases,
                  const JudgeRequest& request, Listener& listener,
                  const std::shared_ptr<Oracle>& oracle, JudgedTarget& row) {
  Referee referee(problem, spec, request.jobs, listener, oracle);
  const TestRun run = run_tests(referee, cases, request.is_a_class);
  row.tests = run.tests;
  row.advice = referee.target().advice;
  row.warnings = row.passed() ? referee.warnings() : referee.target().warnings;
  if (const auto count = std::ranges::count(row.tests, true, &JudgedTest::unchecked); count > 0)
    row.warnings.push_back(unchecked_warning(problem, count));
  if (referee.unconfirmed() > 0) row.warnings.push_back(unconfirmed_warning(referee.unconfirmed()));
  if (const auto count = std::ranges::count(row.tests, true, &JudgedTest::unconfirmed); count > 0) {
    row.warnings.push_back(phrase(
        {"{0} wrong {0|answer was|answers were} not confirmed, because the reference was too slow",
         "오답 {0}개는 기준 풀이가 너무 느려 빠른 풀이의 답과만 비교했습니다"},
        count));
  }
  if (request.explains && run.failure) {
    listener.progress(phrase({"looking into {0}", "{0} 원인을 찾는 중"}, spec.name), -1);
    Finding& finding = row.finding.emplace(investigate(referee, *run.failure, kShrinkBudget));
    examine(referee, finding, kDiagnosisBudget);
  }
  spec.language = referee.target().faster_language;
  if (!spec.language || first_failure(row.tests) != Verdict::time_limit) return;
  try {
    Referee faster(problem, spec, request.jobs, listener, oracle);
    row.retry_tests = run_tests(faster, cases, request.is_a_class).tests;
    row.retry_language = *spec.language;
  } catch (const CompileError&) {
    listener.note(phrase({"{0} does not build as {1}", "{0}: {1} 환경에서는 컴파일되지 않습니다"},
                         spec.name, *spec.language));
  }
}

const JudgedTest* first_failed_among(const std::vector<JudgedTest>& tests) {
  const auto failed = std::ranges::find_if(
      tests, [](const JudgedTest& test) { return test.verdict != Verdict::passed; });
  return failed == tests.end() ? nullptr : &*failed;
}

}  // namespace

Verdict first_failure(const std::vector<JudgedTest>& tests) {
  const JudgedTest* failed = first_failed_among(tests);
  return failed != nullptr ? failed->verdict : Verdict::passed;
}

const JudgedTest* JudgedTarget::first_failed_test() const { return first_failed_among(tests); }

bool JudgedTarget::passed() const {
  return !build_error && first_failure(tests) == Verdict::passed;
}

std::string_view JudgedTarget::verdict_name() const {
  return build_error ? "compile-error" : name_of(first_failure(tests));
}

std::vector<Phrase> JudgedTarget::notes() const {
  std::vector<Phrase> all = advice;
  all.insert(all.end(), warnings.begin(), warnings.end());
  return all;
}

JudgeResult judge(const Problem& problem, const JudgeRequest& request, Listener& listener) {
  problem.prepare();
  JudgeResult result;
  const auto oracle = std::make_shared<Oracle>(problem, listener.cancellation);
  std::vector<JudgeCase> cases;
  if (request.data) {
    TestData data = load_test_data(*request.data);
    cases = stored_cases(problem, *oracle, data.tests, listener);
    result = {.unused = std::move(data.unused), .repeats = std::move(data.repeats)};
  } else {
    cases = default_tests(problem, request.jobs, listener, oracle);
  }
  const std::vector<SubtaskSet> subtasks = sort_into_subtasks(problem, cases, listener);
  for (const TargetSpec& spec : request.targets) {
    JudgedTarget row{.name = spec.name};
    try {
      judge_target(problem, spec, cases, request, listener, oracle, row);
    } catch (const CompileError& error) {
      if (!request.is_a_class) throw;
      row.build_error = error.what();
    } catch (const Cancelled&) {
      break;
    }
    row.score = score_of(problem.info.subtasks(), subtasks, [&](std::size_t test) {
      return !row.build_error && row.tests[test].verdict == Verdict::passed;
    });
    result.targets.push_back(std::move(row));
  }
  return result;
}

}  // namespace sharkfuzz
