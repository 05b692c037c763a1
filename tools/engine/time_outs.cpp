#include "tools/engine/time_outs.h"

#include "tools/support/durations.h"

namespace sharkfuzz {

namespace {

constexpr int kTimeOutsWaitedFor = 2;

}  // namespace

void TimeOuts::note_time_out_in(const Problem& problem, int profile) {
  const std::vector<ProfileInfo>& profiles = problem.info.profiles;
  const std::lock_guard lock(mutex_);
  ++count_;
  const bool may_be_mixed = !problem.effort.knows_costs && profiles[profile].cost < Cost::large;
  if (++count_by_profile_[profile] <= kTimeOutsWaitedFor && may_be_mixed) return;
  for (int other = 0; other < std::ssize(profiles); ++other) {
    if (other == profile || sharkfuzz::rules_out(profiles[profile].cost, profiles[other].cost))
      ruled_out_.insert(other);
  }
}

bool TimeOuts::rules_out(int profile) const {
  const std::lock_guard lock(mutex_);
  return ruled_out_.contains(profile);
}

void TimeOuts::note(Verdict verdict, const std::vector<std::size_t>& subtasks) {
  if (verdict == Verdict::passed) return;
  const std::lock_guard lock(mutex_);
  count_ += verdict == Verdict::time_limit ? 1 : 0;
  failed_subtasks_.insert(subtasks.begin(), subtasks.end());
}

std::optional<Seconds> TimeOuts::short_wait(Seconds start_up,
                                            const std::vector<std::size_t>& subtasks) const {
  const std::lock_guard lock(mutex_);
  if (count_ < kTimeOutsWaitedFor || !std::ranges::includes(failed_subtasks_, subtasks))
    return std::nullopt;
  return durations::kShortWait + start_up;
}

bool TimeOuts::has_any() const {
  const std::lock_guard lock(mutex_);
  return count_ > 0;
}

Trial run_suspecting_hangs(Referee& referee, int worker, const Case& input,
                           const RunOptions& options, Checking checking) {
  const Target& target = referee.target();
  RunOptions brief = options;
  brief.budget = durations::kHangMargin + short_limit_for(target) + 2 * target.start_up;
  brief.grace = {};
  if (target.is_built_in || referee.problem().inputs->is_large(input) ||
      *brief.budget > target.limits.time / 2)
    return referee.run_confirmed(worker, input, options, checking);
  if (std::optional<Trial> trial = referee.left_out_unrun(input, options, checking)) return *trial;
  Outcome outcome = referee.runner(worker).run(input, brief);
  if (outcome.verdict == Verdict::time_limit && !outcome.abandoned)
    return {.judgement = Unjudged{Unjudged::Reason::suspect}, .outcome = std::move(outcome)};
  Trial trial = referee.judge(input, std::move(outcome), options, checking);
  return referee.confirmed_cold(worker, input, std::move(trial), options, checking);
}

}  // namespace sharkfuzz
