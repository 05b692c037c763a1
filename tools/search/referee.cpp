#include "tools/search/referee.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>

namespace sharkfuzz {
namespace {

using Reason = Unjudged::Reason;

Trial abandoned_trial() {
  return {.judgement = Unjudged{Reason::abandoned}, .outcome = {.abandoned = true}};
}

// The problem's programs are built meanwhile.
std::unique_ptr<Target> ready_target(const Problem& problem, const TargetSpec& spec,
                                     Listener& listener) {
  require_an_oracle_for(problem, spec);
  std::future<void> prepared = std::async(
      problem.info.home ? std::launch::async : std::launch::deferred, [&] { problem.prepare(); });
  std::unique_ptr<Target> target = make_target(problem, spec, listener);
  prepared.get();
  return target;
}

}  // namespace

Referee::Referee(const Problem& problem, const TargetSpec& spec, int jobs, Listener& listener,
                 std::shared_ptr<Oracle> oracle)
    : problem_(problem),
      listener_(listener),
      target_(ready_target(problem, spec, listener)),
      oracle_(oracle ? std::move(oracle)
                     : std::make_shared<Oracle>(problem, listener.cancellation)),
      runners_(jobs) {}

Pool& Referee::pool() {
  if (!pool_) pool_ = std::make_unique<Pool>(static_cast<int>(runners_.size()));
  return *pool_;
}

void Referee::release_workers() {
  // Each waits for its processes to end, so they go all at once.
  if (pool_) pool_->on_each_worker([&](int worker) { runners_[worker].reset(); });
  // The first belongs to the calling thread, and may have run without a pool.
  runners_[0].reset();
  pool_.reset();
}

Runner& Referee::runner(int worker) {
  if (!runners_[worker]) runners_[worker] = target_->open();
  return *runners_[worker];
}

Trial Referee::judge(const Case& input, Outcome outcome, const RunOptions& options,
                     Checking checking) {
  try {
    Trial trial = compare(input, std::move(outcome), options, checking);
    if (trial.failed() && problem_.info.is_imported()) {
      // At every step, or shrinking would drift to where the right solutions disagree.
      if (trial.trust == Trust::unconfirmed && (is_wary_ || !problem_.is_large(input)) &&
          target_->solver != kReference)
        adopt(oracle_->confirm(input), input, trial);
      if (is_wary_) make_sure_of(input, trial);
    }
    return counted(input, std::move(trial));
  } catch (const ProblemFault& fault) {
    if (!can_leave_out(fault)) throw;
    return left_out_for(input, fault);
  }
}

Trial Referee::compare(const Case& input, Outcome outcome, const RunOptions& options,
                       Checking checking) {
  if (outcome.abandoned) return abandoned_trial();
  if (is_excused(input, outcome, options)) return {Unjudged{Reason::excused}};
  const bool ended_well = outcome.verdict == Verdict::passed;
  Trial trial{.outcome = std::move(outcome)};
  if (!checking) {
    trial.judgement = ended_well ? Unjudged{Reason::not_compared} : judgement_of(input, trial);
    return trial;
  }
  // A large case that has failed anyway is not kept waiting for its answer.
  const bool is_in_a_hurry =
      !ended_well && checking == Patience::thrifty && problem_.is_large(input);
  TrustedAnswer expected = oracle_->answer(
      input, {target_->solver, is_in_a_hurry ? Patience::steady : *checking, options.abandon_if});
  trial.trust = expected.trust();
  if (trial.trust == Trust::none && listener_.cancellation.or_when(options.abandon_if).requested())
    return abandoned_trial();
  trial.expected = std::move(expected.text);
  trial.judgement = judgement_of(input, trial);
  // An output may be too far from the fast solver's answer, and near enough to the reference's.
  if (trial.verdict() == Verdict::wrong_answer && problem_.info.is_inexact() &&
      trial.trust == Trust::unconfirmed)
    adopt(checking == Patience::steady ? oracle_->answer(input) : oracle_->confirm(input), input,
          trial);
  if (trial.passed() && target_->is_its_own_oracle && !problem_.stated_answer(input))
    trial.judgement = Unjudged{Reason::own_answer};
  return trial;
}

bool Referee::is_excused(const Case& input, const Outcome& outcome,
                         const RunOptions& options) const {
  const bool broke_a_real_limit = outcome.verdict != Verdict::passed && !options.time_limit &&
                                  (!options.budget || outcome.verdict != Verdict::time_limit);
  return broke_a_real_limit && !problem_.stated_answer(input) &&
         problem_.excuses(target_->solver, input, outcome.verdict,
                          outcome.cpu / target_->limits.time);
}

Judgement Referee::judgement_of(const Case& input, const Trial& trial) const {
  if (trial.outcome.verdict != Verdict::passed) return Failed{trial.outcome.verdict};
  if (trial.trust == Trust::none) return Unjudged{Reason::no_answer};
  if (problem_.accepts(input, trial.expected, trial.outcome.output)) return Passed{};
  return Failed{Verdict::wrong_answer};
}

Trial Referee::counted(const Case& input, Trial trial) {
  if (trial.failed() || trial.is_abandoned() || trial.is_unjudged(Reason::not_compared))
    return trial;
  if (!trial.passed()) ++unchecked_;
  if (trial.passed() && trial.trust == Trust::unconfirmed && problem_.info.solvers_may_fail &&
      target_->solver != kReference && !problem_.info.is_imported())
    ++unconfirmed_;
  if (trial.passed() && on_pass) on_pass(input);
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
  if (trial.outcome.abandoned) return abandoned_trial();
  try {
    if (!answer) return judge(input, trial.outcome, options);
    trial.expected = *answer;
    trial.trust = Trust::confirmed;
    trial.judgement = judgement_of(input, trial);
  } catch (const CheckerFault& fault) {
    trial.judgement = Unjudged{Reason::checker_failed, fault.cause};
  }
  return counted(input, std::move(trial));
}

void Referee::confirm(const Case& input, Trial& trial) {
  if (trial.trust == Trust::confirmed) return;
  // Only a wrong answer rests on what was expected.
  const bool matters = trial.verdict() == Verdict::wrong_answer || !problem_.info.solvers_may_fail;
  TrustedAnswer expected =
      matters
          ? oracle_->confirm(input)
          : oracle_->answer(input, {target_->solver, problem_.is_large(input) ? Patience::steady
                                                                              : Patience::thrifty});
  adopt(std::move(expected), input, trial);
}

void Referee::adopt(TrustedAnswer answer, const Case& input, Trial& trial) const {
  if (answer.trust() <= trial.trust) return;
  trial.trust = answer.trust();
  trial.expected = std::move(answer.text);
  if (problem_.info.home && trial.verdict() == Verdict::wrong_answer)
    trial.judgement = judgement_of(input, trial);
}

void Referee::make_sure_of(const Case& input, const Trial& trial) {
  if (trial.verdict() != Verdict::wrong_answer || trial.trust == Trust::none) return;
  // A package's stored answer came from no solver here.
  if (problem_.info.is_imported() && problem_.stated_answer(input)) return;
  const TrustedAnswer answer{trial.expected, trial.trust == Trust::confirmed ? kReference : kFast};
  oracle_->repeat(input, answer);
  wraps_.require_whole(input, answer, *target_, trial.outcome.output);
}

void Referee::require_some_checked(std::uint64_t cases) const {
  if (cases == 0 || unchecked_ < cases || target_->is_its_own_oracle || cancelled()) return;
  if (has_noted_a_fault_)
    throw fault_of(
        problem_,
        "its own programs failed, or were too slow, on every case, so no output was checked");
  throw fault_of(problem_,
                 problem_.describe(kReference) +
                     " did not answer even the smallest cases in time, so no output was checked");
}

Phrase unchecked_warning(const Problem& problem, std::uint64_t cases) {
  if (problem.info.is_imported()) {
    return phrase(
        {"{0} {0|case was|cases were} not judged, since no right solution of the problem "
         "gives an answer there that can be trusted",
         "문제의 정답 코드로 믿을 만한 답을 얻지 못한 케이스 {0}개는 채점하지 않았습니다"},
        cases);
  }
  return phrase(
      {"the reference was too slow for {0} {0|case|cases}, so only time, memory and crashes were "
       "checked there",
       "기준 풀이가 너무 느려서, 케이스 {0}개에서는 시간과 메모리, 비정상 종료만 확인했습니다"},
      cases);
}

Phrase unconfirmed_warning(std::uint64_t cases) {
  return phrase(
      {"the reference was too slow for {0} {0|case|cases}, so there the output was compared with "
       "the fast solver's, which was not confirmed",
       "기준 풀이가 너무 느려서, 케이스 {0}개에서는 확인되지 않은 빠른 풀이의 답과 비교했습니다"},
      cases);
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
    // With no answer from a package's right solution, there is no call to wait for the target too.
    if (problem_.info.is_imported() && checking && !options.cold &&
        !oracle_->answer(input, {target_->solver, *checking, options.abandon_if}).solver) {
      return listener_.cancellation.or_when(options.abandon_if).requested()
                 ? abandoned_trial()
                 : counted(input, {Unjudged{Reason::excused}});
    }
  } catch (const ProblemFault& fault) {
    if (!can_leave_out(fault)) throw;
    return left_out_for(input, fault);
  }
  return std::nullopt;
}

