#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/diagnosis/located_cause.h"
#include "tools/process/outcome.h"
#include "tools/toolchain/blueprint.h"

namespace sharkfuzz {

// A C or C++ program, rebuilt with the sanitizers so that it reports undefined behaviour.
class SanitizedProgram {
 public:
  // The listener must outlive this object. Throws as remake() does.
  SanitizedProgram(Blueprint blueprint, bool for_large_inputs, Listener& listener);

  struct Reports {
    // The first report that does not also show on most of the passing inputs, or else the first
    // memory error.
    std::optional<LocatedCause> culprit;
    // The first report that does, and so is probably not the cause.
    std::optional<LocatedCause> incidental;
  };

  // `plain` is the outcome of the normal build on `input`, and `passing` are inputs that it passes.
  Reports look_at(const std::string& input, const Outcome& plain, const Words& passing) const;

  struct Run {
    Outcome outcome;
    std::vector<LocatedCause> causes;
  };

  // Returns nothing if the sanitized program did not compile.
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
