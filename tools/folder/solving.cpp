#include "tools/folder/solving.h"

#include <utility>

#include "tools/problem/transcript.h"

namespace sharkfuzz {
namespace {

RunOptions options_for(const Attempt& attempt) {
  return {.cold = attempt.afresh,
          .abandon_if = [&attempt] { return attempt.cancellation.requested(); }};
}

std::optional<Solution> solution_of(Outcome outcome) {
  if (outcome.abandoned || outcome.verdict == Verdict::time_limit) return std::nullopt;
  if (outcome.verdict == Verdict::passed)
    return Solution{Ending::answered, std::move(outcome.output)};
  // A C++ container throws length_error for a size that no memory could hold.
  return Solution{.ending = Ending::crashed,
                  .output = account_of(outcome),
                  .ran_out_of_memory = outcome.verdict == Verdict::memory_limit ||
                                       contains(outcome.errors, "length_error"),
                  .declares_invalid = outcome.exit_status == kInvalidInputStatus};
}

}  // namespace

OwnSolver::OwnSolver(const Problem& problem, const Path& file, Listener& listener)
    : problem_(problem),
      language_(language_of(file)),
      program_(problem, file, Role::solver, listener),
      sanitized_(problem, file, Role::solver, listener, OwnProgram::Build::sanitized) {}

// A solver that the interactor turns down has no answer. On a stored test, the checker says so.
std::optional<Solution> OwnSolver::answer_in(Outcome outcome, const Case& input) const {
  std::optional<Solution> solution = solution_of(std::move(outcome));
  if (!problem_.interactor || !solution || solution->ending != Ending::answered ||
      problem_.tests->stated_answer(input))
    return solution;
  const Transcript transcript = Transcript::parse(solution->output).value();
  if (transcript.ruling.kind != Ruling::Kind::wrong) return solution;
  return Solution{Ending::crashed,
                  "the interactor does not accept it. " + transcript.ruling.comment};
}

// A brute force is often written for small inputs, and silently overflows on real ones. Returns
// nothing if the sanitized run fails for another reason, such as a machine without sanitizers.
std::optional<Solution> OwnSolver::run_sanitized(const Case& input, const Attempt& attempt) const {
  RunOptions options = options_for(attempt);
  options.budget = attempt.budget;
  try {
    Outcome outcome = sanitized_.run(input, options);
    const bool is_caught = contains(outcome.errors, "runtime error:") ||
                           contains(outcome.errors, "-overflow on address") ||
                           contains(outcome.errors, "Assertion");
    return outcome.verdict == Verdict::passed || is_caught ? answer_in(std::move(outcome), input)
                                                           : std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

std::optional<Solution> OwnSolver::run(const Case& input, const Attempt& attempt) const {
  if (attempt.afresh && language_ != nullptr && !language_->sanitize.empty()) {
    if (std::optional<Solution> solution = run_sanitized(input, attempt)) return solution;
  }
  RunOptions options = options_for(attempt);
  options.budget = attempt.budget + 2 * program_.built().start_up;
  std::optional<Solution> solution = answer_in(program_.run(input, options), input);
  if (solution && solution->declares_invalid) has_declared_one_invalid_ = true;
  return solution;
}

std::optional<Solution> run_mistake(const OwnProgram& mistake, const Case& input,
                                    const Attempt& attempt) {
  RunOptions options = options_for(attempt);
  if (attempt.budget < mistake.built().limits.time) options.budget = attempt.budget;
  return solution_of(mistake.run(input, options));
}

}  // namespace sharkfuzz
