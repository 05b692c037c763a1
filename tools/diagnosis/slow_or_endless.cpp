#include "tools/diagnosis/slow_or_endless.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/diagnosis/located_cause.h"
#include "tools/diagnosis/loop_bounds.h"
#include "tools/engine/time_outs.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr int kSmallCasesTried = 4;

}  // namespace

std::optional<Cause> slowness_in_lines(const Blueprint& blueprint, const WatchedLines& lines) {
  const SourceOutline code(blueprint.source.text, blueprint.language->syntax.value());
  if (lines.loop && is_counted_loop(code, *lines.loop)) {
    return cause_of(Cause::Kind::slow,
                    {"It is too slow even on this small case. Its loop on line {0} has an end, but "
                     "takes too long to get there.",
                     "이렇게 작은 입력에서도 너무 느립니다. {0}번째 줄의 반복문은 끝이 있지만 너무 "
                     "오래 걸립니다."},
                    *lines.loop);
  }
  // A recursion with no end would have used up the stack.
  const auto recurs = [&](const auto& entry) { return is_in_recursion(code, entry.first); };
  if (lines.loop || std::ranges::none_of(lines.lines, recurs)) return std::nullopt;
  return cause_of(Cause::Kind::slow,
                  {"It is too slow even on this small case: a recursion makes too many calls.",
                   "이렇게 작은 입력에서도 너무 느립니다. 재귀 호출이 너무 많습니다."});
}

std::optional<Cause> slowness_in_a_long_run(Referee& referee, const Case& input) {
  const Problem& problem = referee.problem();
  Target& target = referee.target();
  const std::unique_ptr<Runner> runner = target.open();
  for (int i = 0; i < kSmallCasesTried && problem.inputs->can_generate(); ++i) {
    if (runner->run(problem.inputs->generate(0, i, i), {.budget = 2 * short_limit_for(target)})
            .verdict != Verdict::time_limit)
      return std::nullopt;
  }
  const Outcome outcome = runner->run(
      input, {.time_limit = target.limits.time + durations::kLongOvertime, .cold = true});
  if (outcome.abandoned || outcome.verdict != Verdict::passed) return std::nullopt;
  return cause_of(Cause::Kind::slow,
                  {"It is too slow even on this small case, which takes it {0} s.",
                   "이렇게 작은 입력에서도 너무 느립니다. 끝나기까지 {0}초가 걸립니다."},
                  fmt::format("{:.1f}", outcome.cpu.count()));
}

}  // namespace sharkfuzz
