#include "tools/search/investigate.h"

#include <algorithm>

#include "tools/engine/time_outs.h"
#include "tools/problem/shrinker.h"
#include "tools/search/look_alikes.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr int kMostReruns = 4;
// Shrinking a folder's case stops once it has not got shorter for this share of the budget.
constexpr double kLargeStallShare = 0.1;
constexpr double kSmallStallShare = 0.3;

class Investigator {
 public:
  Investigator(Referee& referee, const Failure& failure, std::optional<Seconds> budget)
      : referee_(referee),
        problem_(referee.problem()),
        failure_(failure),
        verdict_(failure.verdict()),
        budget_(budget) {}

  Finding run() { return verdict_ == Verdict::time_limit ? time_out() : plain_failure(); }

  std::optional<Finding> suspect() {
    Finding finding = shrink(Deadline(budget_.value()), short_limit_for(referee_.target()));
    // The case has failed only under the short limit, which the finding records.
    finding.trial.judgement = Failed{Verdict::time_limit};
    return near_miss_ ? std::nullopt : std::optional(std::move(finding));
  }

 private:
  Finding plain_failure() {
    const bool was_warm = referee_.target().is_warm();
    Finding finding = budget_ ? shrink(Deadline(*budget_), std::nullopt) : Finding{failure_};
    if (fails_again(finding)) return finding;
    if (was_warm && finding.trial.outcome.warm && !is_hidden_) {
      referee_.target().go_cold(referee_.listener(), phrase(kWarmDisagrees));
      return plain_failure();
    }
    finding.flaky = true;
    finding.minimal = false;
    return finding;
  }

  Finding time_out() {
    const Seconds limit = referee_.target().limits.time;
    const bool large = problem_.inputs->is_large(failure_.input);
    Finding unshrunk{failure_};
    unshrunk.slow = large || budget_.has_value();
    bool is_sure = failure_.trial.outcome.cpu > limit + grace_for(referee_.target());
    if ((large || !budget_) && !is_sure) {
      const Trial again = referee_.run(
          0, failure_.input, {.time_limit = large ? limit + durations::kOvertime : limit});
      if (again.is_abandoned()) return unshrunk;
      if (again.verdict() != Verdict::time_limit) return finished_late(again);
      unshrunk.trial = again;
    }
    // A sure time-out on a large case is slowness: the search ran small cases too, and none hung.
    if (!budget_ || (large && is_sure)) return unshrunk;

    const Deadline deadline(*budget_);
    const Seconds first = short_limit_for(referee_.target());
    // The second try allows for a program that starts more slowly than its language usually does.
    for (const Seconds short_limit : {first, 4 * first}) {
      if (short_limit > std::max(first, limit / 2)) break;
      Finding finding = shrink(deadline, short_limit);
      // The smaller case has not run under the real limit, but its ending says how long it had.
      if (referee_.cancelled()) {
        finding.minimal = false;
        return large ? unshrunk : finding;
      }
      if (near_miss_ && is_sure) break;
      if (near_miss_) continue;
      const bool still_large = problem_.inputs->is_large(finding.input);
      if ((still_large || short_limit > first) && !finding.minimal) break;
      const bool is_as_it_was = finding.input.instance == failure_.input.instance;
      if (fails_again(finding, limit + durations::kOvertime)) return finding;
      // The original case has now finished in time, so its time-out is no longer certain.
      if (is_as_it_was) is_sure = false;
    }
    if (large || is_sure) return unshrunk;
    const Trial again =
        referee_.run(0, failure_.input, {.time_limit = limit + durations::kOvertime});
    return again.verdict() == Verdict::time_limit || again.is_abandoned() ? unshrunk
                                                                          : finished_late(again);
  }

  Finding finished_late(const Trial& again) const {
    Finding finding{failure_};
    finding.slow = true;
    if (again.outcome.cpu <= referee_.target().limits.time) {
      // The program either spent its time asleep, or was quicker on this run.
      finding.flaky =
          referee_.run(0, failure_.input, {.cold = true}).verdict() != Verdict::time_limit &&
          !referee_.cancelled();
      return finding;
    }
    finding.trial.outcome.cpu = again.outcome.cpu;
    finding.trial.outcome.output = again.outcome.output;
    finding.trial.outcome.ending =
        "finished after " + std::to_string(static_cast<long>(again.outcome.cpu.count() * 1000)) +
        " ms of CPU time";
    return finding;
  }

