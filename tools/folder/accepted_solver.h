#pragma once

#include <atomic>
#include <mutex>

#include "tools/folder/solving.h"

namespace sharkfuzz {

// A right solution of an imported problem. A validator often allows harder inputs than the judge's
// tests had. So if this solution breaks a limit on a heavy input, the input simply gets no answer.
class AcceptedSolver {
 public:
  // If the first solution does not compile, that is an error. A second opinion is just skipped.
  enum class Part { first, second_opinion };

  AcceptedSolver(const Problem& problem, const OwnSolver& solver, Part part, Listener& listener)
      : problem_(problem),
        solver_(solver),
        judged_(problem, solver.program().file(), Role::judged, listener),
        part_(part),
        listener_(listener) {}

  std::optional<Solution> run(const Case& input, const Attempt& attempt) const;
  // See Solvers::excuses.
  bool excuses(const Case& input, Verdict verdict, double share) const;

 private:
  bool builds() const;
  bool always_trips_sanitizers() const;

  const Problem& problem_;
  const OwnSolver& solver_;
  // The same program, under a judge's limits.
  OwnProgram judged_;
  Part part_;
  Listener& listener_;
  mutable std::atomic<bool> has_noted_ = false;
  mutable std::once_flag probed_;
  mutable bool always_trips_ = false;
};

}  // namespace sharkfuzz
