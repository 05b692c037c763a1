#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/diagnosis/located_cause.h"
#include "tools/process/outcome.h"
#include "tools/toolchain/sanitizers.h"

namespace sharkfuzz {

// `name` is the variable's, in brackets after a space, if it is known.
Cause unset_value_cause(const std::string& name = "");

// A C or C++ program, rebuilt with the sanitizers so that it reports undefined behaviour.
class SanitizedProgram {
 public:
  // The listener must outlive this object. Throws as remake() does.
  SanitizedProgram(Blueprint blueprint, bool for_large_inputs, Listener& listener);

  struct Reports {
    // The first memory error, or else the first report that does not also show on most of the
    // passing inputs.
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
  std::optional<Remade> built(Fill fill) const;
  Outcome run(const Remade& program, const std::string& input, Fill fill = Fill::pattern) const;
  std::optional<LocatedCause> unset_variable(const std::string& input,
                                             const Outcome& patterned) const;

  Blueprint blueprint_;
  bool is_optimised_;
  Listener& listener_;
  std::optional<Remade> program_;
};

}  // namespace sharkfuzz
