#include "tools/engine/referee.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "tools/problem/transcript.h"

namespace sharkfuzz {
namespace {

using Reason = Unjudged::Reason;

// Builds the target, and the problem's own programs at the same time.
std::unique_ptr<Target> ready_target(const Problem& problem, const TargetSpec& spec,
                                     Listener& listener) {
  require_an_oracle_for(problem, spec);
  std::future<void> prepared = std::async(std::launch::async, problem.programs.prepare);
  std::unique_ptr<Target> target = make_target(problem, spec, listener);
  prepared.get();
  return target;
}

}  // namespace

Referee::Referee(const Problem& problem, const TargetSpec& spec, int jobs, Listener& listener,
                 std::shared_ptr<Oracle> oracle)
    : Referee(problem, ready_target(problem, spec, listener), jobs, listener, std::move(oracle)) {}

Referee::Referee(const Problem& problem, std::unique_ptr<Target> target, int jobs,
                 Listener& listener, std::shared_ptr<Oracle> oracle)
    : problem_(problem),
      listener_(listener),
      target_(std::move(target)),
      oracle_(oracle ? std::move(oracle) : make_oracle(problem, listener.cancellation)),
      runners_(jobs) {}

Pool& Referee::pool() {
  if (!pool_) pool_ = std::make_unique<Pool>(static_cast<int>(runners_.size()));
  return *pool_;
}

void Referee::release_workers() {
  // A runner's destructor waits for its processes to end, so the runners are destroyed in parallel.
  if (pool_) pool_->on_each_worker([&](int worker) { runners_[worker].reset(); });
  // The first runner belongs to the calling thread, and may have run without a pool.
  runners_[0].reset();
  pool_.reset();
  instruments_.release();
}

Runner& Referee::runner(int worker) {
  if (!runners_[worker]) runners_[worker] = target_->open();
  return *runners_[worker];
}

Trial Referee::judge(const Case& input, Outcome outcome, const RunOptions& options,
                     Checking checking) {
  try {
    Trial trial = compare(input, std::move(outcome), options, checking);
    if (trial.failed() && oracle_->doubts_inputs()) {
      // A second opinion is needed at every step, or shrinking would drift to where the right
      // solutions disagree.
      if (trial.trust == Trust::unconfirmed &&
          (distrusts_answers_ || !problem_.inputs->is_large(input)) &&
          target_->solver != kReference)
        adopt(oracle_->confirm(input), input, trial);
      if (distrusts_answers_) make_sure_of(input, trial);
    }
    return counted(std::move(trial));
  } catch (const ProblemFault& fault) {
    if (!can_leave_out(fault)) throw;
    return left_out_for(fault);
  }
}

Trial Referee::compare(const Case& input, Outcome outcome, const RunOptions& options,
                       Checking checking) {
  if (outcome.abandoned) return Trial::abandoned();
  if (is_excused(input, outcome, options)) return {Unjudged{Reason::excused}};
  const bool ended_well = outcome.verdict == Verdict::passed;
  if (ended_well && options.sanitizes) sanitize(input, outcome, options);
  if (outcome.abandoned) return Trial::abandoned();
  Trial trial{.outcome = std::move(outcome)};
  if (!checking) {
    trial.judgement = ended_well && !trial.outcome.has_memory_error ? Unjudged{Reason::not_compared}
                                                                    : judgement_of(input, trial);
    return trial;
  }
  // A large case that has failed anyway is not kept waiting for its answer.
  const bool is_in_a_hurry =
      !ended_well && checking == Patience::thrifty && problem_.inputs->is_large(input);
  TrustedAnswer expected = oracle_->answer(
      input, {target_->solver, is_in_a_hurry ? Patience::steady : *checking, options.abandon_if});
  trial.trust = expected.trust();
  if (trial.trust == Trust::none && is_unwanted(options)) return Trial::abandoned();
  trial.expected = std::move(expected.text);
  trial.judgement = judgement_of(input, trial);
  // An output may be too far from the fast solver's answer, and near enough to the reference's.
  if (trial.verdict() == Verdict::wrong_answer && problem_.info.is_inexact() &&
      trial.trust == Trust::unconfirmed)
    adopt(checking == Patience::steady ? oracle_->answer(input) : oracle_->confirm(input), input,
          trial);
  if (trial.passed() && target_->is_its_own_oracle && !problem_.tests->stated_answer(input))
    trial.judgement = Unjudged{Reason::own_answer};
  return trial;
}

void Referee::sanitize(const Case& input, Outcome& outcome, const RunOptions& options) {
  std::optional<std::string> report = instruments_.memory_error_on(input, outcome.output, options);
  outcome.abandoned = !report && is_unwanted(options);
  if (!report) return;
  outcome.has_memory_error = true;
  outcome.errors = std::move(*report);
  outcome.ending = is_overflow(outcome.errors) ? "an overflow under the sanitizers"
                                               : "a memory error under the sanitizers";
}

bool Referee::is_excused(const Case& input, const Outcome& outcome,
                         const RunOptions& options) const {
  const bool broke_a_real_limit = outcome.verdict != Verdict::passed && !options.time_limit &&
                                  (!options.budget || outcome.verdict != Verdict::time_limit);
  return broke_a_real_limit && !problem_.tests->stated_answer(input) &&
         problem_.solvers->excuses(target_->solver, input, outcome.verdict,
                                   outcome.cpu / target_->limits.time);
}

Judgement Referee::judgement_of(const Case& input, const Trial& trial) const {
  if (trial.outcome.verdict != Verdict::passed) return Failed{trial.outcome.verdict};
  const bool has_answer = trial.trust != Trust::none;
  // An interactor's rejection needs no answer, unless the input itself is in doubt.
  const bool is_overruled =
      problem_.interactor && !oracle_->doubts_inputs() &&
      Transcript::of_run(trial.outcome.output).ruling.kind == Ruling::Kind::wrong;
  const Ruling ruling = has_answer || is_overruled
                            ? problem_.checker.rule(input, trial.expected, trial.outcome.output)
                            : Ruling{Ruling::Kind::right};

  if (ruling.kind == Ruling::Kind::wrong || ruling.kind == Ruling::Kind::partial)
    return Failed{Verdict::wrong_answer, ruling.marks};
  if (trial.outcome.has_memory_error) return Failed{Verdict::runtime_error};
  if (!has_answer || ruling.kind == Ruling::Kind::undecided) return Unjudged{Reason::no_answer};
  return Passed{ruling.marks};
}

Trial Referee::counted(Trial trial) {
  if (trial.failed() || trial.is_abandoned() || trial.is_unjudged(Reason::not_compared))
    return trial;
  if (!trial.passed()) ++unchecked_;
  if (trial.passed() && trial.trust == Trust::unconfirmed && oracle_->tries_to_confirm() &&
      target_->solver != kReference)
    ++unconfirmed_;
  const std::lock_guard lock(mutex_);
  // A warm run's time is by the clock, and any that is long is done again cold.
  if (!trial.outcome.warm) most_used_.time = std::max(most_used_.time, trial.outcome.cpu);
  most_used_.memory_kilobytes = std::max(most_used_.memory_kilobytes, trial.outcome.peak_kilobytes);
  return trial;
}

Trial Referee::run_test(int worker, const Case& input, const std::optional<std::string>& answer,
                        const RunOptions& options) {
  if (!answer) {
    if (std::optional<Trial> unfair = left_out_unrun(input, options, Patience::patient))
      return *unfair;
  }
  Trial trial{.outcome = runner(worker).run(input, options)};
  if (trial.outcome.abandoned) return Trial::abandoned();
  try {
    if (!answer) return judge(input, trial.outcome, options);
    trial.expected = *answer;
    trial.trust = Trust::confirmed;
    trial.judgement = judgement_of(input, trial);
  } catch (const CheckerFault& fault) {
    trial.judgement = Unjudged{Reason::checker_failed, fault.cause};
  }
  return counted(std::move(trial));
}

void Referee::confirm(const Case& input, Trial& trial) {
  if (trial.trust == Trust::confirmed) return;
  // Only a wrong answer depends on the expected one, so other verdicts get a cheaper answer.
  const bool matters = trial.verdict() == Verdict::wrong_answer || oracle_->is_instant();
  TrustedAnswer expected =
      matters ? oracle_->confirm(input)
              : oracle_->answer(
                    input, {target_->solver, problem_.inputs->is_large(input) ? Patience::steady
                                                                              : Patience::thrifty});
  adopt(std::move(expected), input, trial);
}

void Referee::adopt(TrustedAnswer answer, const Case& input, Trial& trial) const {
  if (answer.trust() <= trial.trust) return;
  trial.trust = answer.trust();
  trial.expected = std::move(answer.text);
  if (trial.verdict() == Verdict::wrong_answer) trial.judgement = judgement_of(input, trial);
}

void Referee::make_sure_of(const Case& input, const Trial& trial) {
  if (trial.verdict() != Verdict::wrong_answer || trial.trust == Trust::none) return;
  // A package's stored answer did not come from a solver, so there is no run to repeat.
  if (oracle_->doubts_inputs() && problem_.tests->stated_answer(input)) return;
  const TrustedAnswer answer{trial.expected, trial.trust == Trust::confirmed ? kReference : kFast};
  oracle_->repeat(input, answer);
  wraps_.require_whole(input, answer, *target_, trial.outcome.output);
}

void Referee::require_some_checked(std::uint64_t cases) const {
  if (cases == 0 || unchecked_ < cases || target_->is_its_own_oracle || cancelled() ||
      problem_.oracle == OracleKind::none)
    return;
  if (has_noted_a_fault_)
    throw fault_of(
        problem_,
        "its own programs failed, or were too slow, on every case, so no output was checked");
  throw fault_of(problem_,
                 problem_.describe(kReference) +
                     " did not answer even the smallest cases in time, so no output was checked");
}

std::vector<Phrase> Referee::warnings() const {
  std::vector<Phrase> phrases = target_->warnings;
  const Limits& limits = target_->limits;
  if (2 * most_used_.time >= limits.time) {
    phrases.push_back(phrase(
        {"it came close to the time limit, with {0} s of {1} s: a slower judge may reject it",
         "시간 제한 {1}초 중 {0}초를 썼습니다. 더 느린 채점 서버에서는 시간 초과가 날 수 있습니다"},
        fmt::format("{:.2f}", most_used_.time.count()), fmt::format("{:g}", limits.time.count())));
  }
  if (2 * most_used_.memory_kilobytes >= limits.memory_kilobytes) {
    phrases.push_back(phrase({"it came close to the memory limit, with {0} MB of {1} MB",
                              "메모리 제한 {1} MB 중 {0} MB까지 사용해 여유가 적습니다"},
                             most_used_.memory_kilobytes / 1024, limits.memory_kilobytes / 1024));
  }
  return phrases;
}

std::optional<Trial> Referee::left_out_unrun(const Case& input, const RunOptions& options,
                                             Checking checking) {
  try {
    // If the package's right solution gives no answer, the input is unfair, so skip the target.
    if (oracle_->doubts_inputs() && checking && !options.cold &&
        !oracle_->answer(input, {target_->solver, *checking, options.abandon_if}).solver) {
      return is_unwanted(options) ? Trial::abandoned() : counted(Trial{Unjudged{Reason::excused}});
    }
  } catch (const ProblemFault& fault) {
    if (!can_leave_out(fault)) throw;
    return left_out_for(fault);
  }
  return std::nullopt;
}

Trial Referee::run(int worker, const Case& input, const RunOptions& options, Checking checking) {
  if (std::optional<Trial> trial = left_out_unrun(input, options, checking)) return *trial;
  return judge(input, runner(worker).run(input, options), options, checking);
}

Trial Referee::left_out_for(const ProblemFault& fault) {
  if (!has_noted_a_fault_.exchange(true))
    listener_.note(phrase({"leaving out cases like this one, on which {0}",
                           "문제 쪽에 잘못이 있는 케이스는 건너뜁니다: {0}"},
                          fault.cause));
  return counted(Trial{Unjudged{Reason::problem_at_fault, fault.cause}});
}

// Accepted solutions are wrong on some inputs that no test had. That matters to someone who is
// testing those solutions, but must not stop anyone else from finding their own bug.
bool Referee::can_leave_out(const ProblemFault& fault) const {
  const ProblemFiles& files = problem_.info.files;
  const auto is_culprit = [&](const Path& file) { return files.name_of(file) == fault.culprit; };
  return oracle_->doubts_inputs() && !target_->is_its_own_oracle && target_->solver != kFast &&
         target_->solver != kReference &&
         std::ranges::none_of(files.judging_programs(), is_culprit);
}

bool Referee::distrust_answers(const ProblemFault& fault) {
  return can_leave_out(fault) && !distrusts_answers_.exchange(true);
}

Trial Referee::run_confirmed(int worker, const Case& input, const RunOptions& options,
                             Checking checking) {
  return confirmed_cold(worker, input, run(worker, input, options, checking), options, checking);
}

Trial Referee::confirmed_cold(int worker, const Case& input, Trial first, const RunOptions& options,
                              Checking checking) {
  if (!first.failed() || !first.outcome.warm) return first;
  RunOptions cold_options = options;
  cold_options.cold = true;
  Trial cold = run(worker, input, cold_options, checking);
  if (!cold.is_abandoned() && !behave_alike(first.outcome, cold.outcome))
    target_->go_cold(listener_, phrase(kWarmDisagrees));
  return cold;
}

}  // namespace sharkfuzz
