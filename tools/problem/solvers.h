#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/verdict.h"
#include "generators/common/case.h"
#include "solvers/common/mistake.h"
#include "tools/support/cancellation.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

// One of a problem's own solvers.
struct Solver {
  enum class Kind { fast, reference, mistake };

  Kind kind = Kind::fast;
  int mistake = 0;
  int variant = 0;

  friend bool operator==(const Solver&, const Solver&) = default;
};
inline constexpr Solver kFast{Solver::Kind::fast};
inline constexpr Solver kReference{Solver::Kind::reference};
// Several mistakes that one program makes together.
using Mistakes = std::vector<Solver>;

struct Solution {
  Ending ending = Ending::answered;
  std::string output;
  long long work = 0;
  // For a crash: whether the cause was a lack of memory.
  bool ran_out_of_memory = false;
  // For a crash: whether it was the exit status that says that the input breaks a promise.
  bool declares_invalid = false;

  friend bool operator==(const Solution&, const Solution&) = default;
};

// How to run a solver that may be too slow.
struct Attempt {
  Seconds budget{};
  Cancellation cancellation;
  // Whether to use a new process and ignore cached answers. The sanitizers are on if possible.
  bool afresh = false;
};

// Runs a problem's reference, its fast solver and its mistakes. Which answer to trust is the
// Oracle's job. Every call is safe from any thread.
class Solvers {
 public:
  virtual ~Solvers() = default;

  // Whether a run starts a program, and so costs milliseconds and may crash or never end.
  virtual bool are_programs() const { return false; }
  // Throws UserError if the problem has only tests and their answers.
  virtual void require_one() const {}
  // A text that changes whenever a mistake's program or its limits do. Empty if there is none.
  virtual std::string identity_of(Solver /*mistake*/) const { return ""; }

  // With no fast solver, the reference stands in for it.
  virtual Solution solve(Solver solver, const Case& input) const = 0;
  // Needs `ProblemInfo::combines_mistakes`. Nothing if two of the mistakes override one rule.
  virtual std::optional<Solution> solve_with(const Mistakes& /*mistakes*/,
                                             const Case& /*input*/) const {
    return {};
  }
  // Nothing if the solver ran out of time or was cancelled. After a crash, the output says how it
  // ended.
  virtual std::optional<Solution> attempt(Solver solver, const Case& input,
                                          const Attempt& /*how*/) const {
    return solve(solver, input);
  }
  // Whether a target that broke a limit or crashed is not to blame, because the problem's own right
  // solution does much the same. `share` is the fraction of its time limit that the target used.
  virtual bool excuses(std::optional<Solver> /*tested*/, const Case& /*input*/, Verdict /*verdict*/,
                       double /*share*/) const {
    return false;
  }
};

}  // namespace sharkfuzz
