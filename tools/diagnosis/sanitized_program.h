#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/diagnosis/located_cause.h"
#include "tools/process/outcome.h"
#include "tools/toolchain/blueprint.h"

namespace sharkfuzz {

// A C or C++ program, built again to report what it does that is undefined.
class SanitizedProgram {
 public:
  // The listener must outlive it. Throws as remake() does.
  SanitizedProgram(Blueprint blueprint, bool for_large_inputs, Listener& listener);

  struct Look {
    // The first that does not show on most of the passing inputs too.
    std::optional<LocatedCause> culprit;
    // The first that does.
    std::optional<LocatedCause> bystander;
  };

  // `plain` is what the program did as a judge builds it.
  Look look_at(const std::string& input, const Outcome& plain, const Words& passing) const;

  struct Run {
    Outcome outcome;
    std::vector<LocatedCause> causes;
  };

  // Nothing if it did not build.
  std::optional<Run> run_on(const std::string& input) const;

 private:
  std::optional<Remade> built(const Words& flags) const;
  Outcome run(const Remade& program, const std::string& input, bool zeroes_heap = false) const;
  std::optional<LocatedCause> unset_variable(const std::string& input,
                                             const Outcome& patterned) const;

  Blueprint blueprint_;
  bool is_optimised_;
  Listener& listener_;
  std::optional<Remade> program_;
};

}  // namespace sharkfuzz