  // Runs the case in a process that shares nothing with earlier runs, not even its keeper, and with
  // at least the real time limit. A quick case runs several times, since it may fail by chance.
  // Each run that fails in the same way replaces the finding's trial.
  bool fails_again(Finding& finding, std::optional<Seconds> time_limit = std::nullopt) {
    const RunOptions options{.time_limit = time_limit, .cold = true, .sanitizes = is_hidden_};
    const Deadline enough(durations::kRerunning);
    for (int runs = 0; runs < kMostReruns && (runs == 0 || !enough.passed()); ++runs) {
      const Trial again = referee_.judge(
          finding.input, referee_.target().open()->run(finding.input, options), options);
      if (again.is_abandoned()) {
        finding.minimal = finding.minimal && runs > 0;
        break;
      }
      if (again.verdict() != verdict_) return false;
      finding.trial = again;
    }
    return true;
  }

  Finding shrink(const Deadline& deadline, std::optional<Seconds> short_limit) {
    Finding finding{failure_};
    finding.short_limit = short_limit;
    near_miss_ = false;
    Case smallest = failure_.input;
    Stopwatch since_cut;
    // With a folder each step runs several programs, so stop when steps only lower values.
    const auto has_stalled = [&] {
      const double share = problem_.inputs->is_large(smallest) ? kLargeStallShare
                           : referee_.runs_are_cheap()         ? kSmallStallShare
                                                               : 1;
      return !referee_.oracle().is_instant() && since_cut.elapsed() > share * budget_.value();
    };
    const auto stop = [&] {
      return deadline.passed() || referee_.cancelled() || near_miss_ || has_stalled();
    };
    // A crash needs no expected answer, unless that is free or shows whether the input is fair.
    const bool needs_answers = verdict_ == Verdict::wrong_answer || is_hidden_ ||
                               referee_.oracle().is_instant() || referee_.oracle().doubts_inputs();
    const auto probe = [&](const std::vector<Case>& inputs) -> std::optional<std::size_t> {
      std::vector<Trial> trials =
          run_all(referee_, inputs,
                  {.abandon_if = [&] { return deadline.passed(); },
                   .budget = short_limit ? short_limit : step_limit(),
                   .sanitizes = is_hidden_},
                  needs_answers ? Checking(Patience::steady) : std::nullopt);
      for (std::size_t i = 0; i < trials.size(); ++i) {
        if (trials[i].verdict() == verdict_) {
          finding.trial = std::move(trials[i]);
          if (problem_.inputs->size(inputs[i]).extent < problem_.inputs->size(smallest).extent)
            since_cut = {};
          smallest = inputs[i];
          const double spent = 1 - deadline.left() / budget_.value();
          referee_.listener().progress(
              phrase({"shrinking: down to {0} bytes", "반례를 줄이는 중: {0}바이트"},
                     problem_.inputs->write(inputs[i]).size()),
              spent);
          return i;
        }
        near_miss_ = near_miss_ || (short_limit && is_near_miss(trials[i].outcome, *short_limit));
      }
      return std::nullopt;
    };

    Shrinker shrinker(problem_, failure_.input, probe, referee_.width(), stop);
    // Only a finished search is called minimal, so that a minimal case never depends on timing.
    const Seconds drawing =
        durations::kRedrawing * std::max(1.0, budget_.value() / durations::kShrinking);
    finding.minimal =
        shrinker.descend() &&
        shrinker.search_afresh(guides(shrinker.best(), finding.trial), blind_tries(short_limit),
                               origin_profile(), Deadline(drawing)) &&
        problem_.inputs->can_shrink();
    finding.input = shrinker.best();
    finding.unshrunk = failure_;
    return finding;
  }

