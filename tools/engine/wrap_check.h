#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "tools/problem/oracle.h"
#include "tools/runner/target.h"

namespace sharkfuzz {

// Tells when an answer of a folder's solver has wrapped round in silence, so that no program is
// blamed by it and no test holds it. Answers may also be meant to wrap, modulo 2^32 say. They are
// believed once a stated answer or a second right solution shows that.
// Every call is safe from any thread.
class WrapCheck {
 public:
  WrapCheck(const Problem& problem, const Cancellation& cancellation);
  ~WrapCheck();

  // Throws ProblemFault if a copy of the solver whose integers do not wrap answers otherwise.
  void require_whole(const Case& input, const TrustedAnswer& answer);
  // The same, for an answer by which a target's `output` is wrong. Where there is no such copy, it
  // is a fault too that the answer is that output cut to 32 or 64 bits.
  void require_whole(const Case& input, const TrustedAnswer& answer, Target& target,
                     std::string_view output);

 private:
  class SolverCheck;

  // Null if the answer needs no check.
  SolverCheck* check_for(const Case& input, const TrustedAnswer& answer) const;
  // As SolverCheck::vouches_for, on each case that the input holds.
  bool is_vouched_for(SolverCheck& check, const Case& input, const std::string& answer,
                      std::optional<std::string_view> output) const;

  const Problem& problem_;
  std::unique_ptr<SolverCheck> of_reference_;
  std::unique_ptr<SolverCheck> of_fast_;
};

}  // namespace sharkfuzz
