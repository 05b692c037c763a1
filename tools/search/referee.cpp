#include "tools/search/referee.h"

#include "tools/runner/built_in_target.h"

namespace sharkfuzz {

Referee::Referee(const Problem& problem, const TargetSpec& spec, int jobs, Listener& listener)
    : problem_(problem),
      listener_(listener),
      target_(make_target(problem, spec, listener)),
      pool_(jobs),
      runners_(jobs) {}

Runner& Referee::runner(int worker) {
  if (!runners_[worker]) runners_[worker] = target_->open();
  return *runners_[worker];
}

Trial Referee::judge(const Case& input, Outcome outcome) const {
  if (outcome.abandoned) return {.outcome = std::move(outcome)};
  Trial trial{outcome.verdict, problem_.solve(oracle_for(target_->solver), input).output,
              std::move(outcome)};
  if (!trial.failed() && !problem_.accepts(input, trial.expected, trial.outcome.output))
    trial.verdict = Verdict::wrong_answer;
  return trial;
}

Trial Referee::run(int worker, const Case& input, const RunOptions& options) {
  return judge(input, runner(worker).run(input, options));
}

Trial Referee::run_confirmed(int worker, const Case& input, const RunOptions& options) {
  Trial first = run(worker, input, options);
  if (!first.failed() || !first.outcome.warm) return first;
  RunOptions cold_options = options;
  cold_options.cold = true;
  Trial cold = run(worker, input, cold_options);
  if (!cold.outcome.abandoned && !behave_alike(first.outcome, cold.outcome))
    target_->go_cold(listener_, phrase(kWarmDisagrees));
  return cold;
}

std::vector<Trial> Referee::run_all(const std::vector<Case>& inputs, const RunOptions& options) {
  std::vector<Trial> trials(inputs.size());
  pool_.for_each(inputs.size(),
                 [&](int worker, std::size_t i) { trials[i] = run(worker, inputs[i], options); });
  return trials;
}

bool behave_alike(const Outcome& a, const Outcome& b) {
  return a.verdict == b.verdict && (a.verdict != Verdict::passed || same_words(a.output, b.output));
}

}  // namespace sharkfuzz
