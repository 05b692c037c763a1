#include "tools/folder/folder_solvers.h"

#include <fmt/core.h>

#include <utility>

#include "tools/problem/fault.h"
#include "tools/problem/transcript.h"
#include "tools/process/dialogue.h"
#include "tools/support/durations.h"

namespace sharkfuzz {

FolderSolvers::FolderSolvers(const Problem& problem, const Description& description,
                             Listener& listener)
    : problem_(problem), description_(description), listener_(listener) {
  const ProblemFiles& files = description.files;
  for (const OwnFile& file : files.mistakes)
    mistakes_.emplace_back(problem, file.path, Role::judged, listener);
  if (files.fast) fast_.emplace(problem, *files.fast, listener);
  if (files.interactor && are_absent() && !files.accepted.empty())
    witness_.emplace(problem, files.accepted[0].path, Role::solver, listener);
  if (!files.reference) return;
  const OwnSolver& reference = reference_.emplace(problem, *files.reference, listener);
  if (!files.is_imported()) {
    naive_.emplace(problem, reference, listener);
    return;
  }
  using enum AcceptedSolver::Part;
  accepted_.emplace_back(problem, fast_ ? *fast_ : reference, first, listener);
  if (fast_) accepted_.emplace_back(problem, reference, second_opinion, listener);
}

bool FolderSolvers::are_absent() const {
  return description_.lacks_a_solver ||
         (description_.files.interactor && !description_.files.is_imported() && !reference_ &&
          !fast_);
}

void FolderSolvers::require_one() const {
  if (!are_absent() || !problem_.info.has_checker()) solver_of(kReference);
}

const OwnSolver& FolderSolvers::solver_of(Solver solver) const {
  if (const std::optional<std::string>& obstacle = description_.obstacle)
    throw UserError(fmt::format("no output can be judged for {}: {}", problem_.name(), *obstacle));
  if (const std::optional<std::string>& why = description_.no_solver)
    throw UserError(fmt::format("{} cannot be solved here, since {}", problem_.name(), *why));
  if (description_.lacks_a_solver) throw no_reference_error(problem_);
  if (fast_ && !reference_) return *fast_;
  if (!reference_) throw UserError("the programs of " + problem_.name() + " are not at hand");
  return solver == kFast && fast_ ? *fast_ : *reference_;
}

std::string FolderSolvers::identity_of(Solver mistake) const {
  const Target& program = mistakes_[mistake.mistake].built();
  return fmt::format("{} {} {}", program.fingerprint, program.limits.time.count(),
                     program.limits.memory_kilobytes);
}

Solution FolderSolvers::solve(Solver solver, const Case& input) const {
  const bool is_mistake = solver.kind == Solver::Kind::mistake;
  if (!is_mistake && are_absent() && problem_.interactor) return {.output = answer_of_no_solver()};
  const std::string& name =
      (is_mistake ? mistakes_[solver.mistake] : solver_of(solver).program()).name();
  const Stopwatch watch;
  bool has_said = false;
  const Cancellation never([&] {
    if (watch.elapsed() > durations::kLongSolve && !std::exchange(has_said, true))
      listener_.note(
          phrase({"{0} is still running: it may be too slow for this input",
                  "{0} 실행이 아직 끝나지 않았습니다. 이 입력에는 너무 느릴 수 있습니다"},
                 name));
    return false;
  });
  const Attempt how{durations::kWithoutLimit, never};
  const std::optional<Solution> solution =
      is_mistake ? attempt(solver, input, how) : solver_of(solver).run(input, how);
  listener_.cancellation.throw_if_requested();
  if (is_mistake || !solution || solution->ending == Ending::answered)
    return solution.value_or(Solution{Ending::looped});
  throw ProblemFault(problem_, input, name, name + " crashed: " + solution->output);
}

std::optional<Solution> FolderSolvers::attempt(Solver solver, const Case& input,
                                               const Attempt& how) const {
  if (solver.kind == Solver::Kind::mistake)
    return run_mistake(mistakes_[solver.mistake], input, how);
  if (description_.has_only_tests()) return std::nullopt;
  if (description_.lacks_a_solver) {
    if (std::optional<std::string> stated = problem_.tests->stated_answer(input))
      return Solution{.output = std::move(*stated)};
    return problem_.info.has_checker() ? std::optional(Solution{.output = std::string(kAnyAnswer)})
                                       : std::nullopt;
  }
  if (are_absent()) {
    if (how.afresh) require_a_right_program_to_pass(input);
    return solve(solver, input);
  }
  if (!accepted_.empty())
    return (solver == kFast ? accepted_.front() : accepted_.back()).run(input, how);
  return solver == kReference && naive_ ? naive_->run(input, how)
                                        : solver_of(solver).run(input, how);
}

// An interactor's own bug can look like a rejection, and its missing flush like the program's.
void FolderSolvers::require_a_right_program_to_pass(const Case& input) const {
  if (!witness_) return;
  const Outcome outcome =
      witness_->run(input, {.cold = true, .budget = durations::kLeastOracleLimit});
  const Ruling ruling = Transcript::of_run(outcome.output).ruling;
  const bool is_rejected = outcome.verdict == Verdict::passed && ruling.kind == Ruling::Kind::wrong;
  if (outcome.abandoned || (!is_rejected && outcome.ending != kBothWaiting)) return;
  const std::string name = description_.files.name_of(description_.files.interactor.value());
  throw ProblemFault(
      problem_, input, name,
      fmt::format("{} does not accept {} either: {}", name, witness_->name(),
                  is_rejected ? ruling.comment : "both wait, so one of them may lack a flush"));
}

bool FolderSolvers::excuses(std::optional<Solver> tested, const Case& input, Verdict verdict,
                            double share) const {
  if (verdict == Verdict::time_limit) require_a_right_program_to_pass(input);
  return !accepted_.empty() &&
         (tested == kFast ? accepted_.back() : accepted_.front()).excuses(input, verdict, share);
}

}  // namespace sharkfuzz