Trial Referee::run(int worker, const Case& input, const RunOptions& options, Checking checking) {
  if (std::optional<Trial> trial = left_out_unrun(input, options, checking)) return *trial;
  return judge(input, runner(worker).run(input, options), options, checking);
}

Trial Referee::left_out_for(const Case& input, const ProblemFault& fault) {
  if (!has_noted_a_fault_.exchange(true))
    listener_.note(phrase({"leaving out cases like this one, on which {0}",
                           "문제 쪽에 잘못이 있는 케이스는 건너뜁니다: {0}"},
                          fault.cause));
  return counted(input, {Unjudged{Reason::problem_at_fault, fault.cause}});
}

// Accepted solutions are wrong on some inputs that no test had. That is news to their owner, but
// must not keep someone else from finding their own fault.
bool Referee::can_leave_out(const ProblemFault& fault) const {
  const std::optional<Home>& home = problem_.info.home;
  return home && home->is_imported() && !target_->is_its_own_oracle && target_->solver != kFast &&
         target_->solver != kReference &&
         (!home->checker || fault.culprit != home->name_of(*home->checker));
}

bool Referee::grow_wary(const ProblemFault& fault) {
  return can_leave_out(fault) && !is_wary_.exchange(true);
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

std::vector<Trial> Referee::run_all(const std::vector<Case>& inputs, const RunOptions& options,
                                    Checking checking) {
  std::vector<Trial> trials(inputs.size());
  pool().for_each(inputs.size(), [&](int worker, std::size_t i) {
    trials[i] = run(worker, inputs[i], options, checking);
  });
  return trials;
}

}  // namespace sharkfuzz
