#include "tools/judge/judge.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/error.h"
#include "tools/data/stored_answers.h"
#include "tools/diagnosis/examine.h"
#include "tools/engine/wrap_check.h"
#include "tools/judge/test_run.h"
#include "tools/problem/input_files.h"
#include "tools/search/investigate.h"
#include "tools/support/durations.h"
#include "tools/support/temporary_folder.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {
namespace {

std::vector<JudgeCase> stored_cases(const Problem& problem, Oracle& oracle,
                                    const std::vector<StoredTest>& tests, Listener& listener) {
  std::vector<JudgeCase> cases;
  std::string complaints;
  WrapCheck wraps(problem, listener.cancellation);
  for (const StoredTest& test : tests) {
    listener.cancellation.throw_if_requested();
    cases.push_back(
        {test.name, parse_input(problem, test.file, test.input, listener), !test.answers.empty()});
    if (!test.answers.empty()) cases.back().stored_answer = test.answers[0].text;
    for (const WrongAnswer& wrong : wrong_answers_of(problem, oracle, test, cases.back().input)) {
      wraps.require_whole(cases.back().input, oracle.confirm(cases.back().input));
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

// Records each case's subtasks in the case, and returns them all as a list.
std::vector<SubtaskSet> sort_into_subtasks(const Problem& problem, std::vector<JudgeCase>& cases,
                                           Listener& listener) {
  const Subtasks subtasks(problem);
  std::vector<SubtaskSet> sets;
  sets.reserve(cases.size());
  for (JudgeCase& test : cases)
    sets.push_back(test.subtasks = subtasks.all.empty()
                                       ? SubtaskSet{}
                                       : subtasks.holding(problem.inputs->write(test.input)));
  const Score best = score_of(subtasks.all, sets, [](std::size_t /*test*/) { return true; });
  for (std::size_t s = 0; s < subtasks.all.size(); ++s) {
    if (!best.parts[s].is_earned)
      listener.note(
          phrase({"no test is within the subtask {0}, so nobody can earn it",
                  "서브태스크 {0}에 해당하는 테스트가 없어 아무도 그 점수를 받을 수 없습니다"},
                 subtasks.all[s].name));
  }
  return sets;
}

// Unjudged entries for the tests that a package should have given but could not.
std::vector<JudgedTest> omitted_tests(const Problem& problem) {
  const Omissions omissions = problem.omissions();
  Words names = omissions.skipped_tests;
  std::ranges::sort(names, naturally_before);
  std::vector<JudgedTest> tests;
  for (const std::string& name : names)
    tests.push_back({name, Unjudged{Unjudged::Reason::not_run}});
  if (omissions.unusable_validator && problem.tests->count() == 0) {
    tests.push_back(
        {"generated", Unjudged{Unjudged::Reason::problem_at_fault, *omissions.unusable_validator}});
  }
  return tests;
}

// Whether `data` names the package that the problem is, and so means its own tests, with their
// groups.
bool is_the_package(const Problem& problem, const Path& data) {
  const ProblemFiles& files = problem.info.files;
  const auto is = [&](const Path& path) { return is_same_file(data, path); };
  return (files.layout == FolderLayout::kattis && (is(files.address) || is(files.root / "data"))) ||
         (files.layout == FolderLayout::polygon && (is(files.address) || is(files.root / "tests")));
}

TestResult result_of(const Judgement& judgement) {
  if (const auto* passed = std::get_if<Passed>(&judgement)) return {Verdict::passed, passed->marks};
  const auto* failed = std::get_if<Failed>(&judgement);
  if (failed == nullptr) return {};
  return {failed->marks ? Verdict::passed : failed->verdict, failed->marks};
}

// Judges one program after another on the same tests.
class Grader {
 public:
  Grader(const Problem& problem, const JudgeRequest& request, Listener& listener)
      : problem_(problem), request_(request), listener_(listener) {}

  JudgeResult run() {
    JudgeResult result;
    gather_tests(result);
    for (const NamedTarget& target : request_.targets) {
      try {
        result.targets.push_back(row_for(target));
      } catch (const Cancelled&) {
        result.interrupted = true;
        return result;
      }
    }
    // If no program at all could be run, the fault is probably not theirs, so report an error.
    const auto was_not_run = [](const JudgedTarget& row) { return row.run_error.has_value(); };
    if (!result.targets.empty() && std::ranges::all_of(result.targets, was_not_run))
      throw UserError(result.targets[0].name + ": " + result.targets[0].run_error.value_or(""));
    return result;
  }

 private:
  void gather_tests(JudgeResult& result) {
    if (request_.data && !is_the_package(problem_, *request_.data)) {
      TestData data = load_test_data(*request_.data);
      cases_ = stored_cases(problem_, *oracle_, data.tests, listener_);
      result.unused = std::move(data.unused);
      result.repeats = std::move(data.repeats);
    } else {
      cases_ = request_.data ? own_tests(problem_, request_.jobs, listener_)
                             : default_tests(problem_, request_.jobs, listener_, oracle_);
      omitted_ = omitted_tests(problem_);
      if (request_.data && problem_.tests->count() == 0 && omitted_.empty())
        throw UserError(request_.data->string() +
                        " has no tests but its samples, so nothing shows what its judge would say. "
                        "Leave out --data to have tests made");
      take_stored_answers();
      scoring_ = problem_.scoring;
    }
    subtasks_ = sort_into_subtasks(problem_, cases_, listener_);
    // A test that could not be read may belong to any subtask.
    SubtaskSet all(problem_.info.files.subtasks.size());
    std::iota(all.begin(), all.end(), 0);
    subtasks_.insert(subtasks_.end(), omitted_.size(), all);
    for (JudgeCase& test : cases_) {
      if (scoring_ && test.number) test.subtasks = scoring_->stakes_of(*test.number);
    }
  }

  // Asking the oracle holds a package's right solution against each answer, and once is enough.
  void take_stored_answers() {
    Pool(request_.jobs).for_each(cases_.size(), [&](int /*worker*/, std::size_t i) {
      JudgeCase& test = cases_[i];
      if (!test.number || !problem_.tests->stated_answer(test.input)) return;
      listener_.cancellation.throw_if_requested();
      test.stored_answer = oracle_->answer(test.input, {.patience = Patience::patient}).text;
      test.confirmed = true;
    });
  }

  Score score_of_row(const JudgedTarget& row) const {
    if (!scoring_) {
      return score_of(problem_.info.files.subtasks, subtasks_, [&](std::size_t test) {
        return !row.build_error && row.tests[test].passed();
      });
    }
    std::map<std::size_t, TestResult> results;
    for (std::size_t i = 0; i < cases_.size() && !row.build_error; ++i) {
      if (const std::optional<std::size_t> number = cases_[i].number)
        results[*number] = result_of(row.tests[i].judgement);
    }
    return scoring_->score_of(results);
  }

  JudgedTarget row_for(const NamedTarget& target) {
    JudgedTarget row{.name = target.name};
    try {
      judge_target(target.spec, row);
    } catch (const CompileError& error) {
      if (!request_.is_a_class) throw;
      row.build_error = error.what();
    } catch (const UserError& error) {
      listener_.cancellation.throw_if_requested();
      if (!request_.is_a_class || !runs_an_empty_program(target.spec)) throw;
      row.run_error = error.what();
      for (const JudgeCase& test : cases_) row.tests.push_back({test.name});
    }
    // An interrupted explanation returns early without throwing, so check for that here.
    listener_.cancellation.throw_if_requested();
    if (!row.build_error) row.tests.insert(row.tests.end(), omitted_.begin(), omitted_.end());
    row.score = score_of_row(row);
    row.hide_path(target.spec.name);
    return row;
  }

  // Whether the machine can build and run a trivial program in this language. An error message
  // cannot show whose fault a failure is, since a submission may print anything.
  bool runs_an_empty_program(TargetSpec spec) const {
    try {
      const Language* language =
          spec.language ? &language_named(*spec.language) : language_of(spec.name);
      const TemporaryFolder folder;
      spec.name = folder.path() / (language != nullptr ? language->file_name : "script");
      spec.as_is = true;
      write_file(spec.name, language != nullptr ? language->sample : "#!/bin/sh\n");
      std::filesystem::permissions(spec.name, std::filesystem::perms::owner_all);
      const std::unique_ptr<Target> target = make_target(problem_, spec, listener_);
      if (!cases_.empty()) target->open()->run(cases_[0].input, {.cold = true});
      return true;
    } catch (const UserError&) {
      return false;
    }
  }

  void judge_target(const TargetSpec& spec, JudgedTarget& row) {
    Referee referee(problem_, spec, request_.jobs, listener_, oracle_);
    const TestRun run = run_tests(referee, row.name, cases_, request_.is_a_class);
    row.tests = run.tests;
    row.advice = referee.target().advice;
    row.warnings = row.failed() ? referee.target().warnings : referee.warnings();
    if (const JudgedTest* failed = row.first_failed_test())
      std::ranges::transform(failed->refusals, std::back_inserter(row.warnings), phrase_of);
    if (referee.unconfirmed() > 0)
      row.warnings.push_back(unconfirmed_warning(referee.unconfirmed()));
    if (const auto count = std::ranges::count(row.tests, true, &JudgedTest::unconfirmed);
        count > 0) {
      row.warnings.push_back(
          phrase({"{0} wrong {0|answer was|answers were} not confirmed, because the reference was "
                  "too slow",
                  "오답 {0}개는 기준 풀이가 너무 느려 빠른 풀이의 답과만 비교했습니다"},
                 count));
    }
    if (request_.explains && run.failure) explain(referee, *run.failure, row);
    if (const std::optional<std::string>& language = referee.target().faster_language;
        language && verdict_of(overall(row.tests)) == Verdict::time_limit)
      retry(spec, *language, row);
  }

  // The verdict is settled by now, so a failure while explaining it becomes only a warning.
  void explain(Referee& referee, const Failure& failure, JudgedTarget& row) const {
    constexpr Wording kNotExplained = {"its failure could not be looked into: {0}",
                                       "틀린 원인을 살펴보지 못했습니다: {0}"};
    listener_.progress(phrase({"looking into {0}", "{0} 원인을 찾는 중"}, row.name), -1);
    try {
      examine(referee,
              row.finding.emplace(investigate(referee, failure, durations::kJudgeShrinking)),
              durations::kJudgeExplaining);
    } catch (const CheckerFault& fault) {
      row.warnings.push_back(phrase(kNotExplained, fault.cause));
    } catch (const UserError& error) {
      row.warnings.push_back(phrase(kNotExplained, error.what()));
    }
  }

  void retry(TargetSpec spec, const std::string& language, JudgedTarget& row) {
    spec.language = language;
    try {
      Referee faster(problem_, spec, request_.jobs, listener_, oracle_);
      row.retry_tests = run_tests(faster, row.name, cases_, request_.is_a_class).tests;
      row.retry_tests.insert(row.retry_tests.end(), omitted_.begin(), omitted_.end());
      row.retry_language = language;
    } catch (const UserError&) {
      listener_.note(phrase({"{0} does not run as {1}", "{0}: {1} 환경에서는 실행되지 않습니다"},
                            row.name, language));
    }
  }

  const Problem& problem_;
  const JudgeRequest& request_;
  Listener& listener_;
  const std::shared_ptr<Oracle> oracle_ = make_oracle(problem_, listener_.cancellation);
  std::vector<JudgeCase> cases_;
  // The tests that could not be run, which follow the cases in every row.
  std::vector<JudgedTest> omitted_;
  // The subtasks of each test in a row.
  std::vector<SubtaskSet> subtasks_;
  // Set if the tests include those of a package that gives points for them.
  std::optional<Scoring> scoring_;
};

}  // namespace

JudgeResult judge(const Problem& problem, const JudgeRequest& request, Listener& listener) {
  problem.programs.prepare();
  return Grader(problem, request, listener).run();
}

}  // namespace sharkfuzz
