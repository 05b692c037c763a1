#include "tools/check/suspected_loop.h"

#include <algorithm>
#include <future>

#include "tools/diagnosis/examine.h"
#include "tools/engine/time_outs.h"
#include "tools/search/investigate.h"
#include "tools/support/durations.h"

namespace sharkfuzz {

std::optional<Finding> confirmed_loop(Referee& referee, const Failure& suspect,
                                      Seconds shrink_budget) {
  referee.listener().progress(
      phrase({"it seems to hang on a small case", "작은 케이스에서 끝나지 않는 것 같습니다"}), -1);
  std::optional<Finding> loop = shrink_suspect(
      referee, suspect,
      shrink_budget > durations::kShrinking ? shrink_budget
                                            : std::min(shrink_budget, durations::kShrinkingALoop));
  if (!loop || referee.cancelled()) return std::nullopt;
  // A program that finishes a little late is slow, and does not loop.
  const RunOptions whole{.cold = true, .grace = 2 * grace_for(referee.target())};
  const Seconds limit = referee.target().limits.time;
  std::future<Outcome> whole_run = std::async(std::launch::async, [&, input = loop->input] {
    return referee.target().open()->run(input, whole);
  });
  examine(referee, *loop, limit + durations::kExplainingALoop);
  Outcome outcome = whole_run.get();
  const bool finished_late = outcome.cpu > limit && outcome.cpu <= limit + whole.grace;
  if (outcome.abandoned || outcome.verdict != Verdict::time_limit || finished_late)
    return std::nullopt;
  loop->trial = referee.judge(loop->input, std::move(outcome));
  if (!loop->trial.failed()) return std::nullopt;
  referee.confirm(loop->input, loop->trial);
  return loop;
}

}  // namespace sharkfuzz
