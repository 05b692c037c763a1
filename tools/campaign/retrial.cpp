#include "tools/campaign/retrial.h"

#include <algorithm>

#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// To count as fixed, a steady failure must pass kLeastPasses runs, and more if they are cheap.
constexpr std::uint64_t kLeastPasses = 30;
constexpr std::uint64_t kEnoughPasses = 200;
// A flaky failure gets enough runs to fail this many times at the rate that the campaign saw.
constexpr std::uint64_t kExpectedFailures = 5;
constexpr std::uint64_t kMostPasses = 2000;

std::uint64_t passes_needed(const Group& group, std::uint64_t cases) {
  if (group.is_fixed()) return 1;
  if (!group.finding.flaky) return kLeastPasses;
  const std::uint64_t rarity = cases / std::max<std::uint64_t>(group.count.total(), 1);
  return std::clamp(kExpectedFailures * rarity, kEnoughPasses, kMostPasses);
}

}  // namespace

void retry(Referee& referee, Group& group, std::uint64_t cases) {
  Finding& finding = group.finding;
  const std::uint64_t needed = passes_needed(group, cases);
  const RunOptions options{.cold = true, .sanitizes = finding.verdict() == Verdict::runtime_error};
  const Deadline spare(group.is_fixed() ? Seconds(0) : durations::kRetryingAFailure);
  for (std::uint64_t passes = 0; passes < needed || (passes < kEnoughPasses && !spare.passed());) {
    const std::vector<Case> inputs(passes == 0 ? 1 : referee.width(), finding.input);
    for (Trial& trial : run_all(referee, inputs, options, Patience::patient)) {
      referee.listener().cancellation.throw_if_requested();
      // If no solver answers now, the run is judged by the answer that was saved.
      if (!trial.verdict() && finding.trial.trust != Trust::none) {
        trial = referee.run_test(0, finding.input, finding.trial.expected, {.cold = true});
        trial.trust = finding.trial.trust;
        referee.listener().cancellation.throw_if_requested();
      }
      if (trial.passed()) {
        ++passes;
        continue;
      }
      if (!trial.failed()) {
        // A failure that comes and goes stays open, since one good run says too little of it.
        if (!group.is_open() || !finding.flaky) group.state = Group::State::unjudged;
        return;
      }
      // The stored reasons describe the old behaviour, so they go if that has changed.
      if (!behave_alike(trial.outcome, finding.trial.outcome)) finding.forget_reasons();
      referee.confirm(finding.input, trial);
      finding.trial = std::move(trial);
      finding.flaky = finding.flaky || passes > 0;
      finding.minimal = finding.minimal && !finding.flaky;
      group.state = Group::State::open;
      return;
    }
    referee.listener().progress(
        phrase({"trying a saved failure again: {0} {0|run has|runs have} passed",
                "저장된 반례 재실행: {0}번 통과"},
               passes),
        static_cast<double>(passes) / static_cast<double>(std::max(needed, kEnoughPasses)));
  }
  group.state = Group::State::fixed;
}

bool has_outdated_answer(Oracle& oracle, const Problem& problem, const Finding& finding) {
  if (oracle.is_instant() || finding.trial.trust == Trust::none ||
      !problem.has_answer_text(finding.input))
    return false;
  try {
    const TrustedAnswer answer = oracle.answer(finding.input, {.patience = Patience::patient});
    return answer.solver && answer.text != finding.trial.expected &&
           !problem.checker.allows(finding.input, answer.text, finding.trial.expected);
  } catch (const ProblemFault&) {
    // The problem answered this input once, so it must have changed.
    return true;
  }
}

bool has_outdated_answer(Oracle& oracle, const Progress& progress) {
  return std::ranges::any_of(progress.groups, [&](const auto& entry) {
    return entry.second.is_open() &&
           has_outdated_answer(oracle, *progress.problem, entry.second.finding);
  });
}

Group group_from_input(Oracle& oracle, const std::string& name, const Case& input) {
  const TrustedAnswer expected = oracle.confirm(input);
  Finding finding{{input,
                   {.judgement = Failed{verdict_of_group(name).value_or(Verdict::wrong_answer)},
                    .expected = expected.text,
                    .trust = expected.trust()},
                   {Origin::saved}}};
  finding.flaky = name.ends_with("-flaky");
  finding.slow = name.ends_with("-slow");
  return {.finding = std::move(finding)};
}

}  // namespace sharkfuzz
