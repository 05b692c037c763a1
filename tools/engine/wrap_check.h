#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "tools/problem/oracle.h"
#include "tools/runner/target.h"

namespace sharkfuzz {

// Detects an answer of a folder's solver that has silently overflowed, so that it fails no program
// and goes into no test. Some answers are meant to wrap, modulo 2^32 say, and are believed once a
// stored answer or a second right solution shows that. Every call is safe from any thread.
class WrapCheck {
 public:
  WrapCheck(const Problem& problem, const Cancellation& cancellation);
  ~WrapCheck();

  // Throws ProblemFault if a copy of the solver whose integers do not wrap gives another answer.
  void require_whole(const Case& input, const TrustedAnswer& answer);
  // The same check, for an answer that rejects a target's `output`. If no such copy can tell, it
  // also throws when the answer is that output cut to 32 or 64 bits.
  void require_whole(const Case& input, const TrustedAnswer& answer, Target& target,
                     std::string_view output);

 private:
  class SolverCheck;

  // Null if the answer needs no check.
  SolverCheck* check_for(const Case& input, const TrustedAnswer& answer) const;
  // Calls SolverCheck::vouches_for() on the input, or on each case of an exam's input.
  bool is_vouched_for(SolverCheck& check, const Case& input, const std::string& answer,
                      std::optional<std::string_view> output) const;

  const Problem& problem_;
  std::unique_ptr<SolverCheck> of_reference_;
  std::unique_ptr<SolverCheck> of_fast_;
};

}  // namespace sharkfuzz