  // The time limit for a shrink step. A smaller case that takes far longer has hit another bug.
  std::optional<Seconds> step_limit() const {
    const Target& target = referee_.target();
    const Seconds limit =
        durations::kSmallRun + 3 * target.start_up + 5 * failure_.trial.outcome.cpu;
    return limit < target.limits.time && !target.is_built_in ? std::optional(limit) : std::nullopt;
  }

  // The mistakes that act like the target on this case. They are so fast that they can sift
  // thousands of cases for each one that the target runs.
  std::vector<Solver> guides(const Case& input, const Trial& trial) const {
    const std::size_t most = problem_.effort.redrawing.guides;
    if (referee_.target().solver == kFast || most == 0) return {};
    std::vector<Solver> solvers = look_alikes(problem_, input, trial.outcome);
    std::ranges::stable_sort(solvers, {}, &Solver::variant);
    solvers.resize(std::min(solvers.size(), most));
    return solvers;
  }

  std::optional<int> origin_profile() const {
    const std::optional<std::string>& name = failure_.provenance.profile;
    return name ? std::optional(problem_.profile_named(*name)) : std::nullopt;
  }

  int blind_tries(std::optional<Seconds> short_limit) const {
    if (failure_.trial.is_suspect()) return 8;
    const Effort::Redrawing& effort = problem_.effort.redrawing;
    if (referee_.runs_are_cheap() && !short_limit) return effort.cheap_runs;
    return referee_.target().start_up < durations::kQuickStartUp ? effort.runs_that_may_hang
                                                                 : effort.costly_runs;
  }

  Referee& referee_;
  const Problem& problem_;
  const Failure& failure_;
  Verdict verdict_;
  // Whether the failure shows only under the sanitizers.
  bool is_hidden_ = failure_.trial.fails_only_under_sanitizers();
  std::optional<Seconds> budget_;
  bool near_miss_ = false;
};

Finding shrunk_and_confirmed(Referee& referee, const Failure& failure,
                             std::optional<Seconds> shrink_budget) {
  const Problem& problem = referee.problem();
  Failure confirmed = failure;
  // A reference that is a program may be too slow for this case, so it gets only the shrunk one.
  if (referee.oracle().is_instant()) referee.confirm(confirmed.input, confirmed.trial);
  Finding finding = Investigator(referee, confirmed, shrink_budget).run();
  Trial& trial = finding.trial;
  try {
    referee.confirm(finding.input, trial);
    // The reference has overruled the fast solver, whose answers guided the shrinking.
    if (!trial.failed()) finding = Finding{confirmed};
    if (trial.verdict() != Verdict::wrong_answer) return finding;
    referee.make_sure_of(finding.input, trial);
  } catch (const ProblemFault& fault) {
    // Shrinking may have led to where a package's right solution is wrong or undefined.
    // If that happens again with every answer checked, the failure is reported as it was found.
    const bool shrinks_again = referee.distrust_answers(fault);
    if (!referee.can_leave_out(fault) || (!shrinks_again && !shrink_budget) ||
        !referee.run(0, failure.input, {}).failed())
      throw;
    return shrunk_and_confirmed(referee, failure, shrinks_again ? shrink_budget : std::nullopt);
  }
  finding.comment =
      problem.checker.rule(finding.input, trial.expected, trial.outcome.output).comment;
  return finding;
}

Finding with_its_call(Referee& referee, Finding finding) {
  if (const auto translator = referee.target().launch().translator)
    finding.call = translator->call_for(referee.problem().inputs->write(finding.input));
  return finding;
}

}  // namespace

std::optional<Finding> shrink_suspect(Referee& referee, const Failure& suspect,
                                      Seconds shrink_budget) {
  std::optional<Finding> finding = Investigator(referee, suspect, shrink_budget).suspect();
  return finding ? with_its_call(referee, std::move(*finding)) : finding;
}

Finding investigate(Referee& referee, const Failure& failure,
                    std::optional<Seconds> shrink_budget) {
  return with_its_call(referee, shrunk_and_confirmed(referee, failure, shrink_budget));
}

}  // namespace sharkfuzz
