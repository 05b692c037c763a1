#pragma once

#include <atomic>
#include <optional>

#include "tools/folder/own_program.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {

// A folder's reference or fast solver. Its answers are never cached between commands, since it may
// read any file, and we could not tell when such a file has changed.
class OwnSolver {
 public:
  OwnSolver(const Problem& problem, const Path& file, Listener& listener);

  const OwnProgram& program() const { return program_; }
  // Returns nothing if the solver ran out of time or was cancelled.
  std::optional<Solution> run(const Case& input, const Attempt& attempt) const;
  bool has_declared_one_invalid() const { return has_declared_one_invalid_; }

 private:
  std::optional<Solution> answer_in(Outcome outcome, const Case& input) const;
  std::optional<Solution> run_sanitized(const Case& input, const Attempt& attempt) const;

  const Problem& problem_;
  const Language* language_;
  OwnProgram program_;
  OwnProgram sanitized_;
  mutable std::atomic<bool> has_declared_one_invalid_ = false;
};

// Runs one of the folder's wrong or slow programs, under a judge's limits and within the budget.
std::optional<Solution> run_mistake(const OwnProgram& mistake, const Case& input,
                                    const Attempt& attempt);

}  // namespace sharkfuzz
