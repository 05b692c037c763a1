#include "tools/search/problem_fault.h"

#include "tools/problem/shrinker.h"

namespace sharkfuzz {

ProblemFault shrink_fault(const ProblemFault& fault, Seconds budget,
                          const Cancellation& cancellation) {
  const Problem& problem = *fault.problem;
  if (!problem.solvers->are_programs()) return fault;
  const Deadline deadline(budget);
  const Cancellation stop = cancellation.or_when([&] { return deadline.passed(); });
  const std::shared_ptr<Oracle> oracle = make_oracle(problem, stop);
  ProblemFault smallest = fault;
  const auto probe = [&](const std::vector<Case>& inputs) -> std::optional<std::size_t> {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      try {
        const TrustedAnswer answer = oracle->answer(inputs[i]);
        if (answer.solver) problem.checker.accepts(inputs[i], answer.text, answer.text);
      } catch (const ProblemFault& again) {
        if (again.culprit != fault.culprit) continue;
        smallest = again;
        return i;
      }
    }
    return std::nullopt;
  };
  // A validator's fault is thrown while a step is made, so shrinking restarts from that input.
  while (!stop.requested()) {
    try {
      Shrinker(problem, smallest.input, probe, 1, [&] { return stop.requested(); }).descend();
      break;
    } catch (const ProblemFault& again) {
      if (again.culprit != fault.culprit) break;
      smallest = again;
    }
  }
  return smallest;
}

}  // namespace sharkfuzz
