#include "tools/folder/accepted_solver.h"

#include "core/error.h"
#include "tools/folder/naive_solver.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// A judge's time limit is at least this many times what its right solutions take.
constexpr double kTimeMargin = 2;
constexpr double kMostShareOfMemory = 0.9;
constexpr int kSanitizerProbes = 8;

}  // namespace

bool AcceptedSolver::builds() const {
  try {
    solver_.program().built();
    return true;
  } catch (const OwnFault&) {
    if (part_ == Part::first) throw;
  }
  if (!has_noted_.exchange(true)) {
    listener_.note(phrase({"{0} does not build, so it confirms no answers",
                           "{0} 파일이 컴파일되지 않아 정답 확인에 쓰지 않습니다"},
                          solver_.program().name()));
  }
  return false;
}

// Accepted programs often read a[-1] or let a hash overflow. If this one does so on ordinary
// inputs, it did on the judge's tests too, so the sanitizers' reports are no reason to doubt it.
bool AcceptedSolver::always_trips_sanitizers() const {
  std::vector<Case> inputs = problem_.tests->samples();
  const std::size_t samples = inputs.size();
  for (int i = 0; i < kSanitizerProbes; ++i)
    inputs.push_back(problem_.inputs->generate(i % 2 % problem_.info.profiles.size(), i, i));
  int reports = 0;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::optional<Solution> solution =
        solver_.run(inputs[i], {durations::kProbingASolver, {}, true});
    if (solution && solution->ending == Ending::crashed)
      reports += i < samples ? kSanitizerProbes : 1;
  }
  return 2 * reports >= kSanitizerProbes;
}

std::optional<Solution> AcceptedSolver::run(const Case& input, const Attempt& attempt) const {
  if (!builds()) return std::nullopt;
  Attempt plain{std::min(attempt.budget, solver_.program().built().limits.time),
                attempt.cancellation};
  std::optional<Solution> solution = solver_.run(input, plain);
  if (solution && solution->ending == Ending::crashed &&
      (is_heavy(problem_.inputs->size(input)) || part_ != Part::first))
    return std::nullopt;
  if (!attempt.afresh || !solution || solution->ending != Ending::answered) return solution;
  // Run again under the sanitizers, since an answer from an overflow must not be trusted.
  std::optional<Solution> again = solver_.run(input, attempt);
  if (!again || again->ending != Ending::crashed) return again;
  std::call_once(probed_, [&] { always_trips_ = always_trips_sanitizers(); });
  return always_trips_ || problem_.tests->stated_answer(input) ? solution : again;
}

bool AcceptedSolver::excuses(const Case& input, Verdict verdict, double share) const {
  if (!builds()) return true;
  const Outcome outcome = judged_.run(input, {.cold = true});
  const Limits& limits = judged_.built().limits;
  if (outcome.verdict != Verdict::passed || outcome.abandoned) return true;
  if (verdict == Verdict::memory_limit)
    return static_cast<double>(outcome.peak_kilobytes) >
           kMostShareOfMemory * static_cast<double>(limits.memory_kilobytes);
  // A target that was stopped while asleep has a `share` near 0, so count it as the whole limit.
  return verdict == Verdict::time_limit &&
         kTimeMargin * (outcome.cpu / limits.time) > std::max(share, 1.0);
}

}  // namespace sharkfuzz
