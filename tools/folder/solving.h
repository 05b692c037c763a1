#pragma once

#include <optional>

#include "tools/folder/own_program.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {

// A folder's reference or fast solver. Its answers are never kept for a later command, since it may
// read any file, and nothing would tell when one of those has changed.
class OwnSolver {
 public:
  OwnSolver(const Problem& problem, const Path& file, Listener& listener);

  const OwnProgram& program() const { return program_; }
  // Nothing if it ran out of time or was cancelled.
  std::optional<Solution> run(const Case& input, const Attempt& attempt) const;

 private:
  std::optional<Solution> run_sanitized(const Case& input, const Attempt& attempt) const;

  const Language* language_;
  OwnProgram program_;
  OwnProgram sanitized_;
};

// Runs one of its mistakes, under a judge's limits and within the budget.
std::optional<Solution> run_mistake(const OwnProgram& mistake, const Case& input,
                                    const Attempt& attempt);

}  // namespace sharkfuzz
