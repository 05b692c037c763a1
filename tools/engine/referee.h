#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "tools/engine/judgement.h"
#include "tools/engine/wrap_check.h"
#include "tools/problem/oracle.h"
#include "tools/runner/target.h"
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
  // Whether a search hands the run over to be looked into.
  bool stops_a_search() const { return failed() || is_suspect(); }
};

// How long to wait for the answer that a run is judged by. Without one, only how it ends matters.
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
  const std::shared_ptr<Oracle>& shared_oracle() const { return oracle_; }
  // Its threads, and the processes of its runners, start when they are first needed.
  Pool& pool();
  // Ends them until they are needed again. The target stays built.
  void release_workers();
  // Only the pool's thread of that number may use it.
  Runner& runner(int worker);

  // A sample or a stored test that has an answer is never excused.
  Trial judge(const Case& input, Outcome outcome, const RunOptions& options = {},
              Checking checking = Patience::thrifty);
  // An unjudged trial if the case is not fair to judge by, so that the target need not run.
  std::optional<Trial> left_out_unrun(const Case& input, const RunOptions& options,
                                      Checking checking);
  Trial run(int worker, const Case& input, const RunOptions& options = {},
            Checking checking = Patience::thrifty);
  // As run, but a warm failure counts only if it happens cold too.
  Trial run_confirmed(int worker, const Case& input, const RunOptions& options = {},
                      Checking checking = Patience::thrifty);
  // The second half of run_confirmed, for a run that has been made.
  Trial confirmed_cold(int worker, const Case& input, Trial first, const RunOptions& options,
                       Checking checking = Patience::thrifty);

  // Runs one test of a set. With an `answer`, the run is judged by that alone, and is never
  // excused. A checker that crashes on the output leaves this run unjudged, and throws nothing.
  Trial run_test(int worker, const Case& input, const std::optional<std::string>& answer,
                 const RunOptions& options);

  // Has the reference confirm the trial's expected answer, if it can. Throws ProblemFault.
  void confirm(const Case& input, Trial& trial);
  // Before a wrong answer is reported: has its solver give the expected one again, and makes sure
  // that it has not wrapped round. Throws ProblemFault.
  void make_sure_of(const Case& input, const Trial& trial);
  // Throws OwnFault if all of so many cases went unchecked.
  void require_some_checked(std::uint64_t cases) const;

  // How many runs were left unjudged for want of an answer or of a fair input.
  std::uint64_t unchecked() const { return unchecked_; }
  // How many have passed on the word of a folder's fast solver alone.
  std::uint64_t unconfirmed() const { return unconfirmed_; }
  // The target's own, and whether the runs that passed came within a factor of two of a limit.
  std::vector<Phrase> warnings() const;

  // How many cases are worth running at once. A built-in solver is done before a thread wakes.
  std::size_t width() const { return target_->is_built_in ? 1 : runners_.size(); }
  // Whether a run costs about a millisecond, as against a process start of tens.
  bool runs_are_cheap() const { return target_->is_warm() || target_->start_up < Seconds(0.005); }
  // Whether a fault of the problem is a reason to pass over its input, and not to stop.
  bool can_leave_out(const ProblemFault& fault) const;
  // From now on it makes sure of every wrong answer, and leaves out the cases with such a fault.
  // False if it cannot, or does already.
  bool distrust_answers(const ProblemFault& fault);

 private:
  bool is_excused(const Case& input, const Outcome& outcome, const RunOptions& options) const;
  // The one place where an output is called right or wrong.
  Judgement judgement_of(const Case& input, const Trial& trial) const;
  // Adds a run to the counts, and gives it back.
  Trial counted(Trial trial);
  Trial left_out_for(const ProblemFault& fault);
  Trial compare(const Case& input, Outcome outcome, const RunOptions& options, Checking checking);
  // Judges by this answer instead, if it is more to be trusted.
  void adopt(TrustedAnswer answer, const Case& input, Trial& trial) const;

  const Problem& problem_;
  Listener& listener_;
  std::unique_ptr<Target> target_;
  std::shared_ptr<Oracle> oracle_;
  WrapCheck wraps_{problem_, listener_.cancellation};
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
