#include "tools/engine/time_outs.h"

namespace sharkfuzz {

Trial run_suspecting_hangs(Referee& referee, int worker, const Case& input,
                           const RunOptions& options, Checking checking) {
  const Target& target = referee.target();
  RunOptions brief = options;
  brief.budget = Seconds(0.2) + short_limit_for(target) + 2 * target.start_up;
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
