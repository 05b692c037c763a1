#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "tools/engine/judgement.h"
#include "tools/engine/wrap_check.h"
#include "tools/feedback/instruments.h"
#include "tools/problem/oracle.h"
#include "tools/runner/target.h"
#include "tools/support/durations.h"
#include "tools/support/parallel.h"

namespace sharkfuzz {

// One run of a target, judged.
struct Trial {
  Judgement judgement;
  std::string expected;
  // Empty if the input was found unfair before the run.
  Outcome outcome;
  // How far `expected` can be relied on. With none, there is no answer.
  Trust trust = Trust::none;

  static Trial abandoned() {
    return {.judgement = Unjudged{Unjudged::Reason::abandoned}, .outcome = {.abandoned = true}};
  }

  // Nothing if the run is unjudged.
  std::optional<Verdict> verdict() const { return verdict_of(judgement); }
  bool passed() const { return std::holds_alternative<Passed>(judgement); }
  bool failed() const { return std::holds_alternative<Failed>(judgement); }
  bool is_unjudged(Unjudged::Reason reason) const {
    const auto* unjudged = std::get_if<Unjudged>(&judgement);
    return unjudged != nullptr && unjudged->reason == reason;
  }
  bool is_abandoned() const { return is_unjudged(Unjudged::Reason::abandoned); }
  bool is_suspect() const { return is_unjudged(Unjudged::Reason::suspect); }
  // Whether the plain build did nothing wrong, and the failure is a memory error that it hides.
  bool fails_only_under_sanitizers() const {
    return outcome.has_memory_error && verdict() == Verdict::runtime_error;
  }
  // Whether a search should stop and investigate this run.
  bool stops_a_search() const { return failed() || is_suspect(); }
};

// How long to wait for the expected answer. If it is empty, the output is not compared at all.
using Checking = std::optional<Patience>;

// Runs a target on one case at a time, on any of its workers, and judges the run.
class Referee {
 public:
  // Referees of one problem can share an oracle, and so what it has learnt.
  Referee(const Problem& problem, const TargetSpec& spec, int jobs, Listener& listener,
          std::shared_ptr<Oracle> oracle = nullptr);
  // For a target that is built already.
  Referee(const Problem& problem, std::unique_ptr<Target> target, int jobs, Listener& listener,
          std::shared_ptr<Oracle> oracle = nullptr);
  ~Referee() { release_workers(); }

  const Problem& problem() const { return problem_; }
  Target& target() { return *target_; }
  Listener& listener() { return listener_; }
  bool cancelled() const { return listener_.cancellation.requested(); }
  Oracle& oracle() { return *oracle_; }
  Instruments& instruments() { return instruments_; }
  const std::shared_ptr<Oracle>& shared_oracle() const { return oracle_; }
  // The pool's threads, and the runners' processes, start when they are first needed.
  Pool& pool();
  // Ends the threads and processes until they are needed again. The target stays built.
  void release_workers();
  // Only the pool's thread with the number `worker` may use the runner.
  Runner& runner(int worker);

  // Judges a finished run. A failure on a test that has a stored answer is never excused.
  Trial judge(const Case& input, Outcome outcome, const RunOptions& options = {},
              Checking checking = Patience::thrifty);
  // Returns an unjudged trial if the input is unfair, in which case the target need not run.
  std::optional<Trial> left_out_unrun(const Case& input, const RunOptions& options,
                                      Checking checking);
  Trial run(int worker, const Case& input, const RunOptions& options = {},
            Checking checking = Patience::thrifty);
  // As run(), but a failure in a warm process counts only if it happens in a new process too.
  Trial run_confirmed(int worker, const Case& input, const RunOptions& options = {},
                      Checking checking = Patience::thrifty);
  // The second half of run_confirmed(): runs the case again cold if `first` failed warm.
  Trial confirmed_cold(int worker, const Case& input, Trial first, const RunOptions& options,
                       Checking checking = Patience::thrifty);

  // Runs one test of a set. With an `answer`, the run is judged by that alone, and is never
  // excused. A checker that crashes on the output leaves this run unjudged, and throws nothing.
  Trial run_test(int worker, const Case& input, const std::optional<std::string>& answer,
                 const RunOptions& options);

  // Has the reference confirm the trial's expected answer, if it can. Throws ProblemFault.
  void confirm(const Case& input, Trial& trial);
  // Double-checks the expected answer before a wrong answer is reported: its solver must give it
  // again, and it must not have overflowed. Throws ProblemFault.
  void make_sure_of(const Case& input, const Trial& trial);
  // Throws OwnFault if not one of the `cases` runs was checked.
  void require_some_checked(std::uint64_t cases) const;

  // How many runs were left unjudged for want of an answer or of a fair input.
  std::uint64_t unchecked() const { return unchecked_; }
  // How many runs passed by the answer of a folder's fast solver alone.
  std::uint64_t unconfirmed() const { return unconfirmed_; }
  // The target's warnings, and one for each limit of which a passing run used at least half.
  std::vector<Phrase> warnings() const;

  // How many cases are worth running at once. A built-in solver is done before a thread wakes.
  std::size_t width() const { return target_->is_built_in ? 1 : runners_.size(); }
  // Whether a run costs about a millisecond, as against a process start of tens.
  bool runs_are_cheap() const {
    return target_->is_warm() || target_->start_up < durations::kQuickStartUp;
  }
  // Whether this fault of the problem only skips its input, and does not end the command.
  bool can_leave_out(const ProblemFault& fault) const;
  // From now on, every wrong answer is double-checked, and cases with such a fault are skipped.
  // Returns false if the fault cannot be skipped, or if this mode is on already.
  bool distrust_answers(const ProblemFault& fault);

 private:
  // Whether the command is cancelled, or the caller has abandoned this one run.
  bool is_unwanted(const RunOptions& options) const {
    return listener_.cancellation.or_when(options.abandon_if).requested();
  }
  bool is_excused(const Case& input, const Outcome& outcome, const RunOptions& options) const;
  void sanitize(const Case& input, Outcome& outcome, const RunOptions& options);
  // The one place where an output is called right or wrong.
  Judgement judgement_of(const Case& input, const Trial& trial) const;
  // Adds a trial to the counts, and returns it.
  Trial counted(Trial trial);
  Trial left_out_for(const ProblemFault& fault);
  Trial compare(const Case& input, Outcome outcome, const RunOptions& options, Checking checking);
  // Judges the trial by `answer` instead, if that is more trusted than the answer it had.
  void adopt(TrustedAnswer answer, const Case& input, Trial& trial) const;

  const Problem& problem_;
  Listener& listener_;
  std::unique_ptr<Target> target_;
  std::shared_ptr<Oracle> oracle_;
  WrapCheck wraps_{problem_, listener_.cancellation};
  Instruments instruments_{problem_, *target_, listener_.cancellation};
  std::unique_ptr<Pool> pool_;
  std::vector<std::unique_ptr<Runner>> runners_;
  std::atomic<std::uint64_t> unchecked_ = 0;
  std::atomic<std::uint64_t> unconfirmed_ = 0;
  std::mutex mutex_;
  // The most that any run that passed has used.
  Limits most_used_;
  std::atomic<bool> has_noted_a_fault_ = false;
  std::atomic<bool> distrusts_answers_ = false;
};

}  // namespace sharkfuzz
