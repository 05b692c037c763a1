#include "tools/judge/test_run.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include "tools/engine/cut_answers.h"
#include "tools/engine/time_outs.h"

namespace sharkfuzz {
namespace {

Trial judged_trial(Referee& referee, int worker, JudgeCase& test, const RunOptions& options) try {
  Trial trial = referee.run_test(worker, test.input, test.stored_answer, options);
  referee.listener().cancellation.throw_if_requested();
  if (test.stored_answer) return trial;
  // No program is called wrong on the word of the fast solver alone, unless the report says so.
  if (trial.verdict() == Verdict::wrong_answer && !test.confirmed) {
    referee.confirm(test.input, trial);
    test.confirmed = trial.trust == Trust::confirmed;
  }
  // An expected answer is double-checked once, and again if an output hints that it overflowed.
  if (trial.verdict() == Verdict::wrong_answer &&
      (!std::exchange(test.is_repeated, true) || cut_word_in(trial.expected, trial.outcome.output)))
    referee.make_sure_of(test.input, trial);
  return trial;
} catch (const CheckerFault& fault) {
  // The checker also sees a program's output while its files are looked for, and on confirming.
  return {Unjudged{Unjudged::Reason::checker_failed, fault.cause}};
}

}  // namespace

TestRun run_tests(Referee& referee, const std::string& name, std::vector<JudgeCase>& cases,
                  bool may_cut_short) {
  const Problem& problem = referee.problem();
  TestRun run{std::vector<JudgedTest>(cases.size())};
  std::mutex mutex;
  TimeOuts time_outs;
  std::map<Verdict, std::pair<std::pair<Size, std::size_t>, Failure>> smallest;
  referee.pool().for_each(cases.size(), [&](int worker, std::size_t i) {
    referee.listener().progress(
        phrase({"judging {0}: test {1} of {2}", "{0} 채점 중: 테스트 {1}/{2}"}, name, i + 1,
               cases.size()),
        static_cast<double>(i) / static_cast<double>(cases.size()));
    JudgeCase& test = cases[i];
    const std::optional<Seconds> wait =
        time_outs.short_wait(referee.target().start_up, test.subtasks);
    const bool is_short = may_cut_short && wait && *wait < referee.target().limits.time;
    Trial trial = judged_trial(referee, worker, test,
                               {.cold = true, .budget = is_short ? wait : std::nullopt});
    const std::optional<Verdict> verdict = trial.verdict();
    run.tests[i] = {test.name,
                    trial.judgement,
                    trial.outcome.cpu,
                    trial.outcome.peak_kilobytes,
                    verdict == Verdict::wrong_answer && !test.confirmed,
                    is_short && verdict == Verdict::time_limit,
                    trial.outcome.refusals};
    if (!verdict || trial.passed() || run.tests[i].cut_short) return;
    time_outs.note(*verdict, test.subtasks);
    const std::lock_guard lock(mutex);
    const std::pair rank(problem.inputs->size(test.input), i);
    const bool has_answer = verdict != Verdict::wrong_answer || trial.trust != Trust::none;
    if (has_answer && (!smallest.contains(*verdict) || rank < smallest.at(*verdict).first))
      smallest[*verdict] = {rank, {test.input, std::move(trial), {Origin::stored}}};
  });
  if (const std::optional<Verdict> first = verdict_of(overall(run.tests));
      first && smallest.contains(*first))
    run.failure = std::move(smallest.at(*first).second);
  return run;
}

}  // namespace sharkfuzz
