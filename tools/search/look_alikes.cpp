#include "tools/search/look_alikes.h"

#include "tools/runner/built_in_target.h"
#include "tools/support/durations.h"

namespace sharkfuzz {

// A mistake that does not finish within the short budget below is taken to loop for ever.
Outcome behaviour_of(const Problem& problem, const Mistakes& mistakes, const Case& input) {
  if (mistakes.size() > 1) {
    const std::optional<Solution> solution = problem.solvers->solve_with(mistakes, input);
    return solution ? outcome_of(*solution) : Outcome{.abandoned = true};
  }
  const Attempt attempt{problem.inputs->is_large(input) ? durations::kLargeRun
                                                        : durations::kSmallRun};
  return outcome_of(
      problem.solvers->attempt(mistakes.at(0), input, attempt).value_or(Solution{Ending::looped}));
}

std::vector<Solver> look_alikes(const Problem& problem, const Case& input, const Outcome& outcome) {
  std::vector<Solver> solvers = problem.wrong_solvers();
  std::erase_if(solvers, [&](Solver solver) {
    return !behave_alike(outcome, behaviour_of(problem, {solver}, input));
  });
  return solvers;
}

}  // namespace sharkfuzz
