#pragma once

#include <mutex>
#include <unordered_map>

#include "tools/folder/naive_solver.h"
#include "tools/problem/reach.h"

namespace sharkfuzz {

// Asks a folder's solvers whether an input keeps the promises of its statement, such as that an
// answer exists. A solver says no by its exit status. Every call is safe from any thread.
class PromiseCheck {
 public:
  enum class Result { kept, broken, undecided };

  // `fast` may be null.
  PromiseCheck(const Problem& problem, const NaiveSolver& reference, const OwnSolver* fast,
               Cancellation cancellation);

  // Asking costs a run, so nothing is asked unless the reference's source has the number of the
  // exit status in it, or the reference has been seen to exit with it.
  bool may_be_needed() const { return mention_ != Mention::none || has_found_one_broken(); }
  // Whether the statement is known to make a promise. The number alone may mean something else.
  bool is_needed() const { return mention_ == Mention::exit || has_found_one_broken(); }
  bool has_found_one_broken() const { return reference_.solver().has_declared_one_invalid(); }

  Result ask(const Case& input, Patience patience) const;

 private:
  // How the reference's source has the exit status: not at all, as a number, or in an exit.
  enum class Mention { none, number, exit };

  static Mention mention_in(const Path& file);
  Result ask_reference(const Case& input, Patience patience) const;
  Result ask_fast(const Case& input) const;

  const Problem& problem_;
  const NaiveSolver& reference_;
  const OwnSolver* fast_;
  const Cancellation cancellation_;
  const Mention mention_;
  const Seconds longest_;
  mutable std::mutex mutex_;
  mutable Reach reach_{longest_};
  // For the hash of each input that has been decided, whether it keeps the promises.
  mutable std::unordered_map<std::size_t, bool> decided_;
  // How often the fast solver was tried on an input that the reference declared invalid, and how
  // often it did the same. It decides for the reference only if it always has.
  mutable int fast_trials_ = 0;
  mutable int fast_agreements_ = 0;
};

}  // namespace sharkfuzz
