#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "tools/folder/accepted_solver.h"
#include "tools/folder/description.h"
#include "tools/folder/naive_solver.h"

namespace sharkfuzz {

// Runs the solvers and the known faulty programs of a folder. Each is built when it is first run.
class FolderSolvers final : public Solvers {
 public:
  FolderSolvers(const Problem& problem, const Description& description, Listener& listener);

  // Returns the fast solver or the reference. Throws UserError if the folder has neither.
  const OwnSolver& solver_of(Solver solver) const;
  // Nothing for a package, whose reference is an accepted solution.
  const std::optional<NaiveSolver>& naive() const { return naive_; }

  bool are_programs() const override { return true; }
  // Whether there is no solver. An interactor needs none, and some checkers do not either.
  bool are_absent() const;
  void require_one() const override;
  std::string identity_of(Solver mistake) const override;
  Solution solve(Solver solver, const Case& input) const override;
  std::optional<Solution> attempt(Solver solver, const Case& input,
                                  const Attempt& how) const override;
  bool excuses(std::optional<Solver> tested, const Case& input, Verdict verdict,
               double share) const override;

 private:
  void require_a_right_program_to_pass(const Case& input) const;

  const Problem& problem_;
  const Description& description_;
  Listener& listener_;
  // These are empty for a problem that was restored from a campaign, which stores no programs.
  std::optional<OwnSolver> reference_;
  std::optional<NaiveSolver> naive_;
  std::optional<OwnSolver> fast_;
  // For a package, the solution that gives the answers, and perhaps a second that confirms them.
  std::deque<AcceptedSolver> accepted_;
  std::deque<OwnProgram> mistakes_;
  // If an interactor has no solver, an accepted program, which shows whether the interactor works.
  std::optional<OwnProgram> witness_;
};

}  // namespace sharkfuzz
