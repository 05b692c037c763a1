#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "tools/folder/solving.h"

namespace sharkfuzz {

// Whether an input has many values, or values that are far from the simplest.
bool is_heavy(const Size& size);

// A folder's reference, with what a naive solver does in place of being too slow: it runs out of
// stack or memory, or its loop over all subsets wraps round. Both give no answer, as a time-out
// does.
class NaiveSolver {
 public:
  NaiveSolver(const Problem& problem, const OwnSolver& solver, Listener& listener)
      : problem_(problem), solver_(solver), listener_(listener) {}

  std::optional<Solution> run(const Case& input, const Attempt& attempt) const;
  const OwnSolver& solver() const { return solver_; }
  // Whether the input is so large that a loop over its subsets may wrap round and end at once.
  bool could_wrap(const Case& input) const;

 private:
  void find_wrapping_sizes() const;
  bool overflows_when_light(const Case& input) const;

  const Problem& problem_;
  const OwnSolver& solver_;
  Listener& listener_;
  mutable std::mutex mutex_;
  mutable std::optional<std::vector<std::function<bool(const Value&)>>> wrapping_sizes_;
  mutable std::atomic<bool> is_short_of_room_ = false;
};

}  // namespace sharkfuzz
